// Outlines on a canvas, which need no font.
#include <smalti/outline.h>

#include "scene/scene.h"
#include "support/picture.h"

static smalti_outline *create_disc(double radius) {
    smalti_path *path = smalti_path_create();
    smalti_path_circle(path, (smalti_point){0, 0}, radius);
    smalti_outline *outline = smalti_outline_create(path, NULL);
    smalti_path_destroy(path);
    return outline;
}

TEST(an_outline_gives_the_pixels_of_its_path) {
    static const double radii[] = {1, 1e-7, 1e6};
    for (size_t i = 0; i < LENGTH(radii); i++) {
        smalti_outline *disc = create_disc(radii[i]);
        smalti_transform shape = {9 / radii[i], 2 / radii[i], 0, 7 / radii[i], 0, 0};
        smalti_canvas *shared = smalti_canvas_create(32, 32);
        smalti_canvas_fill_outlines(shared, &(smalti_placed_outline){disc, 15.3, 14.6}, 1, &shape,
                                    NULL);
        smalti_canvas *plain = smalti_canvas_create(32, 32);
        smalti_canvas_translate(plain, 15.3, 14.6);
        smalti_canvas_transform(plain, shape);
        smalti_canvas_fill(plain, smalti_outline_path(disc), NULL);
        assert_pictures_close(render_canvas(plain, NULL), render_canvas(shared, NULL), 0);
        smalti_outline_release(disc);
    }
}

static size_t words_for(int count) {
    smalti_outline *disc = create_disc(1);
    smalti_canvas *canvas = smalti_canvas_create(32, 32);
    for (int i = 1; i <= count; i++) {
        smalti_transform shape = smalti_transform_scaling(i, i);
        smalti_canvas_fill_outlines(canvas, &(smalti_placed_outline){disc, i, 0}, 1, &shape, NULL);
    }
    smalti_scene *scene = finish_scene(canvas);
    size_t words = scene->words.count;
    smalti_scene_release(scene);
    assert_ptr_equal(smalti_outline_retain(disc), disc);
    smalti_outline_release(disc);
    smalti_outline_release(disc);
    return words;
}

TEST(each_further_use_at_any_size_adds_only_a_transform) {
    assert_int_equal(words_for(11) - words_for(1), 10 * TRANSFORM_WORDS);
}

TEST(a_new_outline_is_never_taken_for_one_that_was_released) {
    smalti_canvas *canvas = smalti_canvas_create(200, 20);
    double area = 0;
    for (int i = 0; i < 9; i++) {
        smalti_outline *disc = create_disc(i + 1);
        smalti_canvas_fill_outlines(canvas, &(smalti_placed_outline){disc, 10 + 20 * i, 10}, 1,
                                    NULL, NULL);
        smalti_outline_release(disc);
        area += M_PI * (i + 1) * (i + 1);
    }
    Picture picture = render_canvas(canvas, NULL);
    assert_near(picture_ink(picture), area, area * 0.03);
    picture_free(picture);
}

TEST(a_missing_outline_or_an_endless_place_fails_the_canvas) {
    smalti_outline *disc = create_disc(1);
    const smalti_placed_outline cases[] = {{NULL, 0, 0}, {disc, (double)NAN, 0}, {disc, 1e300, 0}};
    smalti_canvas *canvas = smalti_canvas_create(8, 8);
    for (size_t i = 0; i < LENGTH(cases); i++) {
        smalti_error error;
        smalti_canvas_fill_outlines(canvas, &cases[i], 1, NULL, NULL);
        assert_null(smalti_canvas_finish(canvas, &error));
        assert_int_equal(error.status, i < 2 ? SMALTI_ERROR_ARGUMENT : SMALTI_ERROR_LIMIT);
    }
    smalti_canvas_destroy(canvas);
    smalti_outline_release(disc);
}

TEST(an_outline_that_overlaps_itself_too_often_is_refused) {
    smalti_path *path = smalti_path_create();
    for (int i = 0; i < 2100000; i++) {
        smalti_path_line_to(path, i % 2, i % 2);
    }
    smalti_outline *outline = smalti_outline_create(path, NULL);
    smalti_canvas *canvas = smalti_canvas_create(1, 1);
    smalti_error error;
    smalti_canvas_fill_outlines(canvas, &(smalti_placed_outline){outline, 0, 0}, 1, NULL, NULL);
    assert_null(smalti_canvas_finish(canvas, &error));
    assert_int_equal(error.status, SMALTI_ERROR_LIMIT);
    smalti_canvas_destroy(canvas);
    smalti_outline_release(outline);
    smalti_path_destroy(path);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_outline_gives_the_pixels_of_its_path),
        cmocka_unit_test(each_further_use_at_any_size_adds_only_a_transform),
        cmocka_unit_test(a_new_outline_is_never_taken_for_one_that_was_released),
        cmocka_unit_test(a_missing_outline_or_an_endless_place_fails_the_canvas),
        cmocka_unit_test(an_outline_that_overlaps_itself_too_often_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
