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
    EACH_COLUMN(patch) {
        colors->columns[column] =
            brush_color(*brush, lane_int_of(patch.x + column), lane_columns(patch.y), true);
    }
}

// The blur along each axis is found once for the whole patch.
KERNEL void shade_upright_shadow(const Brush *restrict brush, Patch patch,
                                 Colors *restrict colors) {
    BlurredRect rect = load_blurred_rect(brush->paint, brush->map);
    BlurredPlace down = blurred_place(rect, upright_y(brush, patch), rect.half_size.y);
    BlurredPlace across[LANE_GROUPS];
    LaneMask varies = {0};
    for (int i = 0; i < LANE_GROUPS; i++) {
        across[i] = blurred_place(rect, upright_x(brush, patch, i * LANE_COUNT), rect.half_size.x);
        varies |= (across[i].band != 1.0f) | (across[i].place > rect.plain_size.x);
    }
    colors->mask = VARIED;
    if (!lane_any(varies)) {
        flatten_patch(&patch, colors);
    }
    Pixel color = load_color(brush->paint + BLUR_COLOR);
    EACH_COLUMN(patch) {
        const BlurredPlace *own = &across[column / LANE_COUNT];
        BlurredPlace place = {lane_of(own->place[column % LANE_COUNT]),
                              lane_of(own->band[column % LANE_COUNT])};
        colors->columns[column] = pixel_scale(color, blur_between(rect, place, down));
    }
}

// Returns false if the patch is clear, and may then leave the colours unset.
static inline bool shade_patch(const Brush *brush, Patch patch, Colors *colors) {
    bool is_plain = !(brush->paint[PAINT_OPTIONS] & OPTION_DITHER);
    if (is_plain && brush->kind <= PAINT_CONIC) {
        shade_gradient(brush, patch, colors);
    } else if (brush->kind == PAINT_BLURRED_RECT && is_upright(brush)) {
        shade_upright_shadow(brush, patch, colors);
    } else if (is_plain && is_upright(brush) && is_stamped(brush, patch)) {
        return shade_stamp(brush, patch, colors);
    } else {
        shade_any(brush, patch, colors);
    }
    return true;
}

#endif
