// Drawings whose numbers are very large or very small keep their shape.
#include "support/figure.h"
#include "support/picture.h"

enum {
    SIDE = 64,
    // Rounding may move a vertex by 1/256 px, which is a level, and a pixel can hold two edges.
    SNAPPING_LEVELS = 2
};

// A map of 64 px, whose corner and pixel have the given place and size in its own units.
static Picture draw_map(double corner, double pixel, bool by_view) {
    static const smalti_stop stops[] = {{0, {1, 0, 0, 1}}, {1, {0, 0, 1, 1}}};
    smalti_transform into_map = {pixel, 0, 0, pixel, corner, corner};
    smalti_transform onto_picture = {1 / pixel, 0, 0, 1 / pixel, -corner / pixel, -corner / pixel};
    smalti_path *outline = path_parse("M5.3 8.1 L58.2 3.7 Q40.4 30.2 60.6 55.9 L9.4 60.2 Z");
    smalti_path *path = smalti_path_create();
    smalti_path_append(path, outline, &into_map);
    smalti_gradient gradient = {.start = smalti_transform_point(into_map, (smalti_point){10, 10}),
                                .end = smalti_transform_point(into_map, (smalti_point){50, 40}),
                                .stops = stops,
                                LENGTH(stops)};
    smalti_canvas *canvas = smalti_canvas_create(SIDE, SIDE);
    if (!by_view) {
        smalti_canvas_transform(canvas, onto_picture);
    }
    smalti_canvas_clip_rect(canvas,
                            smalti_transform_rect(into_map, (smalti_rect){7.3, 0, 50, 57.6}));
    smalti_canvas_fill(canvas, path, &(smalti_paint){.gradient = &gradient});
    double dashes[] = {7 * pixel, 3 * pixel};
    smalti_canvas_stroke(canvas, path, 2.5 * pixel, &(smalti_stroke){.dashes = dashes, 2}, NULL);
    smalti_path_destroy(outline);
    smalti_path_destroy(path);
    return render_canvas(canvas, &(smalti_render_options){.view = by_view ? &onto_picture : NULL});
}

static void assert_map_keeps_its_shape(double corner, double pixel) {
    assert_pictures_close(draw_map(0, 1, false), draw_map(corner, pixel, false), SNAPPING_LEVELS);
    assert_pictures_close(draw_map(0, 1, false), draw_map(corner, pixel, true), SNAPPING_LEVELS);
}

TEST(a_map_in_metres_keeps_its_shape_under_a_transform_or_a_view) {
    assert_map_keeps_its_shape(1e7, 1);
    assert_map_keeps_its_shape(-1e7 + 0.3, 0.01);
}

TEST(tiny_and_huge_units_keep_their_shape) {
    assert_map_keeps_its_shape(0, 1e-6);
    assert_map_keeps_its_shape(0, 1e-12);
    assert_map_keeps_its_shape(0, 1e12);
}

// The points of `text` that are outside the picture go `reach` times as far from its centre.
static Picture draw_reaching(const char *text, double reach, double stroke_width) {
    Figure figure = figure_parse(text);
    for (size_t index = 0; index < figure.count * 3; index++) {
        smalti_point *point = &figure.steps[index / 3].points[index % 3];
        point->x *= fabs(point->x) > SIDE ? reach : 1;
        point->y *= fabs(point->y) > SIDE ? reach : 1;
    }
    smalti_path *path = figure_path(&figure);
    smalti_canvas *canvas = smalti_canvas_create(SIDE, SIDE);
    if (stroke_width > 0) {
        smalti_canvas_stroke(canvas, path, stroke_width, NULL, NULL);
    } else {
        smalti_canvas_fill(canvas, path, NULL);
    }
    smalti_path_destroy(path);
    return render_canvas(canvas, NULL);
}

static void assert_reach_does_not_show(const char *text, double stroke_width) {
    static const double reaches[] = {1e3, 1e7, 1e28};
    for (size_t index = 0; index < LENGTH(reaches); index++) {
        assert_pictures_close(draw_reaching(text, 1, stroke_width),
                              draw_reaching(text, reaches[index], stroke_width), SNAPPING_LEVELS);
    }
}

TEST(a_fill_that_reaches_far_away_is_right_in_the_picture) {
    assert_reach_does_not_show("M-100 -100 L100 -100 L100 100 L-100 100 Z", 0);
    assert_reach_does_not_show("M-100 10.3 L40.6 10.3 L40.6 100 L-100 100 Z", 0);
    assert_reach_does_not_show("M10.2 20.3 L50.4 30.1 L50.4 100 L10.2 100 Z", 0);
    assert_reach_does_not_show("M30.2 10.3 L-100 10.3 C-900 20 -300 900 -100 50.6 L40.7 50.6 Z", 0);
}

TEST(a_stroke_that_reaches_far_away_is_right_in_the_picture) {
    assert_reach_does_not_show("M-100 20.3 L100 20.3", 3);
    assert_reach_does_not_show("M-100 20.3 L30.6 20.3 L30.6 100", 3);
    assert_reach_does_not_show("M-100 -100 L100 100", 3);
}

TEST(geometry_that_is_wholly_far_away_draws_nothing) {
    static const char *const far[] = {"M-100 0 L-200 30 Q-900 900 -100 64 Z",
                                      "M100 0 C900 0 300 50 100 64 Z",
                                      "M0 -100 L64 -100 L30 -200 Z"};
    for (size_t index = 0; index < LENGTH(far) * 2; index++) {
        Picture picture = draw_reaching(far[index / 2], 1e28, (double)(index % 2));
        assert_near(picture_ink(picture), 0, 0);
        picture_free(picture);
    }
}

static double stacked_ink(uint32_t count, smalti_fill_rule rule, smalti_antialias antialias) {
    smalti_path *path = smalti_path_create();
    for (uint32_t index = 0; index < count; index++) {
        smalti_path_rect(path, (smalti_rect){14, 15, 20, 2});
    }
    smalti_canvas *canvas = smalti_canvas_create(SIDE, SIDE);
    smalti_canvas_set_fill_rule(canvas, rule);
    smalti_canvas_set_antialias(canvas, antialias);
    smalti_canvas_fill(canvas, path, NULL);
    smalti_path_destroy(path);
    Picture picture = render_canvas(canvas, NULL);
    double ink = picture_ink(picture);
    picture_free(picture);
    return ink;
}

TEST(a_winding_number_that_is_a_power_of_two_does_not_wrap_to_zero) {
    for (uint32_t count = 1U << 7; count <= 1U << 16; count *= 2) {
        assert_near(stacked_ink(count, SMALTI_FILL_NONZERO, SMALTI_ANTIALIAS_AREA), 40, 0);
        assert_near(stacked_ink(count, SMALTI_FILL_NONZERO, SMALTI_ANTIALIAS_NONE), 40, 0);
        assert_near(stacked_ink(count, SMALTI_FILL_EVEN_ODD, SMALTI_ANTIALIAS_AREA), 0, 0);
        assert_near(stacked_ink(count + 1, SMALTI_FILL_EVEN_ODD, SMALTI_ANTIALIAS_AREA), 40, 0);
    }
}

TEST(a_scale_too_small_for_floats_is_an_error_and_not_an_empty_picture) {
    smalti_canvas *canvas = smalti_canvas_create(SIDE, SIDE);
    smalti_canvas_scale(canvas, 1e-19, 1);
    smalti_canvas_fill_rect(canvas, (smalti_rect){0, 0, 1e20, 10}, NULL);
    assert_null(smalti_canvas_finish(canvas, NULL));

    smalti_canvas_fill_rect(canvas, (smalti_rect){0, 0, 1e20, 1e20}, NULL);
    smalti_scene *scene = finish_scene(canvas);
    smalti_transform view = smalti_transform_scaling(1e-19, 1e-19);
    assert_int_equal(smalti_render_and_discard(cpu_renderer(), scene,
                                               &(smalti_render_options){.view = &view}, NULL),
                     SMALTI_ERROR_LIMIT);
    smalti_scene_release(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_in_metres_keeps_its_shape_under_a_transform_or_a_view),
        cmocka_unit_test(tiny_and_huge_units_keep_their_shape),
        cmocka_unit_test(a_fill_that_reaches_far_away_is_right_in_the_picture),
        cmocka_unit_test(a_stroke_that_reaches_far_away_is_right_in_the_picture),
        cmocka_unit_test(geometry_that_is_wholly_far_away_draws_nothing),
        cmocka_unit_test(a_winding_number_that_is_a_power_of_two_does_not_wrap_to_zero),
        cmocka_unit_test(a_scale_too_small_for_floats_is_an_error_and_not_an_empty_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
