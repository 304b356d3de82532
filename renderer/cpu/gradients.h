// The colours of a gradient in a patch. Each step of shared/gradient.h goes over all columns before
// the next, since the processor can overlap short chains of arithmetic and not long ones.
#ifndef SMALTI_CPU_GRADIENTS_H
#define SMALTI_CPU_GRADIENTS_H

#include "cpu/patch.h"

typedef struct {
    Lane t[TILE_SIZE], presence[TILE_SIZE];
    float low, high; // The least and the greatest t.
    bool has_gaps;   // Otherwise `presence` may be unset.
} Places;

// It grows from a point inside its last circle, as most do, so every pixel has one place on it.
static inline bool is_focused(Words paint) {
    return load_float(paint, RADIAL_START_RADIUS) == 0.0f &&
           load_float(paint, RADIAL_SQUARE_TERM) < 0.0f;
}

// Whether points at these squared distances from the focus all lie well past the last circle.
static inline bool is_all_padding(Words paint, Lane squares) {
    float reach = load_float(paint, RADIAL_DISTANCE) + load_float(paint, RADIAL_GROWTH);
    return (paint[PAINT_OPTIONS] & 3) == EXTEND_PAD && !lane_any(squares < 1.01f * reach * reach);
}

static inline void choose_roots(Words paint, const RadialTerms *terms, const Lane *q,
                                const Lane *inverse_q, Patch patch, Places *places) {
    Lane presence = lane_of(1.0f);
    if (is_focused(paint)) {
        float inverse_a = reciprocal(load_float(paint, RADIAL_SQUARE_TERM));
        EACH_COLUMN(patch) {
            places->t[column] =
                lane_max(terms[column].c * inverse_q[column], q[column] * inverse_a);
        }
        return;
    }
    EACH_COLUMN(patch) {
        GradientPlace place = radial_place(paint, terms[column], q[column], inverse_q[column]);
        places->t[column] = place.t;
        places->presence[column] = place.presence;
        presence = lane_min(presence, place.presence);
    }
    places->has_gaps = lane_any(presence < 1.0f);
}

KERNEL void find_radial_places(Words restrict paint, const Affine *restrict map, Patch patch,
                               Places *restrict places) {
    RadialTerms terms[TILE_SIZE];
    Lane q[TILE_SIZE], inverse_q[TILE_SIZE];
    Lane nearest = lane_of(1e30f);
    EACH_COLUMN(patch) {
        PaintPoint point = patch_point(*map, patch, column);
        terms[column] = radial_terms(paint, point.x, point.y);
        nearest = lane_min(nearest, terms[column].c);
    }
    if (is_focused(paint) && is_all_padding(paint, nearest)) {
        EACH_COLUMN(patch) {
            places->t[column] = lane_of(2.0f);
        }
        return;
    }
    EACH_COLUMN(patch) {
        q[column] = radial_q(terms[column]);
    }
    EACH_COLUMN(patch) {
        inverse_q[column] = lane_reciprocal(q[column]);
    }
    choose_roots(paint, terms, q, inverse_q, patch, places);
}

ALWAYS_INLINE void find_whole_places(const Brush *brush, uint kind, Patch patch, Places *places) {
    Affine map = brush->map;
    EACH_COLUMN(patch) {
        PaintPoint point = patch_point(map, patch, column);
        places->t[column] = gradient_place(brush->paint, kind, point.x, point.y).t;
    }
}

static inline void find_places(const Brush *brush, Patch patch, Places *places) {
    places->has_gaps = false;
    if (brush->kind == PAINT_RADIAL) {
        find_radial_places(brush->paint, &brush->map, patch, places);
    } else if (brush->kind == PAINT_LINEAR) {
        find_whole_places(brush, PAINT_LINEAR, patch, places);
    } else {
        find_whole_places(brush, PAINT_CONIC, patch, places);
    }
    uint extend = brush->paint[PAINT_OPTIONS] & 3;
    Lane low = lane_of(1e6f);
    Lane high = lane_of(-1e6f);
    EACH_COLUMN(patch) {
        Lane t = places->t[column] = extend_place(places->t[column], extend);
        low = lane_min(low, t);
        high = lane_max(high, t);
    }
    places->low = lowest_lane(low);
    places->high = -lowest_lane(-high);
}

// The last stop at or before `t`, or the first of all.
static inline Words stop_before(Words paint, float t) {
    Words stop = paint + GRADIENT_STOPS;
    for (uint count = paint[GRADIENT_STOP_COUNT]; count > 1; count -= count / 2) {
        Words probe = stop + count / 2 * STOP_WORDS;
        stop = load_float(probe, STOP_OFFSET) <= t ? probe : stop;
    }
    return stop;
}

static inline Ramp load_ramp(Words stop) {
    return (Ramp){lane_of(load_float(stop, STOP_OFFSET)),
                  lane_of(load_float(stop, STOP_INVERSE_WIDTH)), load_color(stop + STOP_COLOR),
                  load_color(stop + STOP_WORDS + STOP_COLOR)};
}

static inline Pixel pixel_select(LaneMask mask, Pixel yes, Pixel no) {
    return pixel_of(lane_select(mask, yes.red, no.red), lane_select(mask, yes.green, no.green),
                    lane_select(mask, yes.blue, no.blue), lane_select(mask, yes.alpha, no.alpha));
}

// A patch mostly lies on one ramp or two, so each in turn costs less than a search in every lane.
// The colours are finished as `options` say.
ALWAYS_INLINE void mix_ramps(Words stop, Words last, uint options, Patch patch,
                             const Places *restrict places, Colors *restrict colors) {
    Ramp ramp = load_ramp(stop);
    EACH_COLUMN(patch) {
        colors->columns[column] = finish_color(ramp_color(ramp, places->t[column]), options);
    }
    while (stop < last) {
        stop += STOP_WORDS;
        ramp = load_ramp(stop);
        EACH_COLUMN(patch) {
            Lane t = places->t[column];
            colors->columns[column] =
                pixel_select(ramp.offset <= t, finish_color(ramp_color(ramp, t), options),
                             colors->columns[column]);
        }
    }
}

// Makes the colours flat, and narrows the patch to match, if all lie where the gradient is even.
static inline void mix_stops(Words paint, Patch *patch, Places *places, Colors *colors) {
    enum {
        MOST_RAMPS_IN_TURN = 8
    };
    uint options = paint[PAINT_OPTIONS];
    Words stop = stop_before(paint, places->low);
    Words last = stop_before(paint, places->high);
    if (stop == last && !places->has_gaps &&
        (stop[STOP_INVERSE_WIDTH] == 0 || places->high <= load_float(stop, STOP_OFFSET))) {
        places->t[0] = places->t[patch->first];
        flatten_patch(patch, colors);
    }
    if (last - stop >= MOST_RAMPS_IN_TURN * STOP_WORDS || options >> OPTION_METHOD_SHIFT & 3) {
        EACH_COLUMN(*patch) {
            colors->columns[column] = finish_color(color_at(paint, places->t[column]), options);
        }
    } else if (options & OPTION_PREMULTIPLIED) {
        mix_ramps(stop, last, OPTION_PREMULTIPLIED, *patch, places, colors);
    } else {
        mix_ramps(stop, last, 0, *patch, places, colors);
    }
}

KERNEL void shade_gradient(const Brush *restrict brush, Patch patch, Colors *restrict colors) {
    Places places;
    colors->mask = VARIED;
    if (brush->kind == PAINT_LINEAR && brush->map.a == 0.0f) {
        flatten_patch(&patch, colors);
    }
    find_places(brush, patch, &places);
    mix_stops(brush->paint, &patch, &places, colors);
    if (places.has_gaps) {
        EACH_COLUMN(patch) {
            colors->columns[column] = pixel_scale(colors->columns[column], places.presence[column]);
        }
    }
    fade_patch(brush->paint, patch, colors);
}

#endif
