add_executable(submits_bench ${CMAKE_CURRENT_LIST_DIR}/main.c)
smalti_set_options(submits_bench)
target_link_libraries(submits_bench PRIVATE smalti_objects)
