#include "crop.h"

#include <math.h>

#include "base/array.h"
#include "diagnostics.h"

enum {
    PROBE_SIDE = 2048,
    BYTES_PER_PIXEL = 4
};

static bool find_ink(const uint8_t *pixels, uint32_t width, uint32_t height, smalti_rect *ink) {
    uint32_t left = width;
    uint32_t top = height;
    uint32_t right = 0;
    uint32_t bottom = 0;
    for (uint32_t y = 0; y < height; y++) {
        for (uint32_t x = 0; x < width; x++, pixels += BYTES_PER_PIXEL) {
            if (pixels[BYTES_PER_PIXEL - 1] > 0) {
                left = MIN(left, x);
                top = MIN(top, y);
                right = MAX(right, x + 1);
                bottom = y + 1;
            }
        }
    }
    *ink = (smalti_rect){left, top, (double)right - left, (double)bottom - top};
    return right > 0;
}

// The scale is a power of two and the grid starts at the origin, so whole coordinates stay whole.
static smalti_status probe(smalti_renderer *renderer, const smalti_scene *scene,
                           const smalti_limits *limits, smalti_rect *area, smalti_error *error) {
    double scale = ldexp(1, ilogb(PROBE_SIDE / fmax(area->width, area->height)));
    smalti_point corner = {floor(area->x * scale), floor(area->y * scale)};
    smalti_transform view = {scale, 0, 0, scale, -corner.x, -corner.y};
    smalti_render_options options = {.width = (uint32_t)(area->width * scale) + 2,
                                     .height = (uint32_t)(area->height * scale) + 2,
                                     .view = &view,
                                     .limits = limits};
    uint8_t *pixels = allocate_zeroed((size_t)options.width * options.height, BYTES_PER_PIXEL);
    smalti_status status = smalti_render(renderer, scene, &options, pixels, NULL, error);
    smalti_rect ink;
    if (status == SMALTI_OK && find_ink(pixels, options.width, options.height, &ink)) {
        double left = fmax(area->x, (corner.x + ink.x) / scale);
        double top = fmax(area->y, (corner.y + ink.y) / scale);
        double right = fmin(area->x + area->width, (corner.x + ink.x + ink.width) / scale);
        double bottom = fmin(area->y + area->height, (corner.y + ink.y + ink.height) / scale);
        *area = left < right && top < bottom ? (smalti_rect){left, top, right - left, bottom - top}
                                             : *area;
    }
    free(pixels);
    return status;
}

// A small drawing on a large page is looked at again, more closely.
smalti_status crop_to_ink(const smalti_scene *scene, const smalti_limits *limits, smalti_rect *area,
                          smalti_error *error) {
    smalti_renderer *renderer = smalti_renderer_create(
        &(smalti_renderer_options){.backend = SMALTI_BACKEND_CPU, .threads = 1}, error);
    if (!renderer) {
        return error->status;
    }
    // The trial picture is not the one whose size is limited.
    smalti_limits trial = *limits;
    trial.picture_pixels = 0;
    double side = fmax(area->width, area->height);
    smalti_status status = probe(renderer, scene, &trial, area, error);
    if (status == SMALTI_OK && fmax(area->width, area->height) < side / 2) {
        status = probe(renderer, scene, &trial, area, error);
    }
    smalti_renderer_destroy(renderer);
    return status;
}
