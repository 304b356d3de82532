// Sequences of canvas calls, which the input steers, on the CPU and on a Vulkan device.
#include "equality/random_scene.h"
#include "support/picture.h"
#include "target.h"

static void compare(const RandomScene *sample, Picture expected) {
    static smalti_renderer *gpu;
    if (!gpu) {
        require_device();
        gpu = open_renderer((smalti_renderer_options){.backend = SMALTI_BACKEND_GPU});
    }
    Picture actual;
    smalti_error error;
    if (try_render(gpu, sample->scene, &sample->options, &sample->layout, &actual, &error) ==
        SMALTI_OK) {
        REQUIRE(pictures_equal(expected, actual, "the GPU"));
    } else {
        require(driver_cut_a_loop(&error), error.message);
    }
    picture_free(actual);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    RandomScene sample;
    random_steer(bytes, size);
    random_scene_create(size, &sample);
    Picture expected;
    smalti_error error;
    if (try_render(cpu_renderer(), sample.scene, &sample.options, &sample.layout, &expected,
                   &error) == SMALTI_OK) {
        compare(&sample, expected);
    } else {
        require_refusal(&error);
    }
    picture_free(expected);
    random_scene_destroy(&sample);
    return 0;
}
