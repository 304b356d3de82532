// Bad arguments, the limit on outlines, and each allocation failed in turn.
#include "support/failing_allocator.h"
#include "support/figure.h"

#include <limits.h>
#include <smalti/path_query.h>
#include <string.h>

static const smalti_point on_the_line = {1, 0};

// All three questions about a stroke must fail alike.
static void assert_refused(const smalti_path *path, double width, const smalti_stroke *stroke,
                           const smalti_transform *transform, smalti_status status) {
    smalti_error errors[3] = {0};
    smalti_rect bounds;
    smalti_path *outline = smalti_path_create();
    assert_false(smalti_path_stroke_contains(path, width, stroke, transform, on_the_line, errors));
    assert_false(smalti_path_stroke_bounds(path, width, stroke, transform, &bounds, &errors[1]));
    assert_int_equal(
        smalti_path_append_stroke(outline, path, width, stroke, transform, 0, &errors[2]), status);
    assert_int_equal(smalti_path_status(outline), status);
    for (size_t i = 0; i < LENGTH(errors); i++) {
        assert_int_equal(errors[i].status, status);
    }
    smalti_path_destroy(outline);
}

TEST(what_a_canvas_refuses_is_refused) {
    smalti_path *path = path_parse("M0 0 L10 0 L10 10");
    smalti_transform endless = {HUGE_VAL, 0, 0, 1, 0, 0};
    assert_refused(NULL, 1, NULL, NULL, SMALTI_ERROR_MEMORY);
    assert_refused(path, -1, NULL, NULL, SMALTI_ERROR_ARGUMENT);
    assert_refused(path, nan(""), NULL, NULL, SMALTI_ERROR_ARGUMENT);
    assert_refused(path, 1e300, NULL, NULL, SMALTI_ERROR_LIMIT);
    assert_refused(path, 1, &(smalti_stroke){.dash_count = 2}, NULL, SMALTI_ERROR_ARGUMENT);
    assert_refused(path, 1, NULL, &endless, SMALTI_ERROR_ARGUMENT);
    assert_null(smalti_ruler_create(path, &endless, NULL));
    assert_false(smalti_path_fill_contains(path, 0, &endless, on_the_line));
    assert_false(smalti_path_fill_contains(path, 0, NULL, (smalti_point){nan(""), 1}));
    assert_true(smalti_path_fill_contains(path, 0, NULL, on_the_line));
    smalti_path_line_to(path, nan(""), 0);
    assert_refused(path, 1, NULL, NULL, SMALTI_ERROR_ARGUMENT);
    assert_false(smalti_path_fill_contains(path, 0, NULL, on_the_line));
    smalti_path_destroy(path);
}

TEST(a_stroke_that_draws_nothing_has_no_bounds_and_no_error) {
    smalti_path *path = path_parse("M0 0 L10 0");
    smalti_error error = {0};
    smalti_rect bounds;
    smalti_transform flat = {1, 0, 0, 0, 0, 0};
    assert_false(smalti_path_stroke_bounds(path, 0, NULL, NULL, &bounds, &error));
    assert_false(smalti_path_stroke_contains(path, 0, NULL, NULL, on_the_line, &error));
    assert_false(smalti_path_stroke_bounds(path, 1, NULL, &flat, &bounds, &error));
    smalti_path_clear(path);
    assert_false(smalti_path_stroke_bounds(path, 1, NULL, NULL, &bounds, &error));
    assert_int_equal(error.status, SMALTI_OK);
    smalti_path_destroy(path);
}

TEST(an_outline_of_itself_or_of_too_many_lines_is_refused) {
    smalti_path *path = path_parse("M0 0 L100000 0");
    smalti_path *outline = smalti_path_create();
    smalti_stroke dotted = {.dashes = (double[]){0.02}, .dash_count = 1};
    smalti_error error;
    assert_int_equal(smalti_path_append_stroke(outline, path, 1, &dotted, NULL, 0, &error),
                     SMALTI_ERROR_LIMIT);
    assert_non_null(strstr(error.message, "8388608 lines"));
    assert_int_equal(smalti_path_append_stroke(path, path, 1, NULL, NULL, 0, NULL),
                     SMALTI_ERROR_ARGUMENT);
    smalti_path_destroy(outline);
    smalti_path_destroy(path);
}

// The length of the outline, or -1 with the error.
static double ask_everything(smalti_error *error) {
    smalti_stroke dashed = {.dashes = (double[]){3}, .dash_count = 1};
    smalti_path *path = smalti_path_create();
    smalti_path *outline = smalti_path_create();
    smalti_rect bounds;
    smalti_ruler *ruler = NULL;
    if (!smalti_path_append_svg(path, "M0 0h60", NULL, error) &&
        smalti_path_stroke_contains(path, 2, &dashed, NULL, on_the_line, error) &&
        smalti_path_stroke_bounds(path, 2, &dashed, NULL, &bounds, error) &&
        !smalti_path_append_stroke(outline, path, 2, &dashed, NULL, 0, error)) {
        ruler = smalti_ruler_create(outline, NULL, error);
    }
    double length = ruler ? smalti_ruler_length(ruler) : -1;
    smalti_ruler_destroy(ruler);
    smalti_path_destroy(outline);
    smalti_path_destroy(path);
    return length;
}

TEST(a_failed_allocation_gives_the_whole_answer_or_an_error) {
    long turn = 0;
    do {
        smalti_error error = {0};
        countdown = ++turn;
        double length = ask_everything(&error);
        if (length < 0) {
            assert_int_equal(error.status, SMALTI_ERROR_MEMORY);
        } else {
            assert_near(length, 100, 1e-3);
        }
    } while (stop_countdown());
    assert_true(turn > 10);
}

TEST(a_plain_stroke_is_tested_and_bounded_with_no_allocation) {
    smalti_path *path = path_parse("M0 0");
    smalti_rect bounds;
    for (int count = 1; count <= 250; count++) {
        smalti_path_cubic_to(path, count - 0.7, 0, count - 0.3, 0, count, 0);
        countdown = count <= 150 ? 1 : LONG_MAX;
        assert_true(smalti_path_stroke_contains(path, 2, NULL, NULL,
                                                (smalti_point){count - 0.5, 0.9}, NULL));
        assert_true(smalti_path_stroke_bounds(path, 2, NULL, NULL, &bounds, NULL));
        assert_false(stop_countdown());
        assert_near(bounds.width, count, 0.05);
    }
    smalti_path_destroy(path);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_a_canvas_refuses_is_refused),
        cmocka_unit_test(a_stroke_that_draws_nothing_has_no_bounds_and_no_error),
        cmocka_unit_test(an_outline_of_itself_or_of_too_many_lines_is_refused),
        cmocka_unit_test(a_plain_stroke_is_tested_and_bounded_with_no_allocation),
        cmocka_unit_test(a_failed_allocation_gives_the_whole_answer_or_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
