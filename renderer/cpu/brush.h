// The colours of any paint but a plain one, in one group of a tile's rows.
#ifndef SMALTI_CPU_BRUSH_H
#define SMALTI_CPU_BRUSH_H

#include "cpu/gradients.h"
#include "cpu/stamps.h"

static inline void load_brush(const Strip *strip, const PlacedDraw *placed, Brush *brush) {
    brush->paint = placed->paint;
    brush->kind = placed->flags & DRAW_PAINT_MASK;
    brush->map = paint_map(placed->paint, placed->run->view);
    if (brush->kind == PAINT_IMAGE) {
        ImageLevel image = strip_image(strip, placed->run->first_image + placed->paint[IMAGE_SLOT]);
        brush->source = make_sampler(placed->paint, image, brush->map);
    }
}

KERNEL void shade_any(const Brush *restrict brush, Patch patch, Colors *restrict colors) {
    colors->mask = VARIED;
    EACH_COLUMN(column, patch) {
        colors->columns[column] =
            brush_color(*brush, lane_int_of(patch.x + column), lane_columns(patch.y), true);
    }
}

// Returns false if the patch is clear, and may then leave the colours unset.
static inline bool shade_patch(const Brush *brush, Patch patch, Colors *colors) {
    bool is_dithered = brush->paint[PAINT_OPTIONS] & OPTION_DITHER;
    if (brush->kind <= PAINT_CONIC && !is_dithered) {
        shade_gradient(brush, patch, colors);
    } else if (is_stamp(brush) && !is_dithered) {
        return shade_stamp(brush, patch, colors);
    } else {
        shade_any(brush, patch, colors);
    }
    return true;
}

#endif
