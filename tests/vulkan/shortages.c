// Frames that are too much for a device's limits, its memory, or the time of one submit.
#include <smalti/device.h>
#include <smalti/filter.h>

#include "hardship.h"

// Gives the report. The device is asked for all of the work, but does none.
static smalti_render_report pretend_to_draw(smalti_scene *scene) {
    smalti_renderer *renderer = open_least_gpu();
    saboteur.skips_dispatches = true;
    assert_int_equal(smalti_render_and_discard(renderer, scene, NULL, NULL), SMALTI_OK);
    saboteur.skips_dispatches = false;
    smalti_render_report report = *smalti_renderer_report(renderer);
    smalti_renderer_destroy(renderer);
    smalti_scene_release(scene);
    return report;
}

// Frees the scene, and gives the report. The picture must be the CPU's.
static smalti_render_report draw_whole(smalti_renderer *renderer, smalti_scene *scene) {
    smalti_error error = {0};
    if (render_and_compare(renderer, scene, NULL, &error) != SMALTI_OK) {
        fail_msg("%s", error.message);
    }
    assert_int_equal(error.status, SMALTI_OK);
    smalti_scene_release(scene);
    return *smalti_renderer_report(renderer);
}

// Each draw is `lines` upright lines within the first tile.
static smalti_scene *dense_scene(double side, uint32_t draws, uint32_t lines) {
    smalti_canvas *canvas = begin_scene(side, side);
    smalti_path *path = smalti_path_create();
    for (uint32_t i = 0; i < lines / 2; i++) {
        smalti_path_rect(path, (smalti_rect){1 + i % 50 * 0.25, 2, 0.125, 9});
    }
    for (uint32_t i = 0; i < draws; i++) {
        smalti_canvas_fill(canvas, path, &(smalti_paint){.color = smalti_rgba(i * 0x31507, 0.5F)});
    }
    smalti_path_destroy(path);
    return finish_scene(canvas);
}

static smalti_scene *many_discs(void) {
    smalti_canvas *canvas = begin_scene(DRAWING_WIDTH, DRAWING_HEIGHT);
    draw_discs(canvas, 150, 0);
    return finish_scene(canvas);
}

void huge_frames_stay_within_the_least_limits(void **state) {
    (void)state;
    assert_int_equal(pretend_to_draw(finish_scene(begin_scene(8192, 8192))).regions, 4);
    assert_int_equal(least.most_groups, LEAST_GROUP_COUNT);
    assert_true(pretend_to_draw(blurred_scene(5000, 4000)).regions >= 4);
    least.largest_buffer = 0;
    pretend_to_draw(dense_scene(16, 2000, 1000));
    assert_true(least.largest_buffer > LEAST_STORAGE_RANGE / 4 * 3);
    // The edges of strokes take the most.
    assert_true(least.most_shared_bytes >= 512 * 20);
}

void a_buffer_is_no_larger_than_an_allocation_or_a_heap(void **state) {
    (void)state;
    smalti_device_info device;
    least.storage_range = UINT32_MAX;
    assert_int_equal(smalti_device_list(&device, 1, &(uint32_t){0}, NULL), SMALTI_OK);
    assert_int_equal(device.max_buffer_bytes, LEAST_ALLOCATION_SIZE);
    least.heap_bytes = 20 << 20;
    assert_int_equal(pretend_to_draw(finish_scene(begin_scene(4096, 4096))).regions, 4);
}

void a_queue_with_no_timestamps_gives_times_of_zero(void **state) {
    (void)state;
    least.timestamp_bits = 0;
    smalti_renderer *renderer = open_least_gpu();
    smalti_scene *scene = blurred_scene(40, 20);
    smalti_render_options options = {.timing = SMALTI_TIMING_STAGES};
    assert_int_equal(render_and_compare(renderer, scene, &options, NULL), SMALTI_OK);
    const smalti_render_report *report = smalti_renderer_report(renderer);
    assert_true(report->stage_count > 0 && report->frame_us == 0);
    smalti_scene_release(scene);
    smalti_renderer_destroy(renderer);
}

void a_device_with_little_memory_draws_in_regions(void **state) {
    (void)state;
    smalti_renderer *renderer = open_least_gpu();
    smalti_scene *scene = many_discs();
    smalti_error error;
    saboteur.memory_bytes = 64 << 10;
    assert_int_equal(render_and_compare(renderer, scene, NULL, &error), SMALTI_ERROR_MEMORY);
    saboteur.memory_bytes = 200 << 10;
    assert_true(draw_whole(renderer, scene).regions > 1);
    saboteur.memory_bytes = 0;
    assert_int_equal(draw_whole(renderer, many_discs()).regions, 1);
    smalti_renderer_destroy(renderer);
}

// One of the blur's images would take all of the memory.
void a_device_with_little_memory_draws_filters_in_parts(void **state) {
    (void)state;
    smalti_renderer *renderer = open_least_gpu();
    saboteur.memory_bytes = (VkDeviceSize)192 * 128 * 8;
    assert_true(draw_whole(renderer, blurred_scene(192, 128)).regions > 1);
    smalti_renderer_destroy(renderer);
}

void a_frame_whose_bound_finds_no_memory_is_counted(void **state) {
    (void)state;
    smalti_renderer *renderer = borrow_least_device(NULL);
    smalti_scene *scene = many_discs();
    smalti_error error;
    saboteur.memory_bytes = 200 << 10;
    assert_null(smalti_frame_prepare(renderer, scene, NULL,
                                     &(smalti_frame_options){.never_wait = true}, &error));
    assert_int_equal(error.status, SMALTI_ERROR_MEMORY);
    assert_int_equal(run_and_compare(renderer, scene, NULL, &error), SMALTI_OK);
    assert_true(smalti_renderer_report(renderer)->regions > 1);
    smalti_scene_release(scene);
    smalti_renderer_destroy(renderer);
}

// With images in the scene, this is time for 150 records in a submit and a load of 30 in a tile.
#define SLOW_PACE_NS 600

// The 16 tiles have 24 records each.
void many_layers_are_drawn_in_several_submits(void **state) {
    (void)state;
    smalti_canvas *canvas = begin_scene(64, 64);
    for (uint32_t i = 0; i < 8; i++) {
        smalti_canvas_begin_layer(canvas, 0.7F, &(smalti_layer){.blend = SMALTI_BLEND_DIFFERENCE});
        smalti_canvas_fill_rect(canvas, (smalti_rect){i, 0.5, 60, 60},
                                &(smalti_paint){.color = smalti_rgb(0x3f71d9 * (i + 1))});
        smalti_canvas_end_layer(canvas);
    }
    smalti_renderer *renderer = open_least_gpu();
    swap_pace(renderer, SLOW_PACE_NS);
    assert_int_equal(draw_whole(renderer, finish_scene(canvas)).regions, 4);
    smalti_renderer_destroy(renderer);
}

// Each of the 20 lines is within the pen's reach of every tile.
static smalti_scene *wide_stroke(smalti_join join) {
    smalti_canvas *canvas = begin_scene(32, 16);
    smalti_path *path = smalti_path_create();
    smalti_path_move_to(path, 0, -1990);
    for (int i = 1; i <= 20; i++) {
        smalti_path_line_to(path, i, -1990 + i % 2 * 0.01);
    }
    smalti_canvas_stroke(canvas, path, 4000, &(smalti_stroke){.join = join}, NULL);
    smalti_path_destroy(path);
    return finish_scene(canvas);
}

// The submit has time for 3,000 pieces, and a round join of that radius counts as 250.
void the_arcs_of_wide_strokes_count_towards_a_submit(void **state) {
    (void)state;
    smalti_renderer *renderer = open_least_gpu();
    draw_whole(renderer, wide_stroke(SMALTI_JOIN_ROUND));
    swap_pace(renderer, SLOW_PACE_NS);
    draw_whole(renderer, wide_stroke(SMALTI_JOIN_BEVEL));
    smalti_scene *scene = wide_stroke(SMALTI_JOIN_ROUND);
    assert_int_equal(render_and_compare(renderer, scene, NULL, NULL), SMALTI_ERROR_LIMIT);
    smalti_scene_release(scene);
    smalti_renderer_destroy(renderer);
}

static smalti_scene *convolved_scene(uint32_t kernel_side) {
    static const float weights[SMALTI_MAX_KERNEL_SIDE * SMALTI_MAX_KERNEL_SIDE] = {1};
    smalti_canvas *canvas = begin_scene(2000, 1000);
    smalti_primitive convolve = {.kind = SMALTI_PRIMITIVE_CONVOLVE,
                                 .convolve = {kernel_side, kernel_side, .weights = weights}};
    smalti_filter filter = {.primitives = &convolve, .primitive_count = 1};
    smalti_canvas_begin_layer(canvas, 1, &(smalti_layer){.filter = &filter});
    smalti_canvas_fill_rect(canvas, (smalti_rect){0, 0, 2000, 1000}, NULL);
    smalti_canvas_end_layer(canvas);
    return finish_scene(canvas);
}

void heavy_filters_run_in_several_submits(void **state) {
    (void)state;
    // The atlas, the jobs and the frame.
    assert_int_equal(pretend_to_draw(convolved_scene(3)).submits, 3);
    assert_true(pretend_to_draw(convolved_scene(SMALTI_MAX_KERNEL_SIDE)).submits >= 5);

    // Each of the two passes of the blur has 24 blocks, and a submit has time for 10 at most.
    smalti_renderer *renderer = open_least_gpu();
    swap_pace(renderer, SLOW_PACE_NS);
    smalti_render_report report = draw_whole(renderer, blurred_scene(30, 384));
    assert_true(report.submits - report.reruns >= 2 + 2 * 3);
    smalti_renderer_destroy(renderer);
}

static smalti_cancel *cancel;
static uint32_t submits_left;

static void cancel_at_the_last_submit(void) {
    assert_true(submits_left > 0);
    if (--submits_left == 0) {
        smalti_cancel_request(cancel);
    }
}

// The filter's jobs take two submits or more, and the scene is uploaded just once.
void a_render_is_cancelled_after_any_submit(void **state) {
    (void)state;
    smalti_renderer *renderer = open_least_gpu();
    smalti_scene *scene = blurred_scene(16, 16);
    swap_pace(renderer, SLOW_PACE_NS);
    saboteur.before_submit = cancel_at_the_last_submit;
    uint32_t submits = 0;
    uint64_t first_upload = 0;
    for (smalti_status status = SMALTI_ERROR_CANCELLED; status == SMALTI_ERROR_CANCELLED;) {
        cancel = smalti_cancel_create(NULL);
        submits_left = ++submits;
        status =
            render_and_compare(renderer, scene, &(smalti_render_options){.cancel = cancel}, NULL);
        assert_true(status == SMALTI_OK || status == SMALTI_ERROR_CANCELLED);
        uint64_t upload = smalti_renderer_report(renderer)->uploaded_bytes;
        first_upload = submits == 1 ? upload : first_upload;
        assert_true(submits == 1 || upload < first_upload);
        smalti_cancel_destroy(cancel);
    }
    assert_true(submits >= 4);
    smalti_scene_release(scene);
    smalti_renderer_destroy(renderer);
}

// Neither is a fault of the GPU, so it draws the next frame.
void the_automatic_backend_outlasts_a_cancellation_and_a_heavy_tile(void **state) {
    (void)state;
    least.type = VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU;
    smalti_renderer *renderer = open_renderer((smalti_renderer_options){0});
    favour_gpu(renderer);
    assert_int_equal(draw_whole(renderer, dense_scene(16, 1, 2)).backend, SMALTI_BACKEND_GPU);

    smalti_scene *scene = blurred_scene(16, 16);
    cancel = smalti_cancel_create(NULL);
    submits_left = 1;
    saboteur.before_submit = cancel_at_the_last_submit;
    assert_int_equal(
        render_and_compare(renderer, scene, &(smalti_render_options){.cancel = cancel}, NULL),
        SMALTI_ERROR_CANCELLED);
    assert_null(smalti_renderer_report(renderer)->warning);
    saboteur.before_submit = NULL;
    smalti_cancel_destroy(cancel);

    swap_pace(renderer, SLOW_PACE_NS);
    smalti_render_report report = draw_whole(renderer, dense_scene(16, 100, 2));
    assert_int_equal(report.backend, SMALTI_BACKEND_CPU);
    assert_true(report.warning && strstr(report.warning, "one tile"));

    favour_gpu(renderer);
    assert_int_equal(draw_whole(renderer, scene).backend, SMALTI_BACKEND_GPU);
    smalti_renderer_destroy(renderer);
}

void a_tile_that_no_submit_has_time_for_is_refused(void **state) {
    (void)state;
    const struct {
        double side;
        uint32_t draws, lines;
    } cases[] = {{64, 30, 2}, {64, 1, 1000}, {16, 1, 1000}};
    smalti_renderer *renderer = open_least_gpu();
    swap_pace(renderer, 4 * SLOW_PACE_NS);
    for (size_t i = 0; i < LENGTH(cases); i++) {
        smalti_scene *scene = dense_scene(cases[i].side, 4 * cases[i].draws + 1, cases[i].lines);
        smalti_error error;
        assert_int_equal(render_and_compare(renderer, scene, NULL, &error), SMALTI_ERROR_LIMIT);
        assert_non_null(strstr(error.message, "one tile"));
        smalti_scene_release(scene);
        draw_whole(renderer, dense_scene(cases[i].side, cases[i].draws, cases[i].lines));
    }
    smalti_renderer_destroy(renderer);
}
