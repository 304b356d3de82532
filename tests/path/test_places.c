// Lengths, points and tangents along a path.
#include "support/figure.h"

#include <smalti/path_query.h>

static void assert_place(const smalti_ruler *ruler, double distance, smalti_point point,
                         smalti_point tangent, double tolerance) {
    smalti_point found;
    smalti_point heading;
    assert_true(smalti_ruler_point(ruler, distance, &found, &heading));
    assert_near(hypot(found.x - point.x, found.y - point.y), 0, tolerance);
    assert_near(hypot(heading.x - tangent.x, heading.y - tangent.y), 0, tolerance);
}

TEST(lines_are_measured_without_their_gaps_and_distances_are_clamped) {
    smalti_path *path = path_parse("M0 0 L3 4 L3 4 L3 14 M100 0 L110 0 Z");
    smalti_transform doubled = {2, 0, 0, 2, 1e9, 0};
    smalti_ruler *ruler = smalti_ruler_create(path, &doubled, NULL);
    smalti_path_destroy(path);
    assert_near(smalti_ruler_length(ruler), 70, 1e-12);
    assert_place(ruler, -HUGE_VAL, (smalti_point){1e9, 0}, (smalti_point){0.6, 0.8}, 1e-6);
    assert_place(ruler, 10, (smalti_point){1e9 + 6, 8}, (smalti_point){0, 1}, 1e-6);
    assert_place(ruler, 35, (smalti_point){1e9 + 205, 0}, (smalti_point){1, 0}, 1e-6);
    assert_place(ruler, 99, (smalti_point){1e9 + 200, 0}, (smalti_point){-1, 0}, 1e-6);
    assert_true(smalti_ruler_point(ruler, 1, NULL, NULL));
    assert_false(smalti_ruler_point(ruler, nan(""), NULL, NULL));
    smalti_ruler_destroy(ruler);
}

// The length of y = x² from its vertex.
static double parabola_length(double x) {
    return x * sqrt(1 + 4 * x * x) / 2 + asinh(2 * x) / 4;
}

TEST(places_on_a_parabola_are_those_of_its_formula) {
    smalti_path *path = path_parse("M0 0 Q1 0 2 4");
    smalti_ruler *ruler = smalti_ruler_create(path, NULL, NULL);
    assert_near(smalti_ruler_length(ruler), parabola_length(2), 1e-5);
    assert_near(smalti_ruler_length(ruler), smalti_path_length(path), 0);
    for (int step = 0; step <= 20; step++) {
        double x = step / 10.0;
        smalti_point tangent = {1 / hypot(1, 2 * x), 2 * x / hypot(1, 2 * x)};
        assert_place(ruler, parabola_length(x), (smalti_point){x, x * x}, tangent, 1e-5);
    }
    smalti_ruler_destroy(ruler);
    smalti_path_destroy(path);
}

TEST(a_dash_ends_where_the_ruler_says) {
    smalti_path *path = path_parse("M0 0 C0 0 300 -200 400 100 Q500 400 800 0");
    smalti_ruler *ruler = smalti_ruler_create(path, NULL, NULL);
    for (int step = 1; step < 20; step++) {
        double dashes[] = {smalti_ruler_length(ruler) * step / 20, 1e6};
        smalti_stroke stroke = {.dashes = dashes, .dash_count = 2};
        for (int side = -1; side <= 1; side += 2) {
            smalti_point point;
            assert_true(smalti_ruler_point(ruler, dashes[0] + side * 0.01, &point, NULL));
            assert_int_equal(smalti_path_stroke_contains(path, 2, &stroke, NULL, point, NULL),
                             side < 0);
        }
    }
    smalti_ruler_destroy(ruler);
    smalti_path_destroy(path);
}

TEST(a_path_of_no_length_has_no_places) {
    smalti_path *path = path_parse("M5 5 L5 5");
    smalti_ruler *ruler = smalti_ruler_create(path, NULL, NULL);
    assert_non_null(ruler);
    assert_false(smalti_ruler_point(ruler, 0, NULL, NULL));
    smalti_ruler_destroy(ruler);
    smalti_path_destroy(path);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_are_measured_without_their_gaps_and_distances_are_clamped),
        cmocka_unit_test(places_on_a_parabola_are_those_of_its_formula),
        cmocka_unit_test(a_dash_ends_where_the_ruler_says),
        cmocka_unit_test(a_path_of_no_length_has_no_places),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
