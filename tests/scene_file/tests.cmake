function(smalti_add_scene_file_test topic)
  smalti_add_test(scene_file_${topic} test_${topic}.c files.c features.c ${ARGN}
    LIBRARIES smalti_random_scenes)
  target_compile_definitions(scene_file_${topic} PRIVATE PROJECT_FOLDER="${PROJECT_SOURCE_DIR}")
endfunction()

smalti_add_scene_file_test(bad_input FAILING_ALLOCATOR)
smalti_add_scene_file_test(round_trip)
smalti_add_scene_file_test(samples)
