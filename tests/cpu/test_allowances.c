// What the CPU renderer may spend on geometry: its memory budget, and the limit of edges.
#include <smalti/smalti.h>

#include "image/scratch.h"
#include "limits/outcome.h"
#include "render/renderer.h"

enum {
    WIDTH = 64,
    HEIGHT = 1024,
    BANDS = HEIGHT / 16,
    ZIGZAG_LINES = 2000,
    // The least that a band takes: one entry for each line.
    BAND_BYTES = 8 * ZIGZAG_LINES
};

static smalti_renderer *open_cpu(smalti_renderer_options options) {
    options.backend = SMALTI_BACKEND_CPU;
    return open_renderer(options);
}

static smalti_scene *zigzag(void) {
    smalti_canvas *canvas = smalti_canvas_create(WIDTH, HEIGHT);
    smalti_path *path = smalti_path_create();
    for (int i = 0; i < ZIGZAG_LINES; i++) {
        smalti_path_line_to(path, i * i * 1.5e-5, i % 2 * HEIGHT);
    }
    smalti_canvas_fill(canvas, path, NULL);
    smalti_path_destroy(path);
    return finish_scene(canvas);
}

static void assert_cpu_draws_the_same(smalti_renderer *renderer, const smalti_scene *scene,
                                      const smalti_render_options *options) {
    Picture expected = render_picture(cpu_renderer(), scene, options, NULL);
    assert_int_equal(smalti_renderer_report(cpu_renderer())->regions, 1);
    assert_true(picture_ink(expected) > HEIGHT);
    assert_pictures_close(expected, render_picture(renderer, scene, options, NULL), 0);
}

TEST(lines_past_the_budget_are_drawn_in_slices) {
    smalti_scene *scene = zigzag();
    smalti_renderer *renderer = open_cpu(
        (smalti_renderer_options){.threads = 3, .memory_budget = (uint64_t)12 * BAND_BYTES});
    assert_cpu_draws_the_same(renderer, scene, NULL);
    assert_in_range(smalti_renderer_report(renderer)->regions, BANDS / 8, BANDS / 2);
    assert_cpu_draws_the_same(renderer, scene,
                              &(smalti_render_options){.region = {3, 5, 50, HEIGHT - 30}});
    smalti_renderer_destroy(renderer);
    smalti_scene_release(scene);
}

TEST(an_atlas_past_the_budget_is_drawn_in_slices) {
    smalti_pattern_paint pattern = {.cell = zigzag()};
    smalti_canvas *canvas = smalti_canvas_create(WIDTH, HEIGHT);
    smalti_canvas_fill_rect(canvas, (smalti_rect){0, 0, WIDTH, HEIGHT},
                            &(smalti_paint){.pattern = &pattern});
    smalti_scene *scene = finish_scene(canvas);
    smalti_renderer *renderer = open_cpu((smalti_renderer_options){.memory_budget = 1});
    assert_cpu_draws_the_same(renderer, scene, NULL);
    smalti_renderer_destroy(renderer);
    smalti_scene_release(scene);
    smalti_scene_release(pattern.cell);
}

TEST(slices_stream_to_a_file) {
    smalti_scene *scene = zigzag();
    smalti_png_options options = {
        .renderer = open_cpu((smalti_renderer_options){.threads = 3, .memory_budget = 1})};
    assert_int_equal(smalti_scene_write_png(scene, "slices.png", &options, NULL), SMALTI_OK);
    assert_int_equal(smalti_renderer_report(options.renderer)->regions, BANDS);
    smalti_bitmap file;
    assert_int_equal(smalti_bitmap_read_png("slices.png", NULL, &file, NULL), SMALTI_OK);
    Picture expected = render_picture(cpu_renderer(), scene, NULL, NULL);
    assert_true(pictures_equal(expected, (Picture){file.width, file.height, file.pixels}, "file"));
    picture_free(expected);
    smalti_bitmap_free(&file);
    smalti_renderer_destroy(options.renderer);
    smalti_scene_release(scene);
}

TEST(one_band_may_pass_the_budget_but_not_the_limit) {
    smalti_scene *scene = zigzag();
    smalti_renderer *renderer = open_cpu((smalti_renderer_options){.memory_budget = 1});
    smalti_error error;
    renderer->backends.cpu->image_limit = BAND_BYTES / 2;
    assert_int_equal(smalti_render_and_discard(renderer, scene, NULL, &error), SMALTI_ERROR_MEMORY);
    assert_non_null(strstr(error.message, "budget"));
    renderer->backends.cpu->image_limit = (uint64_t)8 * BAND_BYTES;
    assert_cpu_draws_the_same(renderer, scene, NULL);
    smalti_renderer_destroy(renderer);
    smalti_scene_release(scene);
}

// Enough segments for several threads. Each half turn of the pen takes over a hundred edges.
static smalti_scene *wide_round_joins(void) {
    smalti_canvas *canvas = smalti_canvas_create(WIDTH, WIDTH);
    smalti_path *path = smalti_path_create();
    for (int i = 0; i < 2100; i++) {
        smalti_path_line_to(path, i % 2 * 9, i * 0.01 - 990);
    }
    smalti_canvas_stroke(canvas, path, 2000, &(smalti_stroke){.join = SMALTI_JOIN_ROUND}, NULL);
    smalti_path_destroy(path);
    return finish_scene(canvas);
}

static smalti_error draw_within(smalti_renderer *renderer, const smalti_scene *scene,
                                uint64_t edges) {
    smalti_error error = {0};
    smalti_render_and_discard(renderer, scene,
                              &(smalti_render_options){.limits = &(smalti_limits){.edges = edges}},
                              &error);
    return error;
}

static uint64_t least_limit_that_draws(const smalti_scene *scene) {
    uint64_t refused = 0;
    for (uint64_t step = 1 << 20; step > 0; step /= 2) {
        bool is_drawn = draw_within(cpu_renderer(), scene, refused + step).status == SMALTI_OK;
        refused += is_drawn ? 0 : step;
    }
    return refused + 1;
}

TEST(the_same_limit_refuses_with_any_threads_and_instructions) {
    smalti_scene *scene = wide_round_joins();
    uint64_t least = least_limit_that_draws(scene);
    assert_in_range(least, 2100 * (100 - 64), 2100 * 400);
    const smalti_renderer_options variants[] = {
        {.threads = 1}, {.threads = 4}, {.instruction_set = SMALTI_INSTRUCTIONS_BASELINE}};
    for (size_t i = 0; i < LENGTH(variants); i++) {
        smalti_renderer *renderer = open_cpu(variants[i]);
        check_past_limit(draw_within(renderer, scene, least - 1), "--limit edges", "one too many");
        check_success(draw_within(renderer, scene, least), "just enough");
        smalti_renderer_destroy(renderer);
    }
    smalti_scene_release(scene);
}

// Each of the 64 slices makes both sides of each line, which is more than is free for a segment.
TEST(edges_that_each_slice_makes_again_count_once) {
    smalti_canvas *canvas = smalti_canvas_create(4, HEIGHT);
    smalti_path *path = smalti_path_create();
    for (int i = 0; i < ZIGZAG_LINES; i++) {
        smalti_path_line_to(path, i * 0.002, i % 2 * HEIGHT);
    }
    smalti_canvas_stroke(canvas, path, 1, NULL, NULL);
    smalti_path_destroy(path);
    smalti_scene *scene = finish_scene(canvas);
    smalti_renderer *renderer = open_cpu((smalti_renderer_options){.memory_budget = 1});
    check_success(draw_within(renderer, scene, 1), "slices");
    assert_int_equal(smalti_renderer_report(renderer)->regions, BANDS);
    smalti_renderer_destroy(renderer);
    smalti_scene_release(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_past_the_budget_are_drawn_in_slices),
        cmocka_unit_test(an_atlas_past_the_budget_is_drawn_in_slices),
        SCRATCH_TEST(slices_stream_to_a_file),
        cmocka_unit_test(one_band_may_pass_the_budget_but_not_the_limit),
        cmocka_unit_test(the_same_limit_refuses_with_any_threads_and_instructions),
        cmocka_unit_test(edges_that_each_slice_makes_again_count_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
