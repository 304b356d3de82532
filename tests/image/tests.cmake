smalti_add_test(image_decode test_decode.c samples.c)
smalti_add_test(image_png_writing test_png_writing.c scratch.c ../support/random.c)
smalti_add_test(image_png_texts test_png_texts.c scratch.c)
smalti_add_test(image_output_files test_output_files.c scratch.c)
smalti_add_test(image_allocations test_allocations.c samples.c scratch.c
  LIBRARIES -Wl,--wrap=malloc,--wrap=calloc)
