// Each render here would take from seconds to hours if it were not cancelled.
#include "outcome.h"

#include <pthread.h>
#include <unistd.h>

#include "image/scratch.h"

enum {
    SIDE = 4096,
    HEAD_START_US = 50000
};

static const smalti_rect page = {0, 0, SIDE, SIDE};

static smalti_scene *many_shadows(void) {
    smalti_canvas *canvas = smalti_canvas_create(SIDE, SIDE);
    for (int i = 0; i < 20000; i++) {
        smalti_canvas_draw_blurred_rect(canvas, page, 9, 999, smalti_rgba(0x336699, 0.5f));
    }
    return finish_scene(canvas);
}

static smalti_scene *many_kernels(void) {
    static float weights[SMALTI_MAX_KERNEL_SIDE * SMALTI_MAX_KERNEL_SIDE];
    static smalti_primitive kernels[SMALTI_MAX_FILTER_PRIMITIVES];
    for (size_t i = 0; i < LENGTH(weights); i++) {
        weights[i] = 0x1p-12f;
    }
    for (size_t i = 0; i < LENGTH(kernels); i++) {
        kernels[i] = (smalti_primitive){.kind = SMALTI_PRIMITIVE_CONVOLVE,
                                        .convolve = {.columns = SMALTI_MAX_KERNEL_SIDE,
                                                     .rows = SMALTI_MAX_KERNEL_SIDE,
                                                     .weights = weights}};
    }
    smalti_rect region = {0, 0, 1024, 1024};
    smalti_filter filter = {
        .primitives = kernels, .primitive_count = LENGTH(kernels), .region = &region};
    smalti_canvas *canvas = smalti_canvas_create(region.width, region.height);
    smalti_canvas_begin_layer(canvas, 1, &(smalti_layer){.filter = &filter});
    smalti_canvas_fill_rect(canvas, region, NULL);
    smalti_canvas_end_layer(canvas);
    return finish_scene(canvas);
}

// One worker has all of these, and each is slow to flatten.
static smalti_scene *vast_curves(void) {
    smalti_canvas *canvas = smalti_canvas_create(20, 20);
    smalti_path *path = smalti_path_create();
    smalti_path_move_to(path, 0, 0);
    for (int i = 0; i < 400; i++) {
        smalti_path_cubic_to(path, 1e10, 0, -1e10, 1e10, 0, 0);
    }
    smalti_canvas_stroke(canvas, path, 1e6, NULL, NULL);
    smalti_path_destroy(path);
    return finish_scene(canvas);
}

// The pause only decides where the render is when it hears.
static void *cancel_soon(void *cancel) {
    usleep(HEAD_START_US);
    smalti_cancel_request(cancel);
    return NULL;
}

static void check_renderer_works(smalti_renderer *renderer, const smalti_cancel *cancel) {
    smalti_canvas *canvas = smalti_canvas_create(40, 40);
    smalti_canvas_begin_drop_shadow(canvas, 3, 3, 2, smalti_rgb(0));
    smalti_canvas_fill_rect(canvas, (smalti_rect){5.5, 5.5, 20, 20}, NULL);
    smalti_canvas_end_layer(canvas);
    smalti_scene *scene = finish_scene(canvas);
    assert_pictures_close(
        render_picture(cpu_renderer(), scene, NULL, NULL),
        render_picture(renderer, scene, &(smalti_render_options){.cancel = cancel}, NULL), 0);
    smalti_scene_release(scene);
}

TEST(another_thread_cancels_a_render_and_a_png_file) {
    smalti_renderer *renderer =
        open_renderer((smalti_renderer_options){.backend = SMALTI_BACKEND_CPU, .threads = 3});
    smalti_cancel *cancel = smalti_cancel_create(NULL);
    smalti_render_options options = {
        .cancel = cancel,
        .limits = &(smalti_limits){.filter_work = UINT64_MAX, .edges = UINT64_MAX}};
    smalti_scene *scenes[] = {many_shadows(), many_kernels(), vast_curves()};
    for (size_t i = 0; i < 2 * LENGTH(scenes); i++) {
        pthread_t thread;
        assert_int_equal(pthread_create(&thread, NULL, cancel_soon, cancel), 0);
        smalti_status status =
            i % 2
                ? smalti_scene_write_png(scenes[i / 2], "a.png",
                                         &(smalti_png_options){renderer, .render = &options}, NULL)
                : smalti_render_and_discard(renderer, scenes[i / 2], &options, NULL);
        assert_int_equal(pthread_join(thread, NULL), 0);
        assert_int_equal(status, SMALTI_ERROR_CANCELLED);
        assert_int_equal(access("a.png", F_OK), -1);
        assert_true(smalti_cancel_is_requested(cancel));
        smalti_cancel_reset(cancel);
        check_renderer_works(renderer, cancel);
    }
    for (size_t i = 0; i < LENGTH(scenes); i++) {
        smalti_scene_release(scenes[i]);
    }
    smalti_cancel_destroy(cancel);
    smalti_renderer_destroy(renderer);
}

TEST(a_cancelled_bitmap_writes_no_file) {
    smalti_cancel *cancel = smalti_cancel_create(NULL);
    smalti_cancel_request(cancel);
    smalti_png_options options = {cpu_renderer(),
                                  .render = &(smalti_render_options){.cancel = cancel}};
    assert_int_equal(
        smalti_bitmap_write_png(&(smalti_bitmap){1, 1, (uint8_t[4]){0}}, "a.png", &options, NULL),
        SMALTI_ERROR_CANCELLED);
    assert_int_equal(access("a.png", F_OK), -1);
    smalti_cancel_destroy(cancel);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(another_thread_cancels_a_render_and_a_png_file),
        cmocka_unit_test(a_cancelled_bitmap_writes_no_file),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
