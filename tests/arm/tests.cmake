# What tests/arm/run compares the Arm build with. It is no test by itself.
add_executable(scene_hashes ${CMAKE_CURRENT_LIST_DIR}/scene_hashes.c)
smalti_set_options(scene_hashes)
target_include_directories(scene_hashes PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(scene_hashes PRIVATE smalti_objects smalti_random_scenes)
