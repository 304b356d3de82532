// Geometry in doubles that the public API does not offer.
#ifndef SMALTI_SCENE_GEOMETRY_H
#define SMALTI_SCENE_GEOMETRY_H

#include <smalti/geometry.h>

#include <math.h>

#include "base/array.h"

// Coordinates and lengths are stored as floats, with room left for sums and differences.
#define LARGEST_COORDINATE 1e35

#define SMALLEST_MATRIX_ENTRY 1e-18
#define LARGEST_MATRIX_ENTRY 1e18

typedef struct {
    double x0, y0, x1, y1;
} Extent;

#define EMPTY_EXTENT ((Extent){HUGE_VAL, HUGE_VAL, -HUGE_VAL, -HUGE_VAL})
#define IDENTITY_TRANSFORM ((smalti_transform){1, 0, 0, 1, 0, 0})
#define ENDLESS_EXTENT ((Extent){-HUGE_VAL, -HUGE_VAL, HUGE_VAL, HUGE_VAL})

static inline double clamp_double(double value, double low, double high) {
    return value < low ? low : MIN(value, high);
}

static inline bool extent_is_empty(Extent extent) {
    return extent.x0 > extent.x1;
}

static inline Extent extent_union(Extent a, Extent b) {
    return (Extent){MIN(a.x0, b.x0), MIN(a.y0, b.y0), MAX(a.x1, b.x1), MAX(a.y1, b.y1)};
}

static inline Extent extent_with(Extent extent, smalti_point point) {
    return extent_union(extent, (Extent){point.x, point.y, point.x, point.y});
}

static inline Extent extent_grow(Extent extent, double margin) {
    return (Extent){extent.x0 - margin, extent.y0 - margin, extent.x1 + margin, extent.y1 + margin};
}

// The largest distance of a side from its axis.
static inline double extent_magnitude(Extent extent) {
    return MAX(MAX(-extent.x0, extent.x1), MAX(-extent.y0, extent.y1));
}

static inline smalti_rect extent_rect(Extent extent) {
    return (smalti_rect){extent.x0, extent.y0, extent.x1 - extent.x0, extent.y1 - extent.y0};
}

static inline smalti_point transform_point(const smalti_transform *map, smalti_point point) {
    return (smalti_point){map->a * point.x + map->c * point.y + map->e,
                          map->b * point.x + map->d * point.y + map->f};
}

static inline smalti_transform transform_multiply(const smalti_transform *outer,
                                                  const smalti_transform *inner) {
    smalti_point origin = transform_point(outer, (smalti_point){inner->e, inner->f});
    return (smalti_transform){outer->a * inner->a + outer->c * inner->b,
                              outer->b * inner->a + outer->d * inner->b,
                              outer->a * inner->c + outer->c * inner->d,
                              outer->b * inner->c + outer->d * inner->d,
                              origin.x,
                              origin.y};
}

static inline bool transform_is_upright(const smalti_transform *map) {
    return map->b == 0 && map->c == 0 && map->a > 0 && map->d > 0;
}

static inline bool transform_is_flat(const smalti_transform *map) {
    return map->a * map->d == map->b * map->c;
}

static inline bool transform_is_finite(const smalti_transform *map) {
    return isfinite(map->a) && isfinite(map->b) && isfinite(map->c) && isfinite(map->d) &&
           isfinite(map->e) && isfinite(map->f);
}

// No vector's largest coordinate is multiplied by more than this.
static inline double transform_gain(const smalti_transform *map) {
    return MAX(fabs(map->a) + fabs(map->c), fabs(map->b) + fabs(map->d));
}

static inline bool point_is_finite(smalti_point point) {
    return isfinite(point.x) && isfinite(point.y);
}

// smalti_transform_invert, in the default floating-point mode.
bool transform_invert(const smalti_transform *map, smalti_transform *inverse);

// The part of `extent` within `limit`; where they are apart, the nearest point or side of `limit`.
Extent extent_clamp(Extent extent, Extent limit);
Extent transform_extent(const smalti_transform *map, Extent extent);

// A float for a matrix entry, whose products with others neither overflow nor are denormal.
static inline float matrix_float(double value) {
    return fabs(value) < SMALLEST_MATRIX_ENTRY
               ? 0
               : (float)clamp_double(value, -LARGEST_MATRIX_ENTRY, LARGEST_MATRIX_ENTRY);
}

// Whether an axis that matrix_float makes zero moves a point of this magnitude by over a unit.
static inline bool matrix_floats_lose(const smalti_transform *map, double magnitude) {
    if (magnitude < 1 / SMALLEST_MATRIX_ENTRY) {
        return false;
    }
    double least_axis = MIN(MAX(fabs(map->a), fabs(map->b)), MAX(fabs(map->c), fabs(map->d)));
    return matrix_float(least_axis) == 0 && least_axis * magnitude > 1;
}

#endif
