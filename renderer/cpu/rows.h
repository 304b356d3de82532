// The colours of one group of a strip's rows. Most tiles of most pictures do not change from column
// to column. Such a tile is flat: only its first column is stored, painted and packed.
#ifndef SMALTI_CPU_ROWS_H
#define SMALTI_CPU_ROWS_H

#include "cpu/strip.h"
#include "shared/pixel.h"

#define LANE_GROUPS (STRIP_ROWS / LANE_COUNT)

typedef struct {
    Pixel *pixels;
    bool *is_flat; // For each tile.
} Colors;

// The clip of the same rows. Both pointers are NULL where there is none.
typedef struct {
    Lane *coverage;
    bool *is_open; // For each tile: the clip covers all of it, and its coverage is not stored.
} RowClip;

static inline bool *flags_of(const Strip *strip, void *plane, size_t column_bytes, int group) {
    size_t width = strip->scratch.width;
    return (bool *)plane + width * column_bytes + (size_t)group * width / TILE_SIZE;
}

static inline Colors colors_of(const Strip *strip, void *colors, int group) {
    return (Colors){(Pixel *)colors + (size_t)group * strip->scratch.width,
                    flags_of(strip, colors, STRIP_PIXEL_BYTES, group)};
}

static inline RowClip clip_of(const Strip *strip, void *clip, int group) {
    if (!clip) {
        return (RowClip){NULL, NULL};
    }
    return (RowClip){(Lane *)clip + (size_t)group * strip->scratch.width,
                     flags_of(strip, clip, STRIP_CLIP_BYTES, group)};
}

static inline bool is_unclipped(RowClip clip, int column) {
    return !clip.coverage || clip.is_open[column >> TILE_SHIFT];
}

static inline void close_clip(RowClip clip, int left, int right) {
    memset(clip.coverage + left, 0, (size_t)(right - left) * sizeof(Lane));
    memset(clip.is_open + left / TILE_SIZE, 0, (size_t)(right - left) / TILE_SIZE);
}

static inline bool *flatness_at(Colors rows, int column) {
    return &rows.is_flat[column >> TILE_SHIFT];
}

// `column` is a tile's first.
static inline void make_flat(Colors rows, int column, Pixel color) {
    rows.pixels[column] = color;
    *flatness_at(rows, column) = true;
}

static inline Pixel pixel_at(Colors rows, int column) {
    return rows.pixels[*flatness_at(rows, column) ? column & -TILE_SIZE : column];
}

// Gives the pixel to change, once each column of its tile has its own.
static inline Pixel *own_pixel(Colors rows, int column) {
    if (*flatness_at(rows, column)) {
        Pixel *tile = rows.pixels + (column & -TILE_SIZE);
        Pixel color = tile[0];
        for (int i = 1; i < TILE_SIZE; i++) {
            tile[i] = color;
        }
        *flatness_at(rows, column) = false;
    }
    return &rows.pixels[column];
}

// Whether a whole tile lies from `column` on, before `end`.
static inline bool starts_whole_tile(int column, int end) {
    return end - column >= TILE_SIZE && column % TILE_SIZE == 0;
}

static inline void fill_colors(const Strip *strip, void *colors, int left, int right, Pixel color) {
    for (int group = 0; group < LANE_GROUPS; group++) {
        for (int column = left; column < right; column += TILE_SIZE) {
            make_flat(colors_of(strip, colors, group), column, color);
        }
    }
}

#endif
