// Transforms and bounds as records have them.
#ifndef SMALTI_SCENE_RECORD_TRANSFORM_H
#define SMALTI_SCENE_RECORD_TRANSFORM_H

#include "scene/geometry.h"
#include "scene/pair.h"
#include "shared/encoding.h"

_Static_assert(TRANSFORM_REMAINDER == TRANSFORM_ORIGIN + 2, "they are written together");

// Writes the translation of a transform record. Returns it as the record has it.
static inline DoublePair write_origin(uint32_t *record, DoublePair origin) {
    FloatQuad parts = quad_of_points(origin, origin - quad_widen(pair_narrow(origin)));
    memcpy(record + TRANSFORM_ORIGIN, &parts, sizeof parts);
    return quad_widen(parts) + quad_widen_high(parts);
}

// What matrix_float does to each, in the low half.
static inline FloatQuad matrix_floats(DoublePair pair) {
    const DoublePair most = {LARGEST_MATRIX_ENTRY, LARGEST_MATRIX_ENTRY};
    PairBits is_tiny = pair_abs(pair) < SMALLEST_MATRIX_ENTRY;
    return pair_narrow((DoublePair)((PairBits)pair_min(pair_max(-most, pair), most) & ~is_tiny));
}

// The first four words of a transform record.
static inline FloatQuad linear_words(const smalti_transform *transform) {
    return quad_join(matrix_floats(pair_at(&transform->a)), matrix_floats(pair_at(&transform->c)));
}

static inline smalti_transform widen_transform(FloatQuad linear, DoublePair origin) {
    DoublePair across = quad_widen(linear);
    DoublePair down = quad_widen_high(linear);
    return (smalti_transform){across[0], across[1], down[0], down[1], origin[0], origin[1]};
}

// Writes the TRANSFORM_WORDS of a record. Returns the transform as the record has it.
static inline smalti_transform write_transform(uint32_t *record,
                                               const smalti_transform *transform) {
    FloatQuad linear = linear_words(transform);
    memcpy(record, &linear, sizeof linear);
    return widen_transform(linear, write_origin(record, pair_at(&transform->e)));
}

static inline PairBits linear_difference(const smalti_transform *first,
                                         const smalti_transform *second) {
    return pair_difference(&first->a, &second->a) | pair_difference(&first->c, &second->c);
}

// An extent in two registers.
typedef struct {
    DoublePair low, high;
} CornerPairs;

static inline CornerPairs corners_of(const Extent *extent) {
    return (CornerPairs){pair_at(&extent->x0), pair_at(&extent->x1)};
}

static inline void set_extent(Extent *extent, CornerPairs corners) {
    memcpy(&extent->x0, &corners.low, sizeof corners.low);
    memcpy(&extent->x1, &corners.high, sizeof corners.high);
}

static inline CornerPairs corners_union(CornerPairs a, CornerPairs b) {
    return (CornerPairs){pair_min(a.low, b.low), pair_max(a.high, b.high)};
}

// The same as extent_magnitude.
static inline double corners_magnitude(CornerPairs corners) {
    DoublePair reach = pair_max(-corners.low, corners.high);
    return MAX(reach[0], reach[1]);
}

// The bounds of a stored path's points.
static inline CornerPairs stored_hull(const uint32_t *record) {
    FloatQuad hull = quad_at(record + PATH_BOUNDS);
    return (CornerPairs){quad_widen(hull), quad_widen_high(hull)};
}

// The bounds of a finite hull under the map's linear part.
static inline CornerPairs turn_hull(const smalti_transform *map, CornerPairs hull) {
    DoublePair left = pair_at(&map->a) * hull.low[0];
    DoublePair right = pair_at(&map->a) * hull.high[0];
    DoublePair top = pair_at(&map->c) * hull.low[1];
    DoublePair bottom = pair_at(&map->c) * hull.high[1];
    return (CornerPairs){pair_min(left, right) + pair_min(top, bottom),
                         pair_max(left, right) + pair_max(top, bottom)};
}

static inline CornerPairs move_corners(CornerPairs corners, DoublePair shift) {
    return (CornerPairs){corners.low + shift, corners.high + shift};
}

#endif
