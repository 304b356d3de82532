smalti_add_test(filter_oracle test_oracle.c scenes.c LIBRARIES smalti_test_support)
smalti_add_test(filter_primitives test_primitives.c scenes.c LIBRARIES smalti_test_support)
smalti_add_test(filter_layers test_layers.c scenes.c LIBRARIES smalti_test_support)
smalti_add_test(filter_gpu test_gpu.c scenes.c VULKAN LIBRARIES smalti_test_support)
if(SMALTI_SVG)
  smalti_add_test(filter_svg test_svg.c LIBRARIES smalti_test_support)
endif()

smalti_add_test(filter_allocation ../api/test_allocation.c sample.c scenes.c FAILING_ALLOCATOR
  LIBRARIES smalti_test_support)
