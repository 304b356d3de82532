// The colour of any paint but a plain one, at a pixel of the picture.
#ifndef SMALTI_SHARED_PAINT_H
#define SMALTI_SHARED_PAINT_H

#include "blurred_rect.h"
#include "gradient.h"
#include "sampling.h"

// What is the same for all pixels of a draw.
STRUCT(Brush) {
    Words paint;
    uint kind;
    Affine map;     // From paint_map.
    Sampler source; // For an image.
};

// The centre of a pixel, in the paint's space.
STRUCT(PaintPoint) {
    Lane x, y;
};

FUNCTION PaintPoint paint_point(Affine map, LaneInt column, LaneInt row) {
    Lane across = lane_from_int(column) + 0.5f - map.e;
    Lane down = lane_from_int(row) + 0.5f - map.f;
    PaintPoint point = {lane_clamp(map.a * across + map.c * down, -1e9f, 1e9f),
                        lane_clamp(map.b * across + map.d * down, -1e9f, 1e9f)};
    return point;
}

// A kernel that is made for gradients alone says so, and its compiler drops the rest.
FUNCTION Pixel brush_color(Brush brush, LaneInt column, LaneInt row, bool may_be_other) {
    PaintPoint point = paint_point(brush.map, column, row);
    if (may_be_other && brush.kind == PAINT_BLURRED_RECT) {
        return pixel_scale(load_color(brush.paint + BLUR_COLOR),
                           blurred_rect_coverage(brush.paint, brush.map, point.x, point.y));
    }
    Pixel color = may_be_other && brush.kind == PAINT_IMAGE
                      ? sample_image(brush.source, point.x, point.y)
                      : gradient_color(brush.paint, brush.kind, point.x, point.y);
    if ((load_word(brush.paint, PAINT_OPTIONS) & OPTION_DITHER) != 0u) {
        color = dither(color, column, row);
    }
    return pixel_scale(color, lane_of(load_float(brush.paint, PAINT_OPACITY)));
}

#endif
