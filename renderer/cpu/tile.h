// The pixels of one tile. They are stored by column, so a vector holds rows, and the sum along a
// row is a plain add. Each group of LANE_COUNT rows stands alone. Most groups do not change from
// column to column. Such a one is flat: only its first column is stored and worked on.
#ifndef SMALTI_CPU_TILE_H
#define SMALTI_CPU_TILE_H

#include "cpu/lanes.h"
#include "cpu/strip.h"
#include "shared/blend.h"

enum {
    LANE_GROUPS = TILE_SIZE / LANE_COUNT,
    // Masks for the index of a column.
    FLAT = 0,
    VARIED = TILE_SIZE - 1
};

typedef struct {
    Pixel columns[TILE_SIZE];
    int mask;
} Colors;

typedef struct {
    Lane columns[TILE_SIZE];
    int mask;
    uint covered; // A bit for each column that is not all zero.
} Coverage;

static inline Pixel color_in(const Colors *colors, int column) {
    return colors->columns[column & colors->mask];
}

static inline Lane coverage_in(const Coverage *coverage, int column) {
    return coverage->columns[column & coverage->mask];
}

static inline void make_flat(Colors *colors, Pixel color) {
    colors->columns[0] = color;
    colors->mask = FLAT;
}

static inline void cover_evenly(Coverage *coverage, Lane level) {
    coverage->columns[0] = level;
    coverage->mask = FLAT;
    coverage->covered = lane_any(level > 0.0f) ? 0xffff : 0;
}

static inline int first_covered(const Coverage *coverage) {
    return __builtin_ctz(coverage->covered);
}

static inline int last_covered(const Coverage *coverage) {
    return 31 - __builtin_clz(coverage->covered);
}

static inline void clip_coverage(Coverage *coverage, const Coverage *clip) {
    int mask = coverage->mask | clip->mask;
    for (int column = mask; column >= 0; column--) {
        coverage->columns[column] = coverage_in(coverage, column) * coverage_in(clip, column);
    }
    coverage->mask = mask;
    coverage->covered &= clip->covered;
}

// The columns to change, from the right, so that a flat backdrop's one column is read until last.
// It gives each column a colour of its own if the coverage or the source varies.
typedef struct {
    int last, first;
    int backdrop_mask;
} Columns;

static inline Columns change_columns(Colors *colors, const Coverage *coverage, int source_mask) {
    Columns columns = {last_covered(coverage), first_covered(coverage), colors->mask};
    if (colors->mask == FLAT) {
        colors->mask = coverage->mask | source_mask;
        columns = (Columns){colors->mask, 0, FLAT};
    }
    return columns;
}

static inline bool hides_all(const Coverage *coverage, Pixel color) {
    return coverage->mask == FLAT && !lane_any(color.alpha * coverage->columns[0] < 1.0f);
}

static inline void paint_color(Colors *colors, const Coverage *coverage, Pixel color) {
    if (hides_all(coverage, color)) {
        colors->mask = FLAT;
    }
    int coverage_mask = coverage->mask;
    Columns columns = change_columns(colors, coverage, FLAT);
    for (int column = columns.last; column >= columns.first; column--) {
        colors->columns[column] = paint_over(colors->columns[column & columns.backdrop_mask], color,
                                             coverage->columns[column & coverage_mask]);
    }
}

static inline bool is_clear(Pixel color) {
    return !lane_any((lane_bits(color.red) | lane_bits(color.green) | lane_bits(color.blue) |
                      lane_bits(color.alpha)) != 0);
}

// Only the covered columns of the source need be set.
static inline void paint_colors(Colors *colors, const Coverage *coverage, const Colors *source) {
    if (source->mask == FLAT) {
        if (!is_clear(source->columns[0])) {
            paint_color(colors, coverage, source->columns[0]);
        }
        return;
    }
    int first = first_covered(coverage);
    int last = last_covered(coverage);
    int coverage_mask = coverage->mask;
    Columns columns = change_columns(colors, coverage, VARIED);
    for (int column = columns.last; column >= columns.first; column--) {
        colors->columns[column] = paint_over(colors->columns[column & columns.backdrop_mask],
                                             source->columns[int_clamp(column, first, last)],
                                             coverage->columns[column & coverage_mask]);
    }
}

KERNEL void composite_colors(Colors *restrict colors, const Coverage *restrict coverage,
                             const Colors *restrict content, Words restrict layer) {
    Columns columns = change_columns(colors, coverage, content->mask);
    for (int column = columns.last; column >= columns.first; column--) {
        colors->columns[column] =
            composite_layer(colors->columns[column & columns.backdrop_mask],
                            color_in(content, column), coverage_in(coverage, column), layer);
    }
}

#endif
