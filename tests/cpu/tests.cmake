smalti_add_test(cpu_lane_twins test_lane_twins.c LIBRARIES smalti_test_support)
smalti_add_test(cpu_strips test_strips.c LIBRARIES smalti_test_support)
smalti_add_test(cpu_allowances test_allowances.c ../image/scratch.c LIBRARIES smalti_test_support)
