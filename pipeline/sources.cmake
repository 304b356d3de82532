include(${PROJECT_SOURCE_DIR}/cmake/shaders.cmake)

smalti_add_sources(
  backend.c bindings.c bound.c buffer.c capabilities.c device.c draw_box.c driver_libraries.c
  filters.c frame.c frame_table.c kernels.c loader.c pace.c pass.c pools.c prepare.c presenter.c
  record.c residency.c rounding.c self_test.c stages.c stopwatch.c submit.c swapchain.c textures.c
  tile_cost.c upload.c window.c workspace.c)

foreach(kernel filter texture tile_cost)
  smalti_add_shader(smalti_objects ${kernel}_spirv ${PROJECT_SOURCE_DIR}/shaders/${kernel}.comp)
endforeach()

foreach(stage place split flatten count winding scatter list fine self_test)
  set(source ${PROJECT_SOURCE_DIR}/shaders/${stage}.comp)
  smalti_add_shader(smalti_objects ${stage}_subgroup_spirv ${source} SUBGROUPS)
  smalti_add_shader(smalti_objects ${stage}_portable_spirv ${source})
endforeach()
