function(smalti_add_api_test topic)
  smalti_add_test(api_${topic} test_${topic}.c ${ARGN} LIBRARIES smalti_test_support)
endfunction()

smalti_add_api_test(allocation sample.c)
smalti_add_api_test(caller_state sample.c)
smalti_add_api_test(canvas_errors)
smalti_add_api_test(drawing)
smalti_add_api_test(extremes)
smalti_add_api_test(geometry)
smalti_add_api_test(render)
smalti_add_api_test(residency VULKAN)
smalti_add_test(api_targets test_targets.c LIBRARIES smalti_random_scenes)

target_link_options(api_allocation PRIVATE
  LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=reallocarray,--wrap=aligned_alloc)
