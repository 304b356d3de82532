#include "hardship.h"

#include <smalti/filter.h>

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names.
typedef smalti_status OpenVulkan(void *vulkan, const smalti_window_options *, smalti_error *);
OpenVulkan __real_vulkan_open, __wrap_vulkan_open;

smalti_status __wrap_vulkan_open(void *vulkan, const smalti_window_options *window,
                                 smalti_error *error) {
    smalti_window_options options = {.get_instance_proc_addr = saboteur_get_instance_proc_addr};
    return __real_vulkan_open(vulkan, saboteur.device ? &options : window, error);
}
// NOLINTEND(bugprone-reserved-identifier)

smalti_canvas *begin_scene(double width, double height) {
    Picture picture = random_picture(0, 8, 8);
    smalti_image *image = smalti_image_create(8, 8, picture.pixels, NULL, NULL);
    smalti_canvas *canvas = smalti_canvas_create(width, height);
    smalti_canvas_draw_image(canvas, &(smalti_image_paint){.image = image},
                             (smalti_rect){1, 2, 12, 11});
    smalti_image_release(image);
    picture_free(picture);
    return canvas;
}

smalti_scene *blurred_scene(double width, double height) {
    smalti_canvas *canvas = begin_scene(width, height);
    smalti_canvas_begin_blur(canvas, 0.5);
    smalti_canvas_fill_rect(canvas, (smalti_rect){3, 3, width - 5.5, height - 5.5},
                            &(smalti_paint){.color = smalti_rgba(0x2b6cb0, 0.5F)});
    draw_discs(canvas, 1, 2);
    smalti_canvas_end_layer(canvas);
    return finish_scene(canvas);
}

smalti_renderer *open_least_gpu(void) {
    return open_renderer((smalti_renderer_options){.backend = SMALTI_BACKEND_GPU, .threads = 1});
}

smalti_renderer *borrow_least_device(smalti_error *error) {
    smalti_vulkan_device device = engine;
    device.get_instance_proc_addr = saboteur_get_instance_proc_addr;
    return smalti_renderer_create_on_device(&device, NULL, error);
}

static smalti_status compare(smalti_status status, Picture actual, const smalti_scene *scene,
                             const smalti_render_options *options) {
    if (status == SMALTI_OK) {
        smalti_render_options uncancelled = options ? *options : (smalti_render_options){0};
        uncancelled.cancel = NULL;
        assert_pictures_close(render_picture(cpu_renderer(), scene, &uncancelled, NULL), actual, 0);
    } else {
        picture_free(actual);
    }
    return status;
}

smalti_status render_and_compare(smalti_renderer *renderer, const smalti_scene *scene,
                                 const smalti_render_options *options, smalti_error *error) {
    Picture actual;
    smalti_status status = try_render(renderer, scene, options, NULL, &actual, error);
    return compare(status, actual, scene, options);
}

smalti_status run_and_compare(smalti_renderer *renderer, const smalti_scene *scene,
                              const smalti_render_options *options, smalti_error *error) {
    smalti_region region;
    assert_int_equal(smalti_region_of_render(scene, options, &region, NULL), SMALTI_OK);
    smalti_frame *frame = smalti_frame_prepare(renderer, scene, options, NULL, error);
    if (!frame) {
        return error->status;
    }
    Picture before = picture_create(region.width, region.height);
    Job job = job_begin(before, VK_FORMAT_R8G8B8A8_UNORM);
    picture_free(before);
    job_record(&job, frame, job_target(&job));
    job_submit(&job);
    assert_int_equal(vkQueueWaitIdle(engine.queue), VK_SUCCESS);
    smalti_status status = smalti_frame_check(frame, error);
    smalti_frame_release(frame);
    job.frame = NULL;
    return compare(status, job_end(&job), scene, options);
}

static int restore_device(void **state) {
    (void)state;
    saboteur = (Saboteur){
        .instance = engine.instance, .device = engine.device, .below = least_device_hooks};
    least = (LeastDevice){.handle = engine.physical_device,
                          .type = VK_PHYSICAL_DEVICE_TYPE_CPU,
                          .heap_bytes = LEAST_ALLOCATION_SIZE,
                          .storage_range = LEAST_STORAGE_RANGE,
                          .timestamp_bits = 36,
                          .most_shared_bytes = least.most_shared_bytes};
    return 0;
}

static int expect_nothing_alive(void **state) {
    (void)state;
    return saboteur.live_objects != 0;
}

static int close_all(void **state) {
    saboteur_close();
    return close_engine(state);
}

#define LIST_TEST(name) cmocka_unit_test_setup_teardown(name, restore_device, expect_nothing_alive),

int main(void) {
    require_device();
    const struct CMUnitTest tests[] = {HARDSHIP_TESTS(LIST_TEST)};
    return cmocka_run_group_tests(tests, open_engine, close_all);
}
