#include "image/png_filter.h"

#include <stdlib.h>
#include <string.h>

enum {
    PIXEL = 4,
    ALPHA = 3,
    SAMPLE_INTERVAL = 8,
    GENTLE_STEP = 4
};

bool rows_are_opaque(PixelRows rows) {
    uint8_t common[PIXEL] = {[ALPHA] = 255};
    for (size_t y = 0; y < rows.count && common[ALPHA] == 255; y++) {
        uint32_t common_word = UINT32_MAX;
        for (size_t x = 0; x < rows.width; x++) {
            uint32_t pixel;
            memcpy(&pixel, rows.pixels + y * rows.stride + PIXEL * x, PIXEL);
            common_word &= pixel;
        }
        memcpy(common, &common_word, PIXEL);
    }
    return common[ALPHA] == 255;
}

// Counts of bytes.
typedef struct {
    size_t unlike_left, near_left, unlike_above;
} Changes;

// Counters of one byte, emptied in time, let a compiler compare a whole vector at once.
static void count_changes(const uint8_t *row, const uint8_t *above, size_t size, Changes *changes) {
    enum {
        BLOCK = 240
    };
    for (size_t start = PIXEL; start < size; start += BLOCK) {
        size_t end = start + BLOCK < size ? start + BLOCK : size;
        uint8_t unlike_left = 0;
        uint8_t steep = 0;
        uint8_t unlike_above = 0;
        for (size_t i = start; i < end; i++) {
            unlike_left = (uint8_t)(unlike_left + (row[i] != row[i - PIXEL]));
            steep = (uint8_t)(steep +
                              ((uint8_t)(row[i] - row[i - PIXEL] + GENTLE_STEP) > 2 * GENTLE_STEP));
            unlike_above = (uint8_t)(unlike_above + (row[i] != above[i]));
        }
        changes->unlike_left += unlike_left;
        changes->near_left += (size_t)(unlike_left - steep);
        changes->unlike_above += unlike_above;
    }
}

// Flat colours and their edges repeat, and any filter would only make more kinds of them.
// Gradients change by gentle steps, which repeat where their colours do not.
FilterType guess_filter(PixelRows rows) {
    Changes changes = {0};
    for (size_t y = 1; y < rows.count; y += SAMPLE_INTERVAL) {
        const uint8_t *row = rows.pixels + y * rows.stride;
        count_changes(row, row - rows.stride, PIXEL * (size_t)rows.width, &changes);
    }
    if (5 * changes.unlike_above < 4 * changes.unlike_left) {
        return FILTER_UP;
    }
    return 2 * changes.near_left > changes.unlike_left ? FILTER_SUB : FILTER_NONE;
}

static inline int paeth(int left, int above, int corner) {
    int from_left = abs(above - corner);
    int from_above = abs(left - corner);
    int from_corner = abs(left + above - 2 * corner);
    int other = from_above <= from_corner ? above : corner;
    return from_left <= from_above && from_left <= from_corner ? left : other;
}

static void subtract(const uint8_t *row, const uint8_t *other, size_t size,
                     uint8_t *restrict differences) {
    for (size_t i = 0; i < size; i++) {
        differences[i] = (uint8_t)(row[i] - other[i]);
    }
}

static void filter_row(FilterType type, const uint8_t *row, size_t stride, size_t size,
                       uint8_t *restrict filtered) {
    if (type == FILTER_NONE) {
        memcpy(filtered, row, size);
    } else if (type == FILTER_SUB) {
        memcpy(filtered, row, PIXEL);
        subtract(row + PIXEL, row, size - PIXEL, filtered + PIXEL);
    } else if (type == FILTER_UP) {
        subtract(row, row - stride, size, filtered);
    } else {
        const uint8_t *above = row - stride;
        subtract(row, above, PIXEL, filtered);
        for (size_t i = PIXEL; i < size; i++) {
            filtered[i] = (uint8_t)(row[i] - paeth(row[i - PIXEL], above[i], above[i - PIXEL]));
        }
    }
}

// Each alpha is overwritten by the next pixel.
static void drop_alpha(const uint8_t *wide, size_t width, uint8_t *narrow) {
#pragma GCC unroll 8
    for (size_t x = 0; x < width; x++) {
        memmove(narrow + ALPHA * x, wide + PIXEL * x, PIXEL);
    }
}

void filter_rows(PixelRows rows, FilterType type, bool has_alpha, uint8_t *filtered) {
    for (size_t y = 0; y < rows.count; y++) {
        FilterType row_type = y == 0 && type > FILTER_SUB ? FILTER_SUB : type;
        filtered[0] = (uint8_t)row_type;
        filter_row(row_type, rows.pixels + y * rows.stride, rows.stride, PIXEL * (size_t)rows.width,
                   filtered + 1);
        if (!has_alpha) {
            drop_alpha(filtered + 1, rows.width, filtered + 1);
        }
        filtered += filtered_size(rows.width, 1, has_alpha);
    }
}

void drop_filtered_alpha(uint8_t *filtered, uint32_t width, uint32_t count) {
    for (uint32_t y = 0; y < count; y++) {
        const uint8_t *wide = filtered + filtered_size(width, y, true);
        uint8_t *narrow = filtered + filtered_size(width, y, false);
        narrow[0] = wide[0];
        drop_alpha(wide + 1, width, narrow + 1);
    }
}

void add_filtered_alpha(uint8_t *filtered, uint32_t width, uint32_t count) {
    for (uint32_t y = count; y-- > 0;) {
        const uint8_t *narrow = filtered + filtered_size(width, y, false);
        uint8_t *wide = filtered + filtered_size(width, y, true);
        uint8_t type = narrow[0];
        for (size_t x = width; x-- > 0;) {
            bool is_unpredicted = type == FILTER_NONE || (type == FILTER_SUB && x == 0);
            memmove(wide + 1 + PIXEL * x, narrow + 1 + ALPHA * x, PIXEL);
            wide[1 + PIXEL * x + ALPHA] = is_unpredicted ? 255 : 0;
        }
        wide[0] = type;
    }
}
