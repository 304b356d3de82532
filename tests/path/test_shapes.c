// Hit tests, bounds and outlines, against the renderer's pixels, the oracle and arithmetic.
#include "oracle/silhouette.h"
#include "oracle/stroke_shape.h"
#include "support/random.h"

#include <smalti/path_query.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    SIDE = 48,
    TEXT_SIZE = 400
};

typedef struct {
    StrokeCase given;
    char text[TEXT_SIZE];
    smalti_path *path;
    smalti_stroke style;
    smalti_fill_rule rule;
} Sample;

static void write_path(Random *random, const char *verbs, char *text) {
    FILE *file = fmemopen(text, TEXT_SIZE, "w");
    for (const char *verb = verbs; *verb; verb++) {
        (void)fputc(*verb, file);
        for (size_t i = 0; i < verb_point_count(*verb); i++) {
            smalti_point point = random_point(random, -16, 16);
            (void)fprintf(file, "%.2f %.2f ", point.x, point.y);
        }
    }
    assert_int_equal(fclose(file), 0);
}

static smalti_transform random_transform(Random *random) {
    smalti_point scale = random_point(random, 0.5, 1.3);
    smalti_transform transform = smalti_transform_multiply(
        smalti_transform_rotation(random_between(random, 0, 7)),
        smalti_transform_scaling(scale.x, random_one_in(random, 2) ? scale.y : -scale.y));
    transform.e = transform.f = SIDE / 2.0;
    return transform;
}

// The caller destroys the path.
static void make_sample(Random *random, const char *verbs, Sample *sample) {
    write_path(random, verbs, sample->text);
    StrokeCase *given = &sample->given;
    *given = (StrokeCase){sample->text, .transform = random_transform(random)};
    given->width = random_between(random, 0.5, 9);
    given->cap = random_below(random, 3);
    given->join = random_below(random, 4);
    given->miter_limit = random_between(random, 1, 6);
    given->units = random_below(random, 3);
    given->dash_count = random_one_in(random, 2) ? 0 : 1 + random_below(random, MAX_CASE_DASHES);
    for (size_t i = 0; i < given->dash_count; i++) {
        given->dashes[i] = random_between(random, 2, 15);
    }
    given->dash_offset = random_between(random, -50, 50);
    sample->rule = random_below(random, 2);
    sample->path = path_parse(sample->text);
    sample->style =
        (smalti_stroke){given->cap,        given->join,        given->miter_limit,   given->dashes,
                        given->dash_count, given->dash_offset, .units = given->units};
}

static void for_samples(int count, bool with_curves, void (*check)(const Sample *)) {
    static const char *const shapes[] = {"ML", "MLLL", "MLLLZ", "MLLZMLL", "MC", "MQLCZ", "MCQMLQ"};
    Random random = {8};
    for (int i = 0; i < count; i++) {
        Sample sample;
        make_sample(&random, shapes[(size_t)i % (with_curves ? LENGTH(shapes) : 4)], &sample);
        check(&sample);
        smalti_path_destroy(sample.path);
    }
}

static Picture draw(const Sample *sample, bool is_stroke, smalti_antialias antialias) {
    smalti_canvas *canvas = smalti_canvas_create(SIDE, SIDE);
    smalti_canvas_transform(canvas, sample->given.transform);
    smalti_canvas_set_antialias(canvas, antialias);
    smalti_canvas_set_fill_rule(canvas, sample->rule);
    if (is_stroke) {
        smalti_canvas_stroke(canvas, sample->path, sample->given.width, &sample->style, NULL);
    } else {
        smalti_canvas_fill(canvas, sample->path, NULL);
    }
    return render_canvas(canvas, NULL);
}

static bool fill_holds(const void *context, smalti_point at) {
    const Sample *sample = context;
    return smalti_path_fill_contains(sample->path, sample->rule, &sample->given.transform, at);
}

static bool stroke_holds(const void *context, smalti_point at) {
    const Sample *sample = context;
    return smalti_path_stroke_contains(sample->path, sample->given.width, &sample->style,
                                       &sample->given.transform, at, NULL);
}

// A pixel's centre may be on the wrong side of an edge, within the renderer's flatness.
static void assert_agrees_with_pixels(const Sample *sample, bool is_stroke) {
    Picture picture = draw(sample, is_stroke, SMALTI_ANTIALIAS_NONE);
    bool (*holds)(const void *, smalti_point) = is_stroke ? stroke_holds : fill_holds;
    int unexplained = 0;
    for (uint32_t pixel = 0; pixel < SIDE * SIDE; pixel++) {
        uint32_t x = pixel % SIDE;
        uint32_t y = pixel / SIDE;
        bool is_inked = picture_pixel(picture, x, y)[ALPHA] != 0;
        bool agrees = holds(sample, (smalti_point){x + 0.5, y + 0.5}) == is_inked;
        for (int probe = 0; probe < 64 && !agrees; probe++) {
            double radius = CURVE_BOUND_PX * (probe + 1) / 64;
            smalti_point near = {x + 0.5 + radius * cos(probe), y + 0.5 + radius * sin(probe)};
            agrees = holds(sample, near) == is_inked;
        }
        unexplained += !agrees;
    }
    picture_free(picture);
    if (unexplained > 0) {
        fail_msg("%d pixels of %s are not as the hit test has them", unexplained, sample->text);
    }
}

static void check_fill_pixels(const Sample *sample) {
    assert_agrees_with_pixels(sample, false);
}

static void check_stroke_pixels(const Sample *sample) {
    assert_agrees_with_pixels(sample, true);
}

TEST(hit_tests_agree_with_the_pixels) {
    for_samples(70, true, check_fill_pixels);
    for_samples(14, true, check_stroke_pixels);
}

static void check_against_oracle(const Sample *sample) {
    Picture answers = picture_create(SIDE, SIDE);
    for (size_t y = 0; y < SIDE; y++) {
        for (size_t x = 0; x < SIDE; x++) {
            bool holds = stroke_holds(sample, (smalti_point){(double)x + 0.5, (double)y + 0.5});
            answers.pixels[(y * SIDE + x) * CHANNELS + ALPHA] = holds ? UINT8_MAX : 0;
        }
    }
    StrokeShape *shape = stroke_shape_create(&sample->given);
    Silhouette silhouette = {stroke_shape_contains, shape, stroke_shape_core_contains};
    assert_near(outline_error_px(answers, silhouette), 0, 0.03);
    free(shape);
}

TEST(a_stroke_holds_the_points_that_the_oracle_has) {
    for_samples(24, false, check_against_oracle);
}

static smalti_path *outline_of(const Sample *sample, double tolerance) {
    smalti_path *outline = smalti_path_create();
    assert_int_equal(smalti_path_append_stroke(outline, sample->path, sample->given.width,
                                               &sample->style, &sample->given.transform, tolerance,
                                               NULL),
                     SMALTI_OK);
    return outline;
}

static void check_outline_pixels(const Sample *sample) {
    Sample filled = {.given.transform = smalti_transform_identity(), .path = outline_of(sample, 0)};
    assert_pictures_close(draw(sample, true, SMALTI_ANTIALIAS_AREA),
                          draw(&filled, false, SMALTI_ANTIALIAS_AREA), 0);
    smalti_path_destroy(filled.path);
}

TEST(a_filled_outline_has_the_bytes_of_its_stroke) {
    for_samples(700, true, check_outline_pixels);
}

static void assert_rect_near(smalti_rect actual, smalti_rect expected, double tolerance) {
    assert_near(actual.x, expected.x, tolerance);
    assert_near(actual.y, expected.y, tolerance);
    assert_near(actual.x + actual.width, expected.x + expected.width, tolerance);
    assert_near(actual.y + actual.height, expected.y + expected.height, tolerance);
}

// Round caps and joins reach half the width past the path's own bounds.
static void check_round_bounds(const Sample *sample) {
    const StrokeCase *given = &sample->given;
    smalti_stroke round = {SMALTI_CAP_ROUND, SMALTI_JOIN_ROUND, .units = given->units};
    const smalti_transform *map = &given->transform;
    bool scales = given->units == SMALTI_STROKE_PATH_UNITS;
    double across = given->width * (scales ? hypot(map->a, map->c) : 1);
    double down = given->width * (scales ? hypot(map->b, map->d) : 1);
    smalti_rect fill;
    smalti_rect stroke;
    assert_true(smalti_path_bounds(sample->path, map, &fill));
    assert_true(smalti_path_stroke_bounds(sample->path, given->width, &round, map, &stroke, NULL));
    smalti_rect grown = {fill.x - across / 2, fill.y - down / 2, fill.width + across,
                         fill.height + down};
    assert_rect_near(stroke, grown, 1e-4 * fmax(grown.width, grown.height));
}

TEST(round_strokes_are_bounded_by_their_paths_and_half_their_width) {
    for_samples(300, true, check_round_bounds);
}

TEST(bounds_take_in_caps_miters_and_dashes) {
    const struct {
        const char *path;
        smalti_stroke style;
        smalti_rect bounds;
    } cases[] = {
        {"M0 0 L10 0", {0}, {0, -1, 10, 2}},
        {"M0 0 L10 0", {.cap = SMALTI_CAP_SQUARE}, {-1, -1, 12, 2}},
        {"M0 0 L10 0 M50 50 L50 50", {0}, {0, -1, 10, 2}},
        {"M5 5 L5 5", {.cap = SMALTI_CAP_ROUND}, {4, 4, 2, 2}},
        {"M0 0 L40 30 L0 60", {0}, {-0.6, -0.8, 40.6 + 1 / 0.6, 61.6}},
        {"M0 0 L40 30 L0 60", {.miter_limit = 1.5}, {-0.6, -0.8, 41.2, 61.6}},
        {"M0 0 L10 0", {.dashes = (double[]){3, 5, 0, 9}, .dash_count = 4}, {0, -1, 3, 2}},
        {"M1e9 1e9 L1000000010 1e9", {0}, {1e9, 1e9 - 1, 10, 2}},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        smalti_path *path = path_parse(cases[i].path);
        smalti_path *outline = smalti_path_create();
        smalti_rect bounds;
        assert_true(smalti_path_stroke_bounds(path, 2, &cases[i].style, NULL, &bounds, NULL));
        assert_rect_near(bounds, cases[i].bounds, 2e-4);
        smalti_path_append_stroke(outline, path, 2, &cases[i].style, NULL, 1e-4, NULL);
        assert_true(smalti_path_bounds(outline, NULL, &bounds));
        assert_rect_near(bounds, cases[i].bounds, 2e-4);
        smalti_path_destroy(outline);
        smalti_path_destroy(path);
    }
}

TEST(an_outline_has_no_seam_where_a_dash_turns_a_corner) {
    smalti_path *path = path_parse("M0 0 L10 0 L20 0");
    smalti_path *outline = smalti_path_create();
    smalti_stroke dashed = {.dashes = (double[]){15}, .dash_count = 1};
    smalti_path_append_stroke(outline, path, 2, &dashed, NULL, 0, NULL);
    assert_near(smalti_path_length(outline), 34, 1e-4);
    smalti_path_destroy(outline);
    smalti_path_destroy(path);
}

TEST(a_fill_holds_its_left_and_top_edges_only) {
    smalti_path *path = path_parse("M0 0 L2 0 L2 2 L0 2");
    for (int y = -1; y <= 3; y++) {
        for (int x = -1; x <= 3; x++) {
            assert_int_equal(
                smalti_path_fill_contains(path, SMALTI_FILL_NONZERO, NULL, (smalti_point){x, y}),
                x >= 0 && x < 2 && y >= 0 && y < 2);
        }
    }
    smalti_path_destroy(path);
}

TEST(hit_tests_hold_at_any_scale_and_far_from_the_origin) {
    static const smalti_transform maps[] = {
        {1e-9, 0, 0, 1e-9, 0, 0}, {1e9, 0, 0, 1e9, 0, 0}, {1, 0, 0, 1, 1e12, -1e12}};
    for (size_t i = 0; i < LENGTH(maps); i++) {
        smalti_path *path = smalti_path_create();
        smalti_path_circle(path, (smalti_point){maps[i].e, maps[i].f}, 10 * maps[i].a);
        for (int step = 0; step < 100; step++) {
            double radius = 8.02 + step * 0.04;
            smalti_point at =
                map_point(maps[i], (smalti_point){radius * cos(step), radius * sin(step)});
            assert_int_equal(smalti_path_fill_contains(path, SMALTI_FILL_EVEN_ODD, NULL, at),
                             radius < 10);
            assert_int_equal(
                smalti_path_stroke_contains(path, 2.4 * maps[i].a, NULL, NULL, at, NULL),
                fabs(radius - 10) < 1.2);
        }
        smalti_path_destroy(path);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hit_tests_agree_with_the_pixels),
        cmocka_unit_test(a_stroke_holds_the_points_that_the_oracle_has),
        cmocka_unit_test(a_filled_outline_has_the_bytes_of_its_stroke),
        cmocka_unit_test(round_strokes_are_bounded_by_their_paths_and_half_their_width),
        cmocka_unit_test(bounds_take_in_caps_miters_and_dashes),
        cmocka_unit_test(an_outline_has_no_seam_where_a_dash_turns_a_corner),
        cmocka_unit_test(a_fill_holds_its_left_and_top_edges_only),
        cmocka_unit_test(hit_tests_hold_at_any_scale_and_far_from_the_origin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
