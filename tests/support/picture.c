#include "picture.h"

#include <smalti/device.h>
#include <stdlib.h>
#include <string.h>

enum {
    EXIT_SKIPPED = 77,
    // Fills new pictures, so that a pixel which a render leaves out shows.
    UNWRITTEN_BYTE = 0xcd
};

static smalti_renderer *shared_renderer;

smalti_renderer *open_renderer(smalti_renderer_options options) {
    smalti_error error;
    smalti_renderer *renderer = smalti_renderer_create(&options, &error);
    if (!renderer) {
        fail_msg("no renderer: %s", error.message);
    }
    return renderer;
}

static void close_shared_renderer(void) {
    smalti_renderer_destroy(shared_renderer);
}

smalti_renderer *cpu_renderer(void) {
    if (!shared_renderer) {
        shared_renderer = open_renderer((smalti_renderer_options){.backend = SMALTI_BACKEND_CPU});
        assert_int_equal(atexit(close_shared_renderer), 0);
    }
    return shared_renderer;
}

void require_device(void) {
    smalti_device_info device;
    uint32_t count = 0;
    smalti_error error;
    if (smalti_device_list(&device, 1, &count, &error) == SMALTI_ERROR_NO_DEVICE) {
        print_message("skipped: %s\n", error.message);
        exit(EXIT_SKIPPED);
    }
}

bool driver_cut_a_loop(const smalti_error *error) {
    return error->status == SMALTI_ERROR_DEVICE && strstr(error->message, "llvmpipe") &&
           strstr(error->message, "loops");
}

int open_gpu(void **state) {
    *state = open_renderer((smalti_renderer_options){.backend = SMALTI_BACKEND_GPU});
    return 0;
}

int close_gpu(void **state) {
    smalti_renderer_destroy(*state);
    return 0;
}

smalti_scene *finish_scene(smalti_canvas *canvas) {
    smalti_error error;
    smalti_scene *scene = smalti_canvas_finish(canvas, &error);
    smalti_canvas_destroy(canvas);
    if (!scene) {
        fail_msg("no scene: %s", error.message);
    }
    return scene;
}

Picture picture_create(uint32_t width, uint32_t height) {
    Picture picture = {width, height, NULL};
    picture.pixels = malloc(picture_size(picture));
    if (!picture.pixels) {
        abort();
    }
    memset(picture.pixels, UNWRITTEN_BYTE, picture_size(picture));
    return picture;
}

smalti_status try_render(smalti_renderer *renderer, const smalti_scene *scene,
                         const smalti_render_options *options, const smalti_pixel_layout *layout,
                         Picture *picture, smalti_error *error) {
    smalti_region region = {0, 0, 1, 1};
    smalti_status status = smalti_region_of_render(scene, options, &region, error);
    *picture = picture_create(region.width, region.height);
    if (status != SMALTI_OK) {
        return status;
    }
    return smalti_render(renderer, scene, options, picture->pixels, layout, error);
}

Picture render_picture(smalti_renderer *renderer, const smalti_scene *scene,
                       const smalti_render_options *options, const smalti_pixel_layout *layout) {
    Picture picture;
    smalti_error error;
    if (try_render(renderer, scene, options, layout, &picture, &error) != SMALTI_OK) {
        fail_msg("no picture: %s", error.message);
    }
    return picture;
}

Picture render_canvas(smalti_canvas *canvas, const smalti_render_options *options) {
    smalti_scene *scene = finish_scene(canvas);
    smalti_pixel_layout layout = {.alpha = SMALTI_ALPHA_PREMULTIPLIED};
    Picture picture = render_picture(cpu_renderer(), scene, options, &layout);
    smalti_scene_release(scene);
    return picture;
}

void picture_free(Picture picture) {
    free(picture.pixels);
}

size_t picture_size(Picture picture) {
    return (size_t)picture.width * picture.height * 4;
}

const uint8_t *picture_pixel(Picture picture, uint32_t x, uint32_t y) {
    return picture.pixels + ((size_t)y * picture.width + x) * 4;
}

uint32_t picture_word(Picture picture, uint32_t x, uint32_t y) {
    const uint8_t *bytes = picture_pixel(picture, x, y);
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

double picture_ink(Picture picture) {
    double levels = 0;
    for (size_t index = 3; index < picture_size(picture); index += 4) {
        levels += picture.pixels[index];
    }
    return levels / 255;
}

Picture picture_crop(Picture picture, smalti_region region) {
    Picture part = picture_create(region.width, region.height);
    size_t stride = (size_t)region.width * 4;
    for (uint32_t y = 0; y < region.height; y++) {
        memcpy(part.pixels + y * stride, picture_pixel(picture, region.x, region.y + y), stride);
    }
    return part;
}

static bool pictures_close(Picture expected, Picture actual, int levels, const char *label) {
    assert_int_equal(expected.width, actual.width);
    assert_int_equal(expected.height, actual.height);
    for (size_t index = 0; index < picture_size(expected); index++) {
        if (abs(expected.pixels[index] - actual.pixels[index]) > levels) {
            uint32_t x = (uint32_t)(index / 4 % expected.width);
            uint32_t y = (uint32_t)(index / 4 / expected.width);
            print_error("%s: pixel (%u, %u) of %u x %u is %08x and not %08x\n", label, x, y,
                        actual.width, actual.height, picture_word(actual, x, y),
                        picture_word(expected, x, y));
            return false;
        }
    }
    return true;
}

bool pictures_equal(Picture expected, Picture actual, const char *label) {
    return pictures_close(expected, actual, 0, label);
}

void assert_pictures_close(Picture expected, Picture actual, int levels) {
    bool close = pictures_close(expected, actual, levels, "the pictures differ");
    picture_free(expected);
    picture_free(actual);
    assert_true(close);
}
