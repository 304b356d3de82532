function(smalti_add_scene_file_test topic)
  smalti_add_test(scene_file_${topic} test_${topic}.c files.c features.c
    LIBRARIES smalti_random_scenes)
  target_compile_definitions(scene_file_${topic} PRIVATE PROJECT_FOLDER="${PROJECT_SOURCE_DIR}")
endfunction()

smalti_add_scene_file_test(bad_input)
smalti_add_scene_file_test(round_trip)
smalti_add_scene_file_test(samples)

target_link_options(scene_file_bad_input PRIVATE
  LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=reallocarray,--wrap=aligned_alloc)
