smalti_add_test(frames_steady test_steady.c ../scene_file/features.c FAILING_ALLOCATOR
  LIBRARIES smalti_test_support)
target_compile_definitions(frames_steady PRIVATE PROJECT_FOLDER="${PROJECT_SOURCE_DIR}")
