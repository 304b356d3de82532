// What the GPU backend keeps from one frame does no harm to the next.
#include "pipeline/gpu.h"
#include "render/plan.h"
#include "support/picture.h"

static int open_backend(void **state) {
    Backend *backend = NULL;
    smalti_status status = gpu_backend_create(
        &(smalti_renderer_options){.backend = SMALTI_BACKEND_GPU}, &backend, NULL);
    *state = backend;
    return status != SMALTI_OK;
}

static int close_backend(void **state) {
    Backend *backend = *state;
    backend->destroy(backend);
    return 0;
}

static smalti_status draw_squares(Gpu *gpu, uint32_t count) {
    smalti_canvas *canvas = smalti_canvas_create(256, 256);
    for (uint32_t index = 0; index < count; index++) {
        smalti_canvas_fill_rect(canvas, (smalti_rect){index & 255, index >> 4 & 255, 1, 1}, NULL);
    }
    smalti_scene *scene = finish_scene(canvas);
    Planner planner = {0};
    Request request = {
        .scene = scene, .options = &(smalti_render_options){0}, .region = {0, 0, 256, 256}};
    assert_int_equal(make_plan(&planner, &request, NULL), SMALTI_OK);
    smalti_status status =
        gpu->backend.draw(&gpu->backend, &planner.plan, &(smalti_render_report){0}, NULL);
    planner_free(&planner);
    smalti_scene_release(scene);
    return status;
}

static void a_large_frame_after_a_small_one_has_enough_workgroups(void **state) {
    Gpu *gpu = *state;
    assert_int_equal(draw_squares(gpu, 4096), SMALTI_OK);
    assert_int_equal(draw_squares(gpu, 1), SMALTI_OK);
    assert_int_equal(draw_squares(gpu, 4096), SMALTI_OK);
    for (size_t stage = 0; stage < STAGE_COUNT; stage++) {
        assert_true(gpu->recorded.groups[stage] >= 4096 / DRAW_BLOCK);
    }
}

int main(void) {
    require_device();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_large_frame_after_a_small_one_has_enough_workgroups),
    };
    return cmocka_run_group_tests(tests, open_backend, close_backend);
}
