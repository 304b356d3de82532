smalti_add_sources(
  automatic.c damage.c memo.c parts.c plan.c plan_cells.c plan_effects.c plan_filter.c plan_limits.c
  plan_pass.c plan_windows.c renderer.c result.c row_sink.c schedule.c)
