// The vectors and curves of shared/vector.h and shared/curve.h, one to a lane. Each function does
// the same operations as its namesake there, in the same order, and so gives the same bits.
#ifndef SMALTI_CPU_LANE_CURVES_H
#define SMALTI_CPU_LANE_CURVES_H

#include "cpu/lanes.h"
#include "shared/curve.h"
#include "shared/placement.h"

typedef struct {
    Lane x, y;
} Vecs;

typedef struct {
    Vecs p0, p1, p2, p3;
} Cubics;

static inline Vec vec_in_lane(const Vecs *vecs, int lane) {
    return vec_of(vecs->x[lane], vecs->y[lane]);
}

static inline Vecs vecs_select(LaneMask mask, Vecs yes, Vecs no) {
    return (Vecs){lane_select(mask, yes.x, no.x), lane_select(mask, yes.y, no.y)};
}

static inline Vecs vecs_add(Vecs a, Vecs b) {
    return (Vecs){a.x + b.x, a.y + b.y};
}

static inline Vecs vecs_subtract(Vecs a, Vecs b) {
    return (Vecs){a.x - b.x, a.y - b.y};
}

static inline Vecs vecs_scale(Vecs v, Lane factor) {
    return (Vecs){v.x * factor, v.y * factor};
}

static inline Vecs vecs_negate(Vecs v) {
    return (Vecs){-v.x, -v.y};
}

static inline Vecs vecs_clockwise(Vecs v) {
    return (Vecs){-v.y, v.x};
}

static inline Lane vecs_dot(Vecs a, Vecs b) {
    return a.x * b.x + a.y * b.y;
}

static inline Lane vecs_cross(Vecs a, Vecs b) {
    return a.x * b.y - a.y * b.x;
}

static inline Vecs vecs_min(Vecs a, Vecs b) {
    return (Vecs){lane_min(a.x, b.x), lane_min(a.y, b.y)};
}

static inline Vecs vecs_max(Vecs a, Vecs b) {
    return (Vecs){lane_max(a.x, b.x), lane_max(a.y, b.y)};
}

static inline Lane vecs_extent(Vecs v) {
    return lane_max(lane_abs(v.x), lane_abs(v.y));
}

static inline Vecs vecs_unit(Vecs v) {
    Lane extent = vecs_extent(v);
    Vecs near_unit = vecs_scale(v, lane_from_bits(0x7f000000u - (lane_bits(extent) & 0x7f800000u)));
    return vecs_select(extent < NEGLIGIBLE, (Vecs){lane_of(1.0f), lane_of(0.0f)},
                       vecs_scale(near_unit, lane_inverse_root(vecs_dot(near_unit, near_unit))));
}

static inline Lane vecs_length(Vecs v) {
    return lane_abs(vecs_dot(v, vecs_unit(v)));
}

static inline Vecs map_vectors(const Affine *map, Vecs v) {
    return (Vecs){map->a * v.x + map->c * v.y, map->b * v.x + map->d * v.y};
}

static inline Vecs map_points(const Affine *map, Vecs points) {
    return vecs_add(map_vectors(map, points), (Vecs){lane_of(map->e), lane_of(map->f)});
}

typedef struct {
    Vecs low, high;
} Hulls;

static inline Hulls cubic_hulls(const Cubics *cubics) {
    return (Hulls){vecs_min(vecs_min(cubics->p0, cubics->p1), vecs_min(cubics->p2, cubics->p3)),
                   vecs_max(vecs_max(cubics->p0, cubics->p1), vecs_max(cubics->p2, cubics->p3))};
}

static inline Vecs map_ranges(float p, float q, float r, Hulls hulls) {
    Vecs from_x = {hulls.low.x * p, hulls.high.x * p};
    Vecs from_y = {hulls.low.y * q, hulls.high.y * q};
    Lane rounding = (vecs_extent(from_x) + vecs_extent(from_y) + float_abs(r)) * 2e-6f;
    return (Vecs){lane_min(from_x.x, from_x.y) + lane_min(from_y.x, from_y.y) + r - rounding,
                  lane_max(from_x.x, from_x.y) + lane_max(from_y.x, from_y.y) + r + rounding};
}

// The tests of segment_pieces.
typedef struct {
    LaneMask is_unseen, is_left;
} Culling;

static inline Culling cull_hulls(const Shape *shape, Hulls hulls) {
    Bounds box = box_bounds(shape->box);
    Vecs x = map_ranges(shape->map.a, shape->map.c, shape->map.e, hulls);
    Vecs y = map_ranges(shape->map.b, shape->map.d, shape->map.f, hulls);
    return (Culling){(y.y + shape->reach < box.low.y) | (y.x - shape->reach > box.high.y) |
                         (x.x - shape->reach > box.high.x),
                     x.y + shape->reach < box.low.x};
}

static inline Vecs vecs_between(Vecs start, Vecs end, Lane t) {
    return vecs_add(start, vecs_scale(vecs_subtract(end, start), t));
}

static inline Vecs quadratic_points(Vecs first, Vecs second, Vecs third, Lane t) {
    return vecs_between(vecs_between(first, second, t), vecs_between(second, third, t), t);
}

static inline Vecs cubic_points(const Cubics *cubics, Lane t) {
    return vecs_select(t >= 1.0f, cubics->p3,
                       quadratic_points(vecs_between(cubics->p0, cubics->p1, t),
                                        vecs_between(cubics->p1, cubics->p2, t),
                                        vecs_between(cubics->p2, cubics->p3, t), t));
}

static inline Vecs cubic_velocities(const Cubics *cubics, Lane t) {
    return quadratic_points(vecs_subtract(cubics->p1, cubics->p0),
                            vecs_subtract(cubics->p2, cubics->p1),
                            vecs_subtract(cubics->p3, cubics->p2), t);
}

static inline Lane cubic_noise(const Cubics *cubics) {
    Hulls hulls = cubic_hulls(cubics);
    return vecs_extent(vecs_subtract(hulls.high, hulls.low)) * 1e-3f + NEGLIGIBLE;
}

static inline Vecs first_clear_vectors(Vecs first, Vecs second, Vecs third, Lane noise) {
    return vecs_select(vecs_extent(first) > noise, first,
                       vecs_select(vecs_extent(second) > noise, second, third));
}

static inline Vecs cubic_start_headings(const Cubics *cubics, Lane noise) {
    return first_clear_vectors(vecs_subtract(cubics->p1, cubics->p0),
                               vecs_subtract(cubics->p2, cubics->p0),
                               vecs_subtract(cubics->p3, cubics->p0), noise);
}

static inline Vecs cubic_end_headings(const Cubics *cubics, Lane noise) {
    return first_clear_vectors(vecs_subtract(cubics->p3, cubics->p2),
                               vecs_subtract(cubics->p3, cubics->p1),
                               vecs_subtract(cubics->p3, cubics->p0), noise);
}

static inline LaneInt cubic_piece_counts(const Cubics *cubics, const Affine *map, float flatness) {
    Vecs middle = vecs_subtract(cubics->p2, cubics->p1);
    Vecs early = map_vectors(map, vecs_subtract(middle, vecs_subtract(cubics->p1, cubics->p0)));
    Vecs late = map_vectors(map, vecs_subtract(vecs_subtract(cubics->p3, cubics->p2), middle));
    Lane bend = lane_min(lane_max(vecs_length(early), vecs_length(late)), lane_of(1e12f));
    Lane count = lane_square_root(0.75f * bend * reciprocal(flatness));
    return -lane_floor_to_int(-lane_clamp(count, 1.0f, MOST_CURVE_PIECES));
}

// As step_boundary from 0 to 1, at both ends of a piece.
typedef struct {
    Lane start, end;
} Intervals;

static inline Intervals piece_intervals(LaneInt piece, LaneInt count) {
    Lane step = lane_reciprocal(lane_from_int(count));
    return (Intervals){lane_from_int(piece) * step, lane_select(piece + 1 == count, lane_of(1.0f),
                                                                lane_from_int(piece + 1) * step)};
}

#endif
