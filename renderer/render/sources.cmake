smalti_add_sources(
  automatic.c damage.c memo.c plan.c plan_effects.c plan_filter.c plan_limits.c plan_windows.c
  renderer.c result.c parts.c row_sink.c schedule.c)
