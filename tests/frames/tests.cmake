smalti_add_test(frames_steady test_steady.c ../scene_file/features.c LIBRARIES smalti_test_support)
target_compile_definitions(frames_steady PRIVATE PROJECT_FOLDER="${PROJECT_SOURCE_DIR}")
target_link_options(frames_steady PRIVATE
  LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=reallocarray,--wrap=aligned_alloc)
