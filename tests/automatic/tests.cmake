smalti_add_test(automatic_backend test_backend.c
  LIBRARIES -Wl,--wrap=gpu_backend_create,--wrap=clock_gettime)
smalti_add_test(automatic_parts test_parts.c ../filter/scenes.c ../image/scratch.c
  LIBRARIES smalti_test_support)
