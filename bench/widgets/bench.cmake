if(SMALTI_TEXT)
  smalti_add_benchmark(widgets_bench main.c window.c)
endif()
