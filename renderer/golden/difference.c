// Finding and marking the pixels in which two pictures differ.
#include <inttypes.h>
#include <smalti/golden.h>
#include <string.h>

#include "base/array.h"
#include "base/error.h"

typedef struct {
    const smalti_bitmap *first, *second;
    smalti_tolerance tolerance;
} Pair;

static const uint8_t *pixel_at(const smalti_bitmap *bitmap, uint32_t x, uint32_t y) {
    return bitmap->pixels + 4 * ((size_t)y * bitmap->width + x);
}

static bool is_ignored(const smalti_tolerance *tolerance, uint32_t x, uint32_t y) {
    for (size_t i = 0; i < tolerance->ignored_count; i++) {
        smalti_region region = tolerance->ignored[i];
        if (x >= region.x && x - region.x < region.width && y >= region.y &&
            y - region.y < region.height) {
            return true;
        }
    }
    return false;
}

// The largest difference in a channel, or 0 if the tolerance allows it.
static uint32_t pixel_error(const Pair *pair, uint32_t x, uint32_t y) {
    const uint8_t *first = pixel_at(pair->first, x, y);
    const uint8_t *second = pixel_at(pair->second, x, y);
    // Programs leave all manner of colours in pixels that cannot be seen.
    if (first[3] == 0 && second[3] == 0 && !pair->tolerance.hidden_colors) {
        return 0;
    }
    uint32_t largest = 0;
    for (int i = 0; i < 4; i++) {
        largest = MAX(largest, (uint32_t)abs(first[i] - second[i]));
    }
    return largest <= pair->tolerance.threshold || is_ignored(&pair->tolerance, x, y) ? 0 : largest;
}

// Pixels come by rows from the top.
static void count_pixel(smalti_difference *difference, uint32_t x, uint32_t y, uint32_t error) {
    smalti_region *bounds = &difference->bounds;
    if (difference->pixel_count++ == 0) {
        *bounds = (smalti_region){x, y, 1, 1};
        difference->first_x = x;
        difference->first_y = y;
    }
    uint32_t right = MAX(bounds->x + bounds->width, x + 1);
    bounds->x = MIN(bounds->x, x);
    bounds->width = right - bounds->x;
    bounds->height = y + 1 - bounds->y;
    difference->largest = MAX(difference->largest, error);
}

static smalti_difference find_difference(const Pair *pair) {
    smalti_difference difference = {0};
    uint32_t width = pair->first->width;
    for (uint32_t y = 0; y < pair->first->height; y++) {
        if (!memcmp(pixel_at(pair->first, 0, y), pixel_at(pair->second, 0, y), 4 * (size_t)width)) {
            continue;
        }
        for (uint32_t x = 0; x < width; x++) {
            uint32_t error = pixel_error(pair, x, y);
            if (error > 0) {
                count_pixel(&difference, x, y, error);
            }
        }
    }
    return difference;
}

// The pixel's darkness on white, at a quarter of its strength.
static uint8_t pale_gray(const uint8_t *pixel) {
    int darkness = 255 - (pixel[0] + pixel[1] + pixel[2]) / 3;
    return (uint8_t)(255 - darkness * pixel[3] / 255 / 4);
}

static smalti_status mark_difference(const Pair *pair, smalti_bitmap *marked, smalti_error *error) {
    static const uint8_t red[] = {255, 0, 0, 255};
    const smalti_bitmap *first = pair->first;
    uint8_t *place = calloc((size_t)first->width * first->height, sizeof red);
    if (!place) {
        return FAIL_MEMORY(error);
    }
    *marked = (smalti_bitmap){first->width, first->height, place};
    for (uint32_t y = 0; y < first->height; y++) {
        for (uint32_t x = 0; x < first->width; x++, place += sizeof red) {
            uint8_t gray = pale_gray(pixel_at(first, x, y));
            const uint8_t pale[] = {gray, gray, gray, 255};
            memcpy(place, pixel_error(pair, x, y) > 0 ? red : pale, sizeof red);
        }
    }
    return SMALTI_OK;
}

static bool has_pixels(const smalti_bitmap *bitmap) {
    return bitmap && bitmap->pixels && bitmap->width > 0 && bitmap->height > 0;
}

static smalti_status check_pair(const Pair *pair, smalti_error *error) {
    const smalti_bitmap *first = pair->first;
    const smalti_bitmap *second = pair->second;
    if (!has_pixels(first) || !has_pixels(second)) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "a bitmap to compare has no pixels");
    }
    if (!RESERVED_IS_ZERO(&pair->tolerance) ||
        (pair->tolerance.ignored_count > 0 && !pair->tolerance.ignored)) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT,
                    "the tolerance's regions are NULL, or its reserved words are not zero");
    }
    if (first->width != second->width || first->height != second->height) {
        return FAIL(error, SMALTI_ERROR_DIFFERENT, "the sizes differ: %u x %u and %u x %u",
                    first->width, first->height, second->width, second->height);
    }
    return SMALTI_OK;
}

smalti_status smalti_bitmap_compare(const smalti_bitmap *first, const smalti_bitmap *second,
                                    const smalti_tolerance *tolerance,
                                    smalti_difference *difference, smalti_bitmap *marked,
                                    smalti_error *error) {
    smalti_difference unwanted;
    difference = difference ? difference : &unwanted;
    *difference = (smalti_difference){0};
    if (marked) {
        *marked = (smalti_bitmap){0};
    }
    Pair pair = {first, second, tolerance ? *tolerance : (smalti_tolerance){0}};
    TRY(check_pair(&pair, error));
    *difference = find_difference(&pair);
    if (marked) {
        TRY(mark_difference(&pair, marked, error));
    }
    if (difference->pixel_count <= pair.tolerance.allowed_pixels) {
        return SMALTI_OK;
    }
    smalti_region bounds = difference->bounds;
    return FAIL(error, SMALTI_ERROR_DIFFERENT,
                "%" PRIu64 " of %" PRIu64 " pixels differ, by up to %u of 255, within %u,%u,%u,%u",
                difference->pixel_count, (uint64_t)first->width * first->height,
                difference->largest, bounds.x, bounds.y, bounds.width, bounds.height);
}
