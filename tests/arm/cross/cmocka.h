// As much of cmocka as the scene generator uses, for a build that has no libraries.
#ifndef SMALTI_TESTS_CROSS_CMOCKA_H
#define SMALTI_TESTS_CROSS_CMOCKA_H

#include <stdio.h>
#include <stdlib.h>

#define print_message printf
#define print_error printf
#define fail_msg(...) (printf(__VA_ARGS__), exit(EXIT_FAILURE))
#define assert_true(condition)                                                                     \
    ((condition) ? (void)0 : fail_msg("%s:%d: failed\n", __FILE__, __LINE__))
#define assert_non_null assert_true
#define assert_int_equal(a, b) assert_true((a) == (b))
#define assert_ptr_not_equal(a, b) assert_true((a) != (b))

#endif
