smalti_add_test(path_data test_data.c LIBRARIES smalti_test_support)
smalti_add_test(path_places test_places.c LIBRARIES smalti_test_support)
smalti_add_test(path_shapes test_shapes.c ../oracle/polyline.c ../oracle/stroke_shape.c
  ../oracle/silhouette.c ../oracle/verdict.c LIBRARIES smalti_test_support)
smalti_add_test(path_failures test_failures.c FAILING_ALLOCATOR LIBRARIES smalti_test_support)
