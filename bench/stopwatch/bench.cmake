add_executable(stopwatch ${CMAKE_CURRENT_LIST_DIR}/main.c)
smalti_set_options(stopwatch)
target_include_directories(stopwatch PRIVATE ${PROJECT_SOURCE_DIR}/renderer)
