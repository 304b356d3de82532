// The image decoders, and what they share.
#ifndef SMALTI_IMAGE_DECODE_H
#define SMALTI_IMAGE_DECODE_H

#include <smalti/png.h>
#include <stdio.h>

#include "base/limit_table.h"

typedef struct {
    uint32_t side; // These two are fixed.
    uint64_t pixels;
    const smalti_limits *limits;
    Limit adjustable;
} SizeLimit;

static inline SizeLimit image_size_limit(const smalti_limits *limits) {
    return (SizeLimit){SMALTI_MAX_IMAGE_SIDE, SMALTI_MAX_IMAGE_PIXELS, limits, LIMIT_IMAGE_PIXELS};
}

static inline SizeLimit picture_size_limit(const smalti_limits *limits) {
    return (SizeLimit){SMALTI_MAX_PICTURE_SIDE, UINT32_MAX, limits, LIMIT_PICTURE_PIXELS};
}

// Fills an empty bitmap, which the caller frees even after a failure.
typedef smalti_status ImageDecoder(const uint8_t *bytes, size_t size, const smalti_limits *limits,
                                   smalti_bitmap *bitmap, smalti_error *error);

ImageDecoder decode_gif, decode_jpeg, decode_png, decode_webp;

// Tells the format by its first bytes.
ImageDecoder decode_any_image;

// Gives a bitmap with no pixels the size that decoding would, from the file's header alone.
smalti_status measure_image(const uint8_t *bytes, size_t size, smalti_bitmap *bitmap,
                            smalti_error *error);

smalti_status check_size_limit(uint32_t width, uint32_t height, SizeLimit limit,
                               smalti_error *error);

// Gives the bitmap the size that a file states, and transparent pixels if that is within the limit.
smalti_status bitmap_allocate(smalti_bitmap *bitmap, uint32_t width, uint32_t height,
                              SizeLimit limit, smalti_error *error);

static inline uint8_t *bitmap_pixel(const smalti_bitmap *bitmap, size_t x, size_t y) {
    return bitmap->pixels + 4 * (y * bitmap->width + x);
}

// Describes the failure that errno holds.
smalti_status fail_to_read(smalti_error *error);

#endif
