// Places along a path.
#include <smalti/path_query.h>

#include "base/error.h"
#include "base/float_mode.h"
#include "scene/path_measure.h"

typedef struct {
    Cubic cubic;
    double start, length;
} Segment;

struct smalti_ruler {
    ARRAY(Segment) segments;
    double length;
};

static smalti_status measure(smalti_ruler *ruler, const smalti_path *path,
                             const smalti_transform *transform) {
    TRY(smalti_path_status(path));
    if (transform && !transform_is_finite(transform)) {
        return SMALTI_ERROR_ARGUMENT;
    }
    CubicReader reader = {.path = path, .transform = transform};
    Cubic cubic;
    while (read_cubic(&reader, &cubic)) {
        Segment segment = {cubic, ruler->length, cubic_length(&cubic)};
        if (segment.length > 0 && !ARRAY_PUSH(&ruler->segments, segment)) {
            return SMALTI_ERROR_MEMORY;
        }
        ruler->length += segment.length;
    }
    return isfinite(ruler->length) ? SMALTI_OK : SMALTI_ERROR_ARGUMENT;
}

smalti_ruler *smalti_ruler_create(const smalti_path *path, const smalti_transform *transform,
                                  smalti_error *error) {
    USE_DEFAULT_FLOAT_MODE();
    smalti_ruler *ruler = calloc(1, sizeof *ruler);
    smalti_status status = ruler && path ? measure(ruler, path, transform) : SMALTI_ERROR_MEMORY;
    if (status != SMALTI_OK) {
        describe_error(error, status, "a path cannot be measured: %s", smalti_status_text(status));
        smalti_ruler_destroy(ruler);
        return NULL;
    }
    return ruler;
}

void smalti_ruler_destroy(smalti_ruler *ruler) {
    if (ruler) {
        ARRAY_FREE(&ruler->segments);
    }
    free(ruler);
}

double smalti_ruler_length(const smalti_ruler *ruler) {
    return ruler ? ruler->length : 0;
}

// A vertex belongs to the segment that leaves it.
static const Segment *segment_at(const smalti_ruler *ruler, double distance) {
    size_t low = 0;
    size_t high = ruler->segments.count;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        bool has_begun = ruler->segments.items[middle].start <= distance;
        low = has_begun ? middle : low;
        high = has_begun ? high : middle;
    }
    return &ruler->segments.items[low];
}

static smalti_transform frame_on(const Segment *segment, double distance) {
    const smalti_point *points = segment->cubic.points;
    double along = clamp_double(distance - segment->start, 0, segment->length);
    smalti_point tangent = {(points[3].x - points[0].x) / segment->length,
                            (points[3].y - points[0].y) / segment->length};
    smalti_point offset = {along * tangent.x, along * tangent.y};
    if (!segment->cubic.is_line) {
        double size = cubic_size(&segment->cubic);
        Curve curve = unit_curve(&segment->cubic, size);
        float t = curve_parameter(curve, (float)(along / size), (float)(segment->length / size));
        Vec point = curve_point(curve, t);
        Vec heading = vec_unit(curve_heading(curve, t));
        offset = (smalti_point){(double)point.x * size, (double)point.y * size};
        tangent = (smalti_point){(double)heading.x, (double)heading.y};
    }
    return (smalti_transform){tangent.x,
                              tangent.y,
                              -tangent.y,
                              tangent.x,
                              points[0].x + offset.x,
                              points[0].y + offset.y};
}

bool smalti_ruler_frame(const smalti_ruler *ruler, double distance, smalti_transform *frame) {
    USE_DEFAULT_FLOAT_MODE();
    double length = smalti_ruler_length(ruler);
    if (!(length > 0 && distance >= 0 && distance <= length)) {
        return false;
    }
    *frame = frame_on(segment_at(ruler, distance), distance);
    return true;
}

bool smalti_ruler_point(const smalti_ruler *ruler, double distance, smalti_point *point,
                        smalti_point *tangent) {
    smalti_transform frame;
    if (isnan(distance) ||
        !smalti_ruler_frame(ruler, clamp_double(distance, 0, smalti_ruler_length(ruler)), &frame)) {
        return false;
    }
    if (point) {
        *point = (smalti_point){frame.e, frame.f};
    }
    if (tangent) {
        *tangent = (smalti_point){frame.a, frame.b};
    }
    return true;
}
