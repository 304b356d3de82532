// Rounds a strip's colours, and turns its columns into the target's rows.
#ifndef SMALTI_CPU_OUTPUT_H
#define SMALTI_CPU_OUTPUT_H

#include "cpu/rows.h"

typedef uint32_t Quad __attribute__((vector_size(16)));

// The words of one tile, by column or by row. A wide pixel is two words of a row.
typedef union {
    LaneBits lanes[2 * TILE_SIZE][LANE_GROUPS];
    Quad quads[2 * TILE_SIZE][STRIP_ROWS / 4];
} PackedColumns;

typedef struct {
    Quad quads[STRIP_ROWS][2 * TILE_SIZE / 4];
} PackedRows;

static inline void pack_group(Colors rows, int left, int group, uint32_t format,
                              PackedColumns *tile) {
    if (format & FORMAT_WIDE) {
        for (int word = 0; word < 2 * TILE_SIZE; word++) {
            tile->lanes[word][group] = pack_wide(pixel_at(rows, left + word / 2), (uint)word % 2);
        }
        return;
    }
    bool is_flat = *flatness_at(rows, left);
    LaneBits words = pack_bytes(rows.pixels[left], format);
    for (int column = 0; column < TILE_SIZE; column++) {
        tile->lanes[column][group] =
            is_flat ? words : pack_bytes(rows.pixels[left + column], format);
    }
}

// Four words of four rows.
static inline void transpose_block(const PackedColumns *from, size_t across, size_t down,
                                   PackedRows *to) {
    Quad pairs[4];
    for (size_t i = 0; i < 4; i += 2) {
        Quad first = from->quads[4 * across + i][down];
        Quad second = from->quads[4 * across + i + 1][down];
        pairs[i / 2] = __builtin_shufflevector(first, second, 0, 4, 1, 5);
        pairs[i / 2 + 2] = __builtin_shufflevector(first, second, 2, 6, 3, 7);
    }
    for (size_t i = 0; i < 4; i += 2) {
        to->quads[4 * down + i][across] =
            __builtin_shufflevector(pairs[i], pairs[i + 1], 0, 1, 4, 5);
        to->quads[4 * down + i + 1][across] =
            __builtin_shufflevector(pairs[i], pairs[i + 1], 2, 3, 6, 7);
    }
}

static inline void store_tile(const Strip *strip, const PackedRows *tile, uint32_t x) {
    enum {
        NARROW_ROW_BYTES = TILE_SIZE * sizeof(uint32_t)
    };
    smalti_region region = strip->region;
    Target target = strip->target;
    size_t pixel_bytes = target_pixel_bytes(&target);
    uint32_t y = (uint32_t)strip->band * STRIP_ROWS;
    uint32_t left = MAX(x, region.x);
    uint32_t bottom = MIN(y + STRIP_ROWS, region.y + region.height);
    size_t size = (MIN(x + TILE_SIZE, region.x + region.width) - left) * pixel_bytes;
    for (uint32_t row = MAX(y, region.y); row < bottom; row++) {
        uint8_t *out =
            target.pixels + (row - region.y) * target.stride + (left - region.x) * pixel_bytes;
        const uint8_t *in = (const uint8_t *)tile->quads[row - y] + (left - x) * pixel_bytes;
        // A size that the compiler knows needs no call.
        if (size == NARROW_ROW_BYTES) {
            memcpy(out, in, NARROW_ROW_BYTES);
        } else {
            memcpy(out, in, size);
        }
    }
}

// Pixels outside the region are left clear.
static inline void load_tile(const Strip *strip, void *colors, uint32_t x) {
    smalti_region region = strip->region;
    uint32_t columns[TILE_SIZE][STRIP_ROWS] = {{0}};
    uint32_t right = MIN(x + TILE_SIZE, region.x + region.width);
    for (uint32_t row = 0; row < region.height; row++) {
        const uint8_t *in = strip->target.pixels + row * strip->target.stride;
        for (uint32_t column = MAX(x, region.x); column < right; column++) {
            memcpy(&columns[column - x][(region.y + row) % STRIP_ROWS],
                   in + (column - region.x) * sizeof(uint32_t), sizeof(uint32_t));
        }
    }
    for (int group = 0; group < LANE_GROUPS; group++) {
        Colors rows = colors_of(strip, colors, group);
        int left = (int)x - strip->left;
        *flatness_at(rows, left) = false;
        for (int column = 0; column < TILE_SIZE; column++) {
            LaneBits bytes;
            memcpy(&bytes, &columns[column][group * LANE_COUNT], sizeof bytes);
            rows.pixels[left + column] = unpack_bytes(bytes, strip->target.format);
        }
    }
}

// Gives the strip the colours that drawing starts from.
static inline void start_strip(const Strip *strip, void *colors) {
    if (!(strip->target.format & FORMAT_LOAD)) {
        fill_colors(strip, colors, 0, strip->right - strip->left,
                    load_color(strip->frame->background));
        return;
    }
    for (int x = strip->left; x < strip->right; x += TILE_SIZE) {
        load_tile(strip, colors, (uint32_t)x);
    }
}

static inline void store_strip(const Strip *strip, void *colors) {
    size_t row_quads = TILE_SIZE * target_pixel_bytes(&strip->target) / sizeof(Quad);
    for (int x = strip->left; x < strip->right; x += TILE_SIZE) {
        PackedColumns columns;
        PackedRows rows;
        for (int group = 0; group < LANE_GROUPS; group++) {
            pack_group(colors_of(strip, colors, group), x - strip->left, group,
                       strip->target.format, &columns);
        }
        for (size_t across = 0; across < row_quads; across++) {
            for (size_t down = 0; down < STRIP_ROWS / 4; down++) {
                transpose_block(&columns, across, down, &rows);
            }
        }
        store_tile(strip, &rows, (uint32_t)x);
    }
}

#endif
