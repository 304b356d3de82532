smalti_add_test(automatic_backend test_backend.c
  LIBRARIES -Wl,--wrap=gpu_backend_create,--wrap=clock_gettime)
