// Sweeps one draw across a strip, LANE_COUNT rows at a time, and applies it to the pixels.
#ifndef SMALTI_CPU_SWEEP_H
#define SMALTI_CPU_SWEEP_H

#include "cpu/rows.h"
#include "cpu/shares.h"
#include "shared/blend.h"
#include "shared/paint.h"

// One draw, in one group of rows.
typedef struct {
    const Strip *strip;
    const PlacedDraw *draw;
    Colors colors;    // Where it paints or composites.
    RowClip clip;     // What it is clipped by.
    Colors content;   // The layer that it ends.
    RowClip new_clip; // The clip that it begins.
    Pixel color;
    Brush brush;
    int left; // The strip's first column, and these rows, as the draw's view counts them.
    LaneInt rows;
} Sweep;

typedef void SpanFunction(const Sweep *sweep, int column, int end, Lane coverage);

static inline Lane clipped(const Sweep *sweep, int column, Lane coverage) {
    return is_unclipped(sweep->clip, column) ? coverage : coverage * sweep->clip.coverage[column];
}

static inline bool starts_open_tile(const Sweep *sweep, int column, int end) {
    return starts_whole_tile(column, end) && is_unclipped(sweep->clip, column);
}

__attribute__((always_inline)) static inline void paint_color(const Sweep *sweep, int column,
                                                              int end, Lane coverage) {
    Pixel color = sweep->color;
    Colors colors = sweep->colors;
    while (column < end) {
        if (starts_open_tile(sweep, column, end) &&
            (*flatness_at(colors, column) || !lane_any(color.alpha * coverage < 1.0f))) {
            make_flat(colors, column, paint_over(colors.pixels[column], color, coverage));
            column += TILE_SIZE;
        } else {
            Pixel *pixel = own_pixel(colors, column);
            *pixel = paint_over(*pixel, color, clipped(sweep, column++, coverage));
        }
    }
}

static void paint_brush(const Sweep *sweep, int column, int end, Lane coverage) {
    const Brush brush = sweep->brush;
    for (; column < end; column++) {
        Lane visible = clipped(sweep, column, coverage);
        if (lane_any(visible > 0.0f)) {
            Pixel color = brush_color(brush, lane_int_of(sweep->left + column), sweep->rows, true);
            Pixel *pixel = own_pixel(sweep->colors, column);
            *pixel = paint_over(*pixel, color, visible);
        }
    }
}

static void write_clip(const Sweep *sweep, int column, int end, Lane coverage) {
    while (column < end) {
        bool is_open = starts_open_tile(sweep, column, end) && !lane_any(coverage < 1.0f);
        sweep->new_clip.is_open[column >> TILE_SHIFT] = is_open;
        sweep->new_clip.coverage[column] = clipped(sweep, column, coverage);
        column += is_open ? TILE_SIZE : 1;
    }
}

static void composite_content(const Sweep *sweep, int column, int end, Lane coverage) {
    Words layer = sweep->draw->shape.data + sweep->draw->paint;
    while (column < end) {
        bool stays_flat = starts_open_tile(sweep, column, end) &&
                          *flatness_at(sweep->colors, column) &&
                          *flatness_at(sweep->content, column);
        Pixel *pixel =
            stays_flat ? &sweep->colors.pixels[column] : own_pixel(sweep->colors, column);
        *pixel = composite_layer(*pixel, pixel_at(sweep->content, column),
                                 clipped(sweep, column, coverage), layer);
        column += stays_flat ? TILE_SIZE : 1;
    }
}

// Calls `span` for each stretch of columns that has one coverage, unless that is zero.
__attribute__((always_inline)) static inline void
sweep_spans(const Sweep *sweep, const Columns *columns, int group, SpanFunction *span) {
    const Strip *strip = sweep->strip;
    uint32_t flags = sweep->draw->flags;
    int end_changed = MIN(columns->end_changed, columns->right);
    LaneInt winding = {0};
    for (int column = columns->first_changed; column < end_changed;) {
        LaneInt *shares = (LaneInt *)strip->scratch.shares[column] + group;
        winding += *shares;
        *shares = (LaneInt){0};
        int next = next_changed(strip, column + 1, end_changed);
        if (lane_any(winding != 0)) {
            span(sweep, column, next < end_changed ? next : columns->right,
                 coverage_of(winding, flags));
        }
        column = next;
    }
}

#endif
