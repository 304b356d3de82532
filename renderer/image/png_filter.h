// PNG's row filters, which turn bytes into differences from their neighbours.
#ifndef SMALTI_IMAGE_PNG_FILTER_H
#define SMALTI_IMAGE_PNG_FILTER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The average, 3, is never the best for a drawing.
typedef enum {
    FILTER_NONE = 0,
    FILTER_SUB = 1,
    FILTER_UP = 2,
    FILTER_PAETH = 4
} FilterType;

// Rows of straight RGBA pixels.
typedef struct {
    const uint8_t *pixels;
    size_t stride;
    uint32_t width, count;
} PixelRows;

// A filtered row is its filter's type, and then its pixels.
static inline uint32_t filtered_size(uint32_t width, uint32_t count, bool has_alpha) {
    return count * (1 + width * (has_alpha ? 4 : 3));
}

bool rows_are_opaque(PixelRows rows);

// From a sample of the rows, the filter whose output will be the easiest to compress.
FilterType guess_filter(PixelRows rows);

// `filtered` needs room for alpha in any case. Nothing is taken from above the first row.
void filter_rows(PixelRows rows, FilterType type, bool has_alpha, uint8_t *filtered);

// Make filtered opaque rows what they would have been without alpha, or with it, in place.
void drop_filtered_alpha(uint8_t *filtered, uint32_t width, uint32_t count);
void add_filtered_alpha(uint8_t *filtered, uint32_t width, uint32_t count);

#endif
