// The limits of canvases, renders, scene files and image files.
#include "outcome.h"

#include <stdio.h>
#include <stdlib.h>

#include "image/scratch.h"

static const smalti_rect page = {0, 0, 20, 20};

// Destroys the canvas.
static smalti_error attempt(smalti_canvas *canvas, smalti_render_options options) {
    smalti_error error = {0};
    smalti_scene *scene = smalti_canvas_finish(canvas, &error);
    if (scene) {
        smalti_render_and_discard(cpu_renderer(), scene, &options, &error);
    }
    smalti_scene_release(scene);
    smalti_canvas_destroy(canvas);
    return error;
}

static smalti_canvas *record_dashes(double length, double dash, smalti_cap cap) {
    smalti_canvas *canvas = smalti_canvas_create(20, 20);
    smalti_path *line = smalti_path_create();
    smalti_path_move_to(line, 0, 10);
    smalti_path_line_to(line, length, 10);
    smalti_canvas_stroke(canvas, line, 4,
                         &(smalti_stroke){.cap = cap, .dashes = &dash, .dash_count = 1}, NULL);
    smalti_path_destroy(line);
    return canvas;
}

// The picture's 400 pixels allow 100 dashes besides the limit.
TEST(dashes_count_where_they_are_in_view_and_each_time_that_they_are_drawn) {
    smalti_render_options options = {.limits = &(smalti_limits){.dashes = 200}};
    check_success(attempt(record_dashes(1e5, 1, SMALTI_CAP_BUTT), options), "a long line");
    smalti_scene *ten_dashes = finish_scene(record_dashes(20, 1, SMALTI_CAP_BUTT));
    smalti_canvas *canvas = smalti_canvas_create(20, 20);
    for (int i = 0; i < 31; i++) {
        smalti_canvas_draw_scene(canvas, ten_dashes);
    }
    check_past_limit(attempt(canvas, options), "--limit dashes", "inner scenes");
    smalti_scene_release(ten_dashes);
}

TEST(a_larger_picture_may_have_more_dashes) {
    smalti_render_options options = {.limits = &(smalti_limits){.dashes = 1}};
    check_past_limit(attempt(record_dashes(20, 0.05, SMALTI_CAP_BUTT), options), "--limit dashes",
                     "200 dashes in 400 pixels");
    options.height = 50;
    check_success(attempt(record_dashes(20, 0.05, SMALTI_CAP_BUTT), options),
                  "200 dashes in 1,000 pixels");
}

static smalti_canvas *record_windings(int count) {
    smalti_canvas *canvas = smalti_canvas_create(4, 4);
    smalti_path *path = smalti_path_create();
    smalti_path_move_to(path, 0, 0);
    for (int i = 0; i < count; i++) {
        smalti_path_line_to(path, 2, 0);
        smalti_path_line_to(path, 0, 2);
        smalti_path_line_to(path, 0, 0);
    }
    smalti_canvas_fill(canvas, path, NULL);
    smalti_path_destroy(path);
    return canvas;
}

// At 2^19 the sum is the most negative integer, and at 2^20 it would be zero.
TEST(a_winding_is_right_or_refused) {
    Picture picture = render_canvas(record_windings(1 << 19), NULL);
    assert_int_equal(picture_word(picture, 0, 0), 0x000000ff);
    assert_int_equal(picture_word(picture, 3, 3), 0);
    picture_free(picture);
    check_past_limit(attempt(record_windings(1 << 20), (smalti_render_options){0}), "overlap",
                     "a fill");
    check_past_limit(
        attempt(record_dashes(1, 0x1p-21, SMALTI_CAP_SQUARE), (smalti_render_options){0}),
        "overlap", "dashes");
}

static smalti_canvas *record_backdrops(int count) {
    smalti_canvas *canvas = smalti_canvas_create(20, 20);
    smalti_path *glass = smalti_path_create();
    smalti_path_rect(glass, page);
    smalti_canvas_fill_rect(canvas, page, NULL);
    for (int i = 0; i < count; i++) {
        smalti_canvas_blur_backdrop(canvas, glass, 1);
    }
    smalti_path_destroy(glass);
    return canvas;
}

TEST(overlapping_backdrops_count_what_they_draw_again) {
    smalti_render_options options = {.limits = &(smalti_limits){.filter_work = 1 << 26}};
    check_success(attempt(record_backdrops(20), options), "20 backdrops");
    check_past_limit(attempt(record_backdrops(200), options), "--limit filter-work",
                     "200 backdrops");
}

static smalti_canvas *record_pattern(double cell_width) {
    smalti_canvas *canvas = smalti_canvas_create(cell_width, 2);
    smalti_canvas_fill_rect(canvas, page, NULL);
    smalti_pattern_paint pattern = {.cell = finish_scene(canvas)};
    canvas = smalti_canvas_create(20, 20);
    smalti_canvas_fill_rect(canvas, page, &(smalti_paint){.pattern = &pattern});
    smalti_scene_release(pattern.cell);
    return canvas;
}

TEST(a_stretched_cell_is_reported_or_refused) {
    smalti_render_options exact = {.exact_patterns = true};
    check_success(attempt(record_pattern(8193), (smalti_render_options){0}), "a long cell");
    assert_int_equal(smalti_renderer_report(cpu_renderer())->stretched_cells, 1);
    check_past_limit(attempt(record_pattern(8193), exact), "8193 x 2", "a long cell");
    check_success(attempt(record_pattern(8192), exact), "the longest cell");
    assert_int_equal(smalti_renderer_report(cpu_renderer())->stretched_cells, 0);
}

static smalti_scene *scene_with_image(void) {
    static const uint8_t pixels[4 * 3 * 2] = {0};
    smalti_image *image = smalti_image_create(3, 2, pixels, NULL, NULL);
    smalti_canvas *canvas = smalti_canvas_create(20, 20);
    smalti_canvas_draw_image(canvas, &(smalti_image_paint){.image = image}, page);
    smalti_image_release(image);
    return finish_scene(canvas);
}

TEST(a_scene_file_obeys_the_limits) {
    smalti_scene *scene = scene_with_image();
    assert_int_equal(smalti_scene_write_file(scene, "a.smalti", NULL), SMALTI_OK);
    smalti_scene_release(scene);
    smalti_error error = {0};
    scene = smalti_scene_load_file("a.smalti", &(smalti_limits){.image_pixels = 6}, &error);
    check_success(error, "six pixels");
    smalti_scene_release(scene);
    assert_null(smalti_scene_load_file("a.smalti", &(smalti_limits){.image_pixels = 5}, &error));
    check_past_limit(error, "--limit image-pixels", "six pixels");
    assert_null(smalti_scene_load_file("a.smalti", &(smalti_limits){.input_bytes = 30}, &error));
    check_past_limit(error, "--limit input-bytes", "a scene file");
}

TEST(a_png_file_is_written_by_region_and_read_within_the_limits) {
    smalti_scene *scene = scene_with_image();
    smalti_render_options render = {.region = {0, 0, 10, 10},
                                    .limits = &(smalti_limits){.picture_pixels = 100}};
    assert_int_equal(
        smalti_scene_write_png(scene, "a.png",
                               &(smalti_png_options){cpu_renderer(), .render = &render}, NULL),
        SMALTI_OK);
    smalti_scene_release(scene);
    smalti_error error = {0};
    smalti_bitmap bitmap;
    smalti_bitmap_read_png("a.png", &(smalti_limits){.picture_pixels = 99}, &bitmap, &error);
    check_past_limit(error, "--limit picture-pixels", "a bitmap");
    char bytes[1000];
    FILE *file = fopen("a.png", "rbe");
    size_t size = fread(bytes, 1, sizeof bytes, file);
    assert_int_equal(fclose(file), 0);
    assert_null(smalti_image_load(bytes, size, &(smalti_limits){.image_pixels = 99}, &error));
    check_past_limit(error, "--limit image-pixels", "an image");
    assert_null(smalti_image_load(bytes, size, &(smalti_limits){.input_bytes = size - 1}, &error));
    check_past_limit(error, "--limit input-bytes", "an image");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dashes_count_where_they_are_in_view_and_each_time_that_they_are_drawn),
        cmocka_unit_test(a_larger_picture_may_have_more_dashes),
        cmocka_unit_test(a_winding_is_right_or_refused),
        cmocka_unit_test(overlapping_backdrops_count_what_they_draw_again),
        cmocka_unit_test(a_stretched_cell_is_reported_or_refused),
        cmocka_unit_test(a_scene_file_obeys_the_limits),
        cmocka_unit_test(a_png_file_is_written_by_region_and_read_within_the_limits),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
