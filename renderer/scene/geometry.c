#include "scene/geometry.h"

#include "base/elementary.h"
#include "base/float_mode.h"
#include "scene/pair.h"

smalti_transform smalti_transform_identity(void) {
    return IDENTITY_TRANSFORM;
}

smalti_transform smalti_transform_translation(double x, double y) {
    return (smalti_transform){1, 0, 0, 1, x, y};
}

smalti_transform smalti_transform_scaling(double x, double y) {
    return (smalti_transform){x, 0, 0, y, 0, 0};
}

smalti_transform smalti_transform_rotation(double angle) {
    USE_DEFAULT_FLOAT_MODE();
    SineCosine turn = sine_cosine(angle);
    return (smalti_transform){turn.cosine, turn.sine, 0 - turn.sine, turn.cosine, 0, 0};
}

// A quarter turn gives the large finite slope that the nearest double to it has.
static double tangent(double angle) {
    SineCosine turn = sine_cosine(angle);
    return turn.sine / (turn.cosine == 0 ? 6.123233995736766e-17 : turn.cosine);
}

smalti_transform smalti_transform_skew(double x_angle, double y_angle) {
    USE_DEFAULT_FLOAT_MODE();
    return (smalti_transform){1, tangent(y_angle), tangent(x_angle), 1, 0, 0};
}

smalti_transform smalti_transform_multiply(smalti_transform outer, smalti_transform inner) {
    USE_DEFAULT_FLOAT_MODE();
    return transform_multiply(&outer, &inner);
}

bool transform_invert(const smalti_transform *map, smalti_transform *inverse) {
    double determinant = map->a * map->d - map->b * map->c;
    if (determinant == 0 || !isfinite(determinant)) {
        return false;
    }
    DoublePair across = (DoublePair){map->d, -map->b} / determinant;
    DoublePair down = (DoublePair){-map->c, map->a} / determinant;
    DoublePair origin = across * -map->e + down * -map->f + 0;
    // The origin is finite only if the rest is.
    if (!pair_is_near(origin, DBL_MAX)) {
        return false;
    }
    *inverse = (smalti_transform){across[0], across[1], down[0], down[1], origin[0], origin[1]};
    return true;
}

bool smalti_transform_invert(smalti_transform transform, smalti_transform *inverse) {
    USE_DEFAULT_FLOAT_MODE();
    return transform_invert(&transform, inverse);
}

smalti_point smalti_transform_point(smalti_transform transform, smalti_point point) {
    USE_DEFAULT_FLOAT_MODE();
    return transform_point(&transform, point);
}

Extent transform_extent(const smalti_transform *map, Extent extent) {
    Extent result = EMPTY_EXTENT;
    for (int corner = 0; corner < 4; corner++) {
        smalti_point point = {corner & 1 ? extent.x1 : extent.x0,
                              corner & 2 ? extent.y1 : extent.y0};
        result = extent_with(result, transform_point(map, point));
    }
    return result;
}

smalti_rect smalti_transform_rect(smalti_transform transform, smalti_rect rect) {
    USE_DEFAULT_FLOAT_MODE();
    Extent extent = {rect.x, rect.y, rect.x + rect.width, rect.y + rect.height};
    return extent_rect(transform_extent(&transform, extent));
}

Extent extent_clamp(Extent extent, Extent limit) {
    return (Extent){
        clamp_double(extent.x0, limit.x0, limit.x1), clamp_double(extent.y0, limit.y0, limit.y1),
        clamp_double(extent.x1, limit.x0, limit.x1), clamp_double(extent.y1, limit.y0, limit.y1)};
}
