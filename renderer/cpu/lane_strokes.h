// The common cases of shared/stroke.h, one to a lane, with the same bits: a piece of a curve that
// is one gentle step, and a line that is not far away.
#ifndef SMALTI_CPU_LANE_STROKES_H
#define SMALTI_CPU_LANE_STROKES_H

#include "cpu/edges.h"
#include "shared/outline.h"

typedef struct {
    Vecs center, heading;
} Stations;

typedef struct {
    Vecs left, right;
} Ribs;

// The stations at the ends of pieces, and whether the ribs across them are all of their sides.
typedef struct {
    Stations start, end;
    LaneMask is_plain;
} Stretches;

static inline Station station_in_lane(const Stations *stations, int lane) {
    return (Station){vec_in_lane(&stations->center, lane), vec_in_lane(&stations->heading, lane)};
}

static inline Vecs on_pen_axes(const Pen *pen, const Shape *shape, Vecs v) {
    return pen->in_pixels ? map_vectors(&shape->map, v) : v;
}

static inline Ribs ribs_of(const Pen *pen, Vecs center, Vecs left, Vecs right) {
    return (Ribs){vecs_add(center, map_vectors(&pen->nib, left)),
                  vecs_add(center, map_vectors(&pen->nib, right))};
}

static inline Ribs ribs_across(const Pen *pen, Stations stations) {
    Vecs right = vecs_clockwise(stations.heading);
    return ribs_of(pen, stations.center, vecs_negate(right), right);
}

static inline void emit_all_sides(const Pen *pen, Ribs start, Ribs end, LaneMask exists) {
    emit_edges(pen->sink, start.left, end.left, mask_bits(exists));
    emit_edges(pen->sink, end.right, start.right, mask_bits(exists));
}

static inline Stations cubic_stations(const Pen *pen, const Shape *shape, const Cubics *cubics,
                                      Lane t, Vecs heading) {
    return (Stations){map_points(&shape->map, cubic_points(cubics, t)),
                      vecs_unit(on_pen_axes(pen, shape, heading))};
}

static inline LaneMask steps_are_gentle(const Pen *pen, Vecs start, Vecs end, Vecs chord) {
    Vecs along = vecs_unit(chord);
    Lane sag = 1.0f - lane_min(vecs_dot(start, along), vecs_dot(end, along));
    Lane inner_loss = lane_abs(vecs_cross(vecs_subtract(end, start), along));
    return (0.7f + sag * reciprocal(pen->sag) <= 1.0f) & (sag <= pen->sag) &
           (inner_loss * pen->half_width <= vecs_dot(chord, along) + NEGLIGIBLE);
}

// A piece that ends at a cusp is not plain, and its stations mean nothing.
static inline Stretches cubic_stretches(const Pen *pen, const Shape *shape, const Cubics *cubics,
                                        Intervals t) {
    Lane noise = cubic_noise(cubics);
    Vecs early = cubic_velocities(cubics, t.start);
    Vecs late = cubic_velocities(cubics, t.end);
    LaneMask starts = t.start <= 0.0f;
    LaneMask ends = t.end >= 1.0f;
    Stations start =
        cubic_stations(pen, shape, cubics, t.start,
                       vecs_select(starts, cubic_start_headings(cubics, noise), early));
    Stations end = cubic_stations(pen, shape, cubics, t.end,
                                  vecs_select(ends, cubic_end_headings(cubics, noise), late));
    Vecs middle = vecs_scale(cubic_velocities(cubics, 0.5f * (t.start + t.end)), lane_of(4.0f));
    Vecs chord = vecs_scale(vecs_add(vecs_add(early, late), middle), 0.5f * (t.end - t.start));
    LaneMask is_clear =
        (starts | (vecs_extent(early) > noise)) & (ends | (vecs_extent(late) > noise));
    return (Stretches){start, end,
                       is_clear & steps_are_gentle(pen, start.heading, end.heading,
                                                   on_pen_axes(pen, shape, chord))};
}

// A line's direction and length, on the pen's axes.
typedef struct {
    Vecs heading;
    Lane length;
} Courses;

static inline Courses courses_of(Vecs chord) {
    Vecs heading = vecs_unit(chord);
    return (Courses){heading, vecs_dot(chord, heading)};
}

typedef struct {
    Vecs tip;
    LaneMask is_clockwise, outer_meets, inner_meets;
} Corners;

static inline LaneMask tips_are_within(Lane cosine, float limit) {
    return (1.0f + cosine) * limit * limit >= 2.0f;
}

static inline Corners corners_between(const Pen *pen, Courses in, Courses out, LaneMask exists) {
    Lane cosine = vecs_dot(in.heading, out.heading);
    Lane sine = vecs_cross(in.heading, out.heading);
    Lane room = 0.5f * lane_min(in.length, out.length);
    LaneMask is_clockwise = sine > -1e-20f;
    LaneMask outer_meets = tips_are_within(cosine, 1.0f + 0.25f * pen->sag);
    if (pen->join == JOIN_MITER || pen->join == JOIN_MITER_CLIP) {
        outer_meets |= tips_are_within(cosine, pen->miter_limit);
    }
    LaneMask inner_meets = (cosine > -0.99f) & (lane_abs(sine) * pen->half_width + NEGLIGIBLE <=
                                                room * lane_min(lane_of(1.0f), 1.0f + cosine));
    Vecs right = vecs_clockwise(vecs_add(in.heading, out.heading));
    return (Corners){vecs_scale(right, lane_reciprocal(1.0f + cosine)), is_clockwise,
                     outer_meets & exists, inner_meets & exists};
}

// The tips here are those on the right, whether that is the outside or not.
static inline Ribs corner_ribs(const Pen *pen, Stations stations, Corners corners) {
    Vecs own = vecs_clockwise(stations.heading);
    LaneMask left_meets =
        lane_int_select(corners.is_clockwise, corners.outer_meets, corners.inner_meets);
    LaneMask right_meets =
        lane_int_select(corners.is_clockwise, corners.inner_meets, corners.outer_meets);
    return ribs_of(pen, stations.center, vecs_negate(vecs_select(left_meets, corners.tip, own)),
                   vecs_select(right_meets, corners.tip, own));
}

#endif
