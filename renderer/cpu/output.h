// Moves a tile's colours to and from the target, whose pixels are rounded and lie in rows.
#ifndef SMALTI_CPU_OUTPUT_H
#define SMALTI_CPU_OUTPUT_H

#include "cpu/tile.h"

// Where the rows of a whole tile are.
typedef struct {
    uint8_t *bytes;
    size_t stride;
} TileRows;

// Stands in for the target where the region holds only part of a tile.
typedef struct {
    uint32_t words[TILE_SIZE][2 * TILE_SIZE];
} SpareRows;

static inline TileRows spare_rows(SpareRows *spare) {
    return (TileRows){(uint8_t *)spare->words, sizeof *spare->words};
}

static inline bool tile_is_whole(const Strip *strip, uint32_t x) {
    return strip->region.height == TILE_SIZE && x >= strip->region.x &&
           x + TILE_SIZE <= strip->region.x + strip->region.width;
}

static inline uint8_t *target_column(const Strip *strip, uint32_t x) {
    return strip->target.pixels + (x - strip->region.x) * target_pixel_bytes(&strip->target);
}

NEVER_INLINE void copy_spare_rows(const Strip *strip, SpareRows *spare, uint32_t x,
                                  bool to_target) {
    smalti_region region = strip->region;
    size_t pixel_bytes = target_pixel_bytes(&strip->target);
    uint32_t left = MAX(x, region.x);
    size_t size = (MIN(x + TILE_SIZE, region.x + region.width) - left) * pixel_bytes;
    for (uint32_t row = 0; row < region.height; row++) {
        uint8_t *own =
            (uint8_t *)spare->words[(region.y + row) % TILE_SIZE] + (left - x) * pixel_bytes;
        uint8_t *target = target_column(strip, left) + row * strip->target.stride;
        memcpy(to_target ? target : own, to_target ? own : target, size);
    }
}

static inline uint8_t *square_row(TileRows rows, int row, int word) {
    return rows.bytes + (size_t)row * rows.stride + (size_t)word * sizeof(uint32_t);
}

// `word` counts along a row.
static inline LaneBits pack_word(const Colors *colors, int word, uint format) {
    return format & FORMAT_WIDE ? pack_wide(colors->columns[word / 2], (uint)word % 2)
                                : pack_bytes(colors->columns[word], format);
}

ALWAYS_INLINE void store_varied(const Colors *colors, TileRows rows, uint format) {
    for (int word = 0; word < (format & FORMAT_WIDE ? 2 : 1) * TILE_SIZE; word += LANE_COUNT) {
        LaneBits square[LANE_COUNT];
#pragma GCC unroll 16
        for (int i = 0; i < LANE_COUNT; i++) {
            square[i] = pack_word(colors, word + i, format);
        }
        transpose(square);
        for (int row = 0; row < LANE_COUNT; row++) {
            store_lanes(square_row(rows, row, word), lane_signed(square[row]));
        }
    }
}

ALWAYS_INLINE void store_flat(const Colors *colors, TileRows rows, uint format) {
    LaneBits first = pack_word(colors, 0, format);
    LaneBits second = format & FORMAT_WIDE ? pack_word(colors, 1, format) : first;
    for (int row = 0; row < LANE_COUNT; row++) {
        LaneInt words = lane_int_select((lane_columns(0) & 1) == 0, lane_int_of((int)first[row]),
                                        lane_int_of((int)second[row]));
        for (int word = 0; word < (format & FORMAT_WIDE ? 2 : 1) * TILE_SIZE; word += LANE_COUNT) {
            store_lanes(square_row(rows, row, word), words);
        }
    }
}

ALWAYS_INLINE void store_groups(const Colors *colors, TileRows rows, uint format) {
    for (int group = 0; group < LANE_GROUPS; group++, rows.bytes += LANE_COUNT * rows.stride) {
        if (colors[group].mask == FLAT) {
            store_flat(&colors[group], rows, format);
        } else {
            store_varied(&colors[group], rows, format);
        }
    }
}

KERNEL void store_tile(const Strip *strip, const Colors *restrict colors, int tile) {
    uint32_t x = (uint32_t)tile * TILE_SIZE;
    bool is_whole = tile_is_whole(strip, x);
    SpareRows spare;
    TileRows rows =
        is_whole ? (TileRows){target_column(strip, x), strip->target.stride} : spare_rows(&spare);
    for (int row = 0; row < TILE_SIZE && is_whole; row++) {
        __builtin_prefetch(square_row(rows, row, 4 * TILE_SIZE), 1, 2);
    }
    if (target_is_atlas(&strip->target)) {
        store_groups(colors, rows, FORMAT_WIDE);
    } else {
        store_groups(colors, rows, strip->target.format & ~FORMAT_WIDE);
    }
    if (!is_whole) {
        copy_spare_rows(strip, &spare, x, true);
    }
}

KERNEL void load_tile(const Strip *strip, Colors *restrict colors, int tile) {
    SpareRows spare = {0};
    copy_spare_rows(strip, &spare, (uint32_t)tile * TILE_SIZE, false);
    for (int group = 0; group < LANE_GROUPS; group++) {
        colors[group].mask = VARIED;
        for (int column = 0; column < TILE_SIZE; column += LANE_COUNT) {
            LaneBits square[LANE_COUNT];
            for (int row = 0; row < LANE_COUNT; row++) {
                square[row] =
                    lane_unsigned(load_lanes(&spare.words[group * LANE_COUNT + row][column]));
            }
            transpose(square);
            for (int i = 0; i < LANE_COUNT; i++) {
                colors[group].columns[column + i] = unpack_bytes(square[i], strip->target.format);
            }
        }
    }
}

// Gives a tile the colours that drawing starts from.
static inline void start_tile(const Strip *strip, Colors *colors, int tile) {
    if (strip->target.format & FORMAT_LOAD) {
        load_tile(strip, colors, tile);
        return;
    }
    for (int group = 0; group < LANE_GROUPS; group++) {
        make_flat(&colors[group], load_color(strip->frame->background));
    }
}

#endif
