// Vulkan calls that fail, and what a program may do wrong.
#include "hardship.h"

static smalti_scene *scene;
static const smalti_render_options timed = {.timing = SMALTI_TIMING_STAGES};

typedef smalti_status Drawing(smalti_renderer *, const smalti_scene *,
                              const smalti_render_options *, smalti_error *);

// A renderer that ran out of memory must still draw.
static smalti_status draw_and_destroy(smalti_renderer *renderer, Drawing *draw) {
    smalti_error error = {0};
    smalti_status status = draw(renderer, scene, &timed, &error);
    assert_int_equal(error.status, status);
    if (status == SMALTI_ERROR_MEMORY) {
        assert_int_equal(draw(renderer, scene, &timed, &error), SMALTI_OK);
    }
    smalti_renderer_destroy(renderer);
    return status;
}

static smalti_status open_and_render(void) {
    smalti_error error;
    smalti_renderer *renderer =
        smalti_renderer_create(&(smalti_renderer_options){.backend = SMALTI_BACKEND_GPU}, &error);
    return renderer ? draw_and_destroy(renderer, render_and_compare) : error.status;
}

static smalti_status borrow_and_record(void) {
    smalti_error error;
    smalti_renderer *renderer = borrow_least_device(&error);
    return renderer ? draw_and_destroy(renderer, run_and_compare) : error.status;
}

void each_call_of_a_render_can_fail(void **state) {
    (void)state;
    scene = blurred_scene(16, 16);
    fail_each_call(open_and_render);
    smalti_scene_release(scene);
}

void each_call_of_a_prepared_frame_can_fail(void **state) {
    (void)state;
    scene = blurred_scene(16, 16);
    least.type = VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU;
    fail_each_call(borrow_and_record);
    smalti_scene_release(scene);
}

void a_device_that_is_lost_without_saying_so_is_an_error(void **state) {
    (void)state;
    scene = finish_scene(begin_scene(16, 16));
    smalti_renderer *renderer = open_least_gpu();
    saboteur.drops_commands = true;
    assert_int_equal(render_and_compare(renderer, scene, NULL, NULL), SMALTI_ERROR_DEVICE_LOST);
    smalti_renderer_destroy(renderer);
    smalti_scene_release(scene);
}

// NULL words expect no warning.
static void expect_automatic_frame(smalti_renderer *renderer, smalti_backend backend,
                                   const char *words) {
    favour_gpu(renderer);
    assert_int_equal(render_and_compare(renderer, scene, NULL, NULL), SMALTI_OK);
    const smalti_render_report *report = smalti_renderer_report(renderer);
    assert_int_equal(report->backend, backend);
    assert_true(words ? report->warning && strstr(report->warning, words) : !report->warning);
}

void the_automatic_backend_falls_back_with_a_warning(void **state) {
    (void)state;
    scene = blurred_scene(16, 16);
    least.type = VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU;
    saboteur.loses_device = true;
    saboteur.countdown = 1;
    smalti_renderer *renderer = open_renderer((smalti_renderer_options){0});
    expect_automatic_frame(renderer, SMALTI_BACKEND_CPU, "failed to open");
    expect_automatic_frame(renderer, SMALTI_BACKEND_CPU, NULL);
    smalti_renderer_destroy(renderer);

    renderer = open_renderer((smalti_renderer_options){0});
    saboteur.memory_bytes = 32 << 10;
    expect_automatic_frame(renderer, SMALTI_BACKEND_CPU, "memory");
    saboteur.memory_bytes = 0;
    expect_automatic_frame(renderer, SMALTI_BACKEND_GPU, NULL);
    saboteur.countdown = 3;
    expect_automatic_frame(renderer, SMALTI_BACKEND_CPU, "the device was lost");
    assert_int_equal(saboteur.live_objects, 0);
    expect_automatic_frame(renderer, SMALTI_BACKEND_CPU, NULL);
    smalti_renderer_destroy(renderer);
    smalti_scene_release(scene);
}

void a_machine_with_no_hardware_device_gets_no_warning(void **state) {
    (void)state;
    scene = blurred_scene(16, 16);
    smalti_renderer *renderer = open_renderer((smalti_renderer_options){0});
    expect_automatic_frame(renderer, SMALTI_BACKEND_CPU, NULL);
    assert_true(saboteur.countdown < 0);
    smalti_renderer_destroy(renderer);
    smalti_scene_release(scene);
}

static size_t bytes_that_reach_the_driver(const uint8_t *cache, size_t size) {
    smalti_renderer_destroy(open_renderer((smalti_renderer_options){
        .backend = SMALTI_BACKEND_GPU, .pipeline_cache = cache, .pipeline_cache_size = size}));
    return least.cache_bytes;
}

void a_damaged_pipeline_cache_does_not_reach_the_driver(void **state) {
    (void)state;
    smalti_renderer *renderer = open_least_gpu();
    size_t size = smalti_renderer_save_cache(renderer, NULL, 0);
    uint8_t *cache = test_malloc(size);
    assert_int_equal(smalti_renderer_save_cache(renderer, cache, size), size);
    saboteur.countdown = 1;
    assert_int_equal(smalti_renderer_save_cache(renderer, NULL, 0), 0);
    smalti_renderer_destroy(renderer);
    assert_true(bytes_that_reach_the_driver(cache, size) >=
                sizeof(VkPipelineCacheHeaderVersionOne));
    assert_int_equal(bytes_that_reach_the_driver(cache, size - 1), 0);
    cache[size / 2] ^= 1;
    assert_int_equal(bytes_that_reach_the_driver(cache, size), 0);
    test_free(cache);
}

void frames_that_are_never_released_meet_a_limit(void **state) {
    (void)state;
    scene = finish_scene(begin_scene(16, 16));
    smalti_renderer *renderer = borrow_least_device(NULL);
    smalti_render_options nothing = {.damage = &(smalti_region){0}};
    smalti_frame *last = NULL;
    smalti_error error;
    for (uint32_t i = 0; i < SMALTI_MAX_FRAMES; i++) {
        last = prepare_frame(renderer, scene, &nothing, NULL);
    }
    assert_null(smalti_frame_prepare(renderer, scene, &nothing, NULL, &error));
    assert_int_equal(error.status, SMALTI_ERROR_LIMIT);
    smalti_frame_release(last);
    assert_int_equal(run_and_compare(renderer, scene, NULL, &error), SMALTI_OK);
    smalti_renderer_destroy(renderer);
    smalti_scene_release(scene);
}
