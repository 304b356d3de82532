// A rounded rectangle under a Gaussian blur. A plain rectangle's blur is a product of two error
// functions; what the corners cut from it is summed over thin rows.
#ifndef SMALTI_SHARED_BLURRED_RECT_H
#define SMALTI_SHARED_BLURRED_RECT_H

#include "pixel.h"

// The Gaussian is taken to end this many deviations out.
#define BLUR_EXTENT 3.5f
#define CORNER_ROWS 8

// The normal distribution's integral up to z (from Abramowitz and Stegun 7.1.27).
FUNCTION Lane normal_integral(Lane z) {
    Lane x = lane_min(lane_abs(z), lane_of(BLUR_EXTENT));
    Lane base = 1.0f + x * (0.196854f + x * (0.115194f + x * (0.000344f + x * 0.019527f)));
    base = base * base;
    Lane tail = lane_select(x < BLUR_EXTENT, 0.5f * lane_reciprocal(base * base), lane_of(0.0f));
    return lane_select(z < -NEGLIGIBLE, tail, 1.0f - tail);
}

// How much of the blur at `place` comes from the band within `half_size` of zero.
FUNCTION Lane blurred_band(Lane place, Lane half_size) {
    return normal_integral(place + half_size) - normal_integral(place - half_size);
}

// What the two corners at positive y take away. Lengths are in deviations.
FUNCTION Lane corner_loss(Lane x, Lane y, Lane half_width, Lane half_height, float radius) {
    Lane into_corner = y - (half_height - radius);
    Lane top = lane_clamp(into_corner - BLUR_EXTENT, 0.0f, radius);
    Lane height = (lane_clamp(into_corner + BLUR_EXTENT, 0.0f, radius) - top) * 0.125f;
    if (!lane_any(height > 0.0f)) {
        return lane_of(0.0f);
    }
    Lane whole_row = blurred_band(x, half_width);
    Lane before = normal_integral(top - into_corner);
    Lane loss = lane_of(0.0f);
    for (int row = 1; row <= CORNER_ROWS; row++) {
        Lane bottom = top + height * to_float(row);
        Lane after = normal_integral(bottom - into_corner);
        Lane rise = bottom - 0.5f * height;
        Lane chord = lane_square_root(lane_max(radius * radius - rise * rise, lane_of(0.0f)));
        loss += (after - before) * (whole_row - blurred_band(x, chord + (half_width - radius)));
        before = after;
    }
    return loss;
}

// Rows follow an arc badly where it runs along them, so there the axes trade places.
FUNCTION Lane all_corners_loss(Lane across, Lane down, Vec half_size, float radius) {
    LaneMask turned = across - half_size.x < down - half_size.y;
    Lane x = lane_select(turned, down, across);
    Lane y = lane_select(turned, across, down);
    Lane half_width = lane_select(turned, lane_of(half_size.y), lane_of(half_size.x));
    Lane half_height = lane_select(turned, lane_of(half_size.x), lane_of(half_size.y));
    Lane loss = lane_of(0.0f);
    for (int side = 0; side < 2; side++) {
        loss += corner_loss(x, side == 0 ? y : -y, half_width, half_height, radius);
    }
    return loss;
}

// Lengths are in deviations. A corner reaches to `plain_size` from the centre.
STRUCT(BlurredRect) {
    float per_deviation, radius;
    Vec half_size, plain_size;
};

// A pixel's own width adds to the blur, so that a sharp shadow is still anti-aliased.
FUNCTION BlurredRect load_blurred_rect(Words paint, Affine map) {
    float sigma = vec_length(vec_of(load_float(paint, BLUR_SIGMA), 0.28f * map_stretch(map)));
    float per_deviation = reciprocal(float_max(sigma, 1e-7f));
    Vec half_size = vec_scale(load_vec(paint, BLUR_HALF_SIZE), per_deviation);
    float radius = load_float(paint, BLUR_RADIUS) * per_deviation;
    float margin = radius + BLUR_EXTENT;
    BlurredRect rect = {per_deviation, radius, half_size,
                        vec_of(half_size.x - margin, half_size.y - margin)};
    return rect;
}

// Where a point lies along one axis, and the blur of the plain rectangle along that.
STRUCT(BlurredPlace) {
    Lane place, band;
};

FUNCTION BlurredPlace blurred_place(BlurredRect rect, Lane coordinate, float half_size) {
    Lane place = lane_abs(coordinate) * rect.per_deviation;
    BlurredPlace result = {place, blurred_band(place, lane_of(half_size))};
    return result;
}

FUNCTION Lane blur_between(BlurredRect rect, BlurredPlace across, BlurredPlace down) {
    Lane value = across.band * down.band;
    LaneMask near_corner =
        lane_and(across.place > rect.plain_size.x, down.place > rect.plain_size.y);
    if (lane_any(near_corner)) {
        Lane loss = all_corners_loss(across.place, down.place, rect.half_size, rect.radius);
        value = lane_select(near_corner, value - loss, value);
    }
    return lane_saturate(value);
}

FUNCTION Lane blurred_rect_coverage(Words paint, Affine map, Lane x, Lane y) {
    BlurredRect rect = load_blurred_rect(paint, map);
    return blur_between(rect, blurred_place(rect, x, rect.half_size.x),
                        blurred_place(rect, y, rect.half_size.y));
}

#endif
