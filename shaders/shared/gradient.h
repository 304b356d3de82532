// Gradients, at a point in the paint's space.
#ifndef SMALTI_SHARED_GRADIENT_H
#define SMALTI_SHARED_GRADIENT_H

#include "pixel.h"

// A place along a gradient, and whether the point has one at all, as 1 or 0.
STRUCT(GradientPlace) {
    Lane t, presence;
};

// The equation of the t at which the growing circle passes through a point: a t² - 2 b t + c = 0.
STRUCT(RadialTerms) {
    Lane b, c, discriminant;
};

FUNCTION RadialTerms radial_terms(Words paint, Lane x, Lane y) {
    float radius = load_float(paint, RADIAL_START_RADIUS);
    Lane b = x * load_float(paint, RADIAL_DISTANCE) + radius * load_float(paint, RADIAL_GROWTH);
    Lane c = x * x + y * y - radius * radius;
    RadialTerms terms = {b, c, b * b - c * load_float(paint, RADIAL_SQUARE_TERM)};
    return terms;
}

// The roots are c / q and q / a, a form that does not cancel.
FUNCTION Lane radial_q(RadialTerms terms) {
    Lane size =
        lane_abs(terms.b) + lane_square_root(lane_max(terms.discriminant, lane_of(0.0f))) + 1e-12f;
    return lane_select(terms.b < -NEGLIGIBLE, -size, size);
}

// The larger root at which the radius is not negative.
FUNCTION GradientPlace radial_place(Words paint, RadialTerms terms, Lane q, Lane inverse_q) {
    float radius = load_float(paint, RADIAL_START_RADIUS);
    float growth = load_float(paint, RADIAL_GROWTH);
    float a = load_float(paint, RADIAL_SQUARE_TERM);
    Lane first = terms.c * inverse_q;
    Lane second = a == 0.0f ? first : q * reciprocal(a);
    Lane larger = lane_max(first, second);
    Lane t = lane_select(radius + larger * growth >= -1e-9f, larger, lane_min(first, second));
    LaneMask exists = lane_and(terms.discriminant >= -1e-20f, radius + t * growth >= -1e-9f);
    GradientPlace place = {t, lane_select(exists, lane_of(1.0f), lane_of(0.0f))};
    return place;
}

FUNCTION Lane extend_place(Lane place, uint extend) {
    Lane t = lane_clamp(place, -1e6f, 1e6f);
    t = lane_select(lane_abs(t) < 1e-20f, lane_of(0.0f), t);
    if (extend == EXTEND_REPEAT) {
        return t - lane_floor(t);
    }
    if (extend == EXTEND_REFLECT) {
        return lane_abs(t - 2.0f * lane_floor(0.5f * t + 0.5f));
    }
    return t;
}

FUNCTION Pixel gather_stop_color(Words stops, LaneInt stop) {
    Words colors = stops + STOP_COLOR;
    return pixel_of(lane_gather_float(colors, stop), lane_gather_float(colors + 1u, stop),
                    lane_gather_float(colors + 2u, stop), lane_gather_float(colors + 3u, stop));
}

// The way from one stop to the next.
STRUCT(Ramp) {
    Lane offset, inverse_width;
    Pixel start, end;
};

FUNCTION Pixel ramp_color(Ramp ramp, Lane t) {
    Lane share = lane_saturate((t - ramp.offset) * ramp.inverse_width);
    Pixel change = pixel_add(ramp.end, pixel_scale(ramp.start, lane_of(-1.0f)));
    return pixel_add(ramp.start, pixel_scale(change, share));
}

// Searches the stops themselves, so that any number of them and hard edges are exact.
// The last stop is stored twice, so every stop has one after it.
FUNCTION Pixel color_at(Words paint, Lane t) {
    Words stops = paint + GRADIENT_STOPS;
    LaneInt stop = lane_int_of(0);
    for (uint count = load_word(paint, GRADIENT_STOP_COUNT); count > 1u; count -= count >> 1u) {
        LaneInt probe = stop + to_int((count >> 1u) * STOP_WORDS);
        stop = lane_int_select(lane_gather_float(stops + STOP_OFFSET, probe) <= t, probe, stop);
    }
    Ramp ramp = {lane_gather_float(stops + STOP_OFFSET, stop),
                 lane_gather_float(stops + STOP_INVERSE_WIDTH, stop),
                 gather_stop_color(stops, stop), gather_stop_color(stops + STOP_WORDS, stop)};
    return ramp_color(ramp, t);
}

// Björn Ottosson's Oklab, with L, a and b in red, green and blue.
FUNCTION Pixel oklab_to_light(Pixel lab) {
    Lane l = lab.red + 0.39633778f * lab.green + 0.21580376f * lab.blue;
    Lane m = lab.red - 0.105561346f * lab.green - 0.06385417f * lab.blue;
    Lane s = lab.red - 0.08948418f * lab.green - 1.2914855f * lab.blue;
    l = l * l * l;
    m = m * m * m;
    s = s * s * s;
    return pixel_of(4.0767417f * l - 3.3077116f * m + 0.23096994f * s,
                    2.6097574f * m - 1.268438f * l - 0.34131938f * s,
                    1.7076147f * s - 0.0041960863f * l - 0.7034186f * m, lab.alpha);
}

// From a colour as it was interpolated to premultiplied sRGB.
FUNCTION Pixel finish_color(Pixel mixed, uint options) {
    uint space = options >> OPTION_METHOD_SHIFT & 3u;
    bool is_premultiplied = (options & OPTION_PREMULTIPLIED) != 0u;
    if (space == SPACE_SRGB) {
        return is_premultiplied ? mixed : scale_color(mixed, mixed.alpha);
    }
    Pixel color = is_premultiplied ? unpremultiply(mixed) : mixed;
    if (space == SPACE_OKLAB) {
        color = oklab_to_light(color);
    }
    color = pixel_of(encode_srgb(color.red), encode_srgb(color.green), encode_srgb(color.blue),
                     color.alpha);
    return scale_color(color, color.alpha);
}

// Adds less than half a level, from the R2 low-discrepancy sequence over the picture's pixels.
FUNCTION Pixel dither(Pixel color, LaneInt column, LaneInt row) {
    LaneBits phase = (lane_unsigned(column) * 49471u + lane_unsigned(row) * 37345u) & 0xffffu;
    Lane noise = (lane_from_int(lane_signed(phase)) - 32767.5f) * 5.9e-8f * color.alpha;
    return pixel_clamp(
        pixel_of(color.red + noise, color.green + noise, color.blue + noise, color.alpha));
}

FUNCTION GradientPlace gradient_place(Words paint, uint kind, Lane x, Lane y) {
    GradientPlace place = {x, lane_of(1.0f)};
    if (kind == PAINT_RADIAL) {
        RadialTerms terms = radial_terms(paint, x, y);
        Lane q = radial_q(terms);
        place = radial_place(paint, terms, q, lane_reciprocal(q));
    } else if (kind == PAINT_CONIC) {
        place.t = lane_turns(x, y) * load_float(paint, CONIC_SWEEPS_PER_TURN);
    }
    return place;
}

FUNCTION Pixel gradient_color(Words paint, uint kind, Lane x, Lane y) {
    GradientPlace place = gradient_place(paint, kind, x, y);
    uint options = load_word(paint, PAINT_OPTIONS);
    Pixel color = finish_color(color_at(paint, extend_place(place.t, options & 3u)), options);
    return pixel_scale(color, place.presence);
}

#endif
