if(SMALTI_TEXT)
  smalti_add_benchmark(text_bench main.c)
endif()
