include(${PROJECT_SOURCE_DIR}/pipeline/prefix_sum.cmake)

add_executable(prefix_sum_bench prefix_sum/main.c)
smalti_set_options(prefix_sum_bench)
target_link_libraries(prefix_sum_bench PRIVATE smalti_objects smalti_prefix_sum)

set(copy ${CMAKE_CURRENT_LIST_DIR}/prefix_sum/copy.comp)
smalti_add_shader(prefix_sum_bench copy_subgroup_spirv ${copy} SUBGROUPS)
smalti_add_shader(prefix_sum_bench copy_portable_spirv ${copy})

# A program on the public API and the command line's timing code. Its sources are relative to the
# calling file.
function(smalti_add_benchmark name)
  list(TRANSFORM ARGN PREPEND ${CMAKE_CURRENT_LIST_DIR}/)
  add_executable(${name} ${ARGN} ${PROJECT_SOURCE_DIR}/cli/measure.c
    ${PROJECT_SOURCE_DIR}/cli/timings.c)
  smalti_set_options(${name})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/cli)
  target_link_libraries(${name} PRIVATE smalti::static)
endfunction()

file(GLOB bench_lists CONFIGURE_DEPENDS */bench.cmake)
foreach(bench_list IN LISTS bench_lists)
  include(${bench_list})
endforeach()
