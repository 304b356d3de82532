// A path's segments, tight bounds and length.
#include "scene/path_measure.h"

#include "base/elementary.h"
#include "base/float_mode.h"

_Static_assert((int)SMALTI_SEGMENT_CUBIC == VERB_CUBIC && (int)SMALTI_SEGMENT_CLOSE == VERB_CLOSE,
               "verbs are given out as they are stored");

// The indices that a cursor holds.
enum {
    NEXT_VERB,
    NEXT_POINT,
    SUBPATH_POINT
};

bool smalti_path_next_segment(const smalti_path *path, smalti_path_cursor *cursor,
                              smalti_segment *segment) {
    size_t *state = cursor->state;
    if (!path || state[NEXT_VERB] >= path->verbs.count) {
        return false;
    }
    Verb verb = path->verbs.items[state[NEXT_VERB]++];
    size_t first = state[NEXT_POINT];
    state[NEXT_POINT] += verb_point_count(verb);
    // The path may have been cleared and refilled under the cursor.
    if (state[NEXT_POINT] > path->points.count) {
        return false;
    }
    state[SUBPATH_POINT] = verb == VERB_MOVE ? first : state[SUBPATH_POINT];
    const smalti_point *points = path->points.items;
    smalti_point start = points[verb == VERB_MOVE ? first : first - 1];
    smalti_point end = points[verb == VERB_CLOSE ? state[SUBPATH_POINT] : state[NEXT_POINT] - 1];
    *segment = (smalti_segment){(smalti_segment_kind)verb, start, start, end, end};
    if (verb == VERB_QUAD || verb == VERB_CUBIC) {
        segment->first_control = points[first];
        segment->second_control = points[state[NEXT_POINT] - 2];
    }
    return true;
}

static smalti_point two_thirds_towards(smalti_point from, smalti_point to) {
    return (smalti_point){(from.x + 2 * to.x) / 3, (from.y + 2 * to.y) / 3};
}

Cubic raise_segment(const smalti_segment *segment, const smalti_transform *transform) {
    bool is_quad = segment->kind == SMALTI_SEGMENT_QUAD;
    Cubic cubic = {{segment->start, segment->first_control, segment->second_control, segment->end},
                   !is_quad && segment->kind != SMALTI_SEGMENT_CUBIC};
    if (is_quad) {
        cubic.points[1] = two_thirds_towards(segment->start, segment->first_control);
        cubic.points[2] = two_thirds_towards(segment->end, segment->first_control);
    }
    for (size_t i = 0; transform && i < COUNT_OF(cubic.points); i++) {
        cubic.points[i] = transform_point(transform, cubic.points[i]);
    }
    return cubic;
}

bool read_cubic(CubicReader *reader, Cubic *cubic) {
    smalti_segment segment;
    while (smalti_path_next_segment(reader->path, &reader->cursor, &segment)) {
        if (segment.kind != SMALTI_SEGMENT_MOVE) {
            *cubic = raise_segment(&segment, reader->transform);
            return true;
        }
    }
    return false;
}

// Widens a range to hold one coordinate of a cubic, at its ends and where its derivative is zero.
static void include_axis(double p0, double p1, double p2, double p3, double *low, double *high) {
    double a = p3 - p0 + 3 * (p1 - p2);
    double b = p0 - 2 * p1 + p2;
    double c = p1 - p0;
    double q = -(b + copysign(sqrt(fmax(b * b - a * c, 0)), b));
    const double places[] = {0, 1, a == 0 ? 0 : q / a, q == 0 ? 0 : c / q};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        double t = clamp_double(places[i], 0, 1);
        double value = t == 1 ? p3 : p0 + t * (3 * c + t * (3 * b + t * a));
        *low = fmin(*low, value);
        *high = fmax(*high, value);
    }
}

bool smalti_path_bounds(const smalti_path *path, const smalti_transform *transform,
                        smalti_rect *bounds) {
    USE_DEFAULT_FLOAT_MODE();
    Extent extent = EMPTY_EXTENT;
    CubicReader reader = {.path = path, .transform = transform};
    Cubic cubic;
    while (read_cubic(&reader, &cubic)) {
        const smalti_point *p = cubic.points;
        if (cubic.is_line) {
            extent = extent_with(extent_with(extent, p[0]), p[3]);
        } else {
            include_axis(p[0].x, p[1].x, p[2].x, p[3].x, &extent.x0, &extent.x1);
            include_axis(p[0].y, p[1].y, p[2].y, p[3].y, &extent.y0, &extent.y1);
        }
    }
    if (extent_is_empty(extent)) {
        return false;
    }
    *bounds = extent_rect(extent);
    return true;
}

double cubic_size(const Cubic *cubic) {
    const smalti_point *p = cubic->points;
    double size = 0;
    for (size_t i = 1; i < COUNT_OF(cubic->points); i++) {
        size = fmax(size, length_of(p[i].x - p[0].x, p[i].y - p[0].y));
    }
    return size;
}

Curve unit_curve(const Cubic *cubic, double size) {
    const smalti_point *p = cubic->points;
    Vec scaled[4];
    for (size_t i = 0; i < COUNT_OF(scaled); i++) {
        scaled[i] = vec_of((float)((p[i].x - p[0].x) / size), (float)((p[i].y - p[0].y) / size));
    }
    return (Curve){scaled[0], scaled[1], scaled[2], scaled[3], cubic->is_line};
}

double cubic_length(const Cubic *cubic) {
    double size = cubic_size(cubic);
    if (cubic->is_line || size == 0) {
        return size;
    }
    return size * (double)curve_length(unit_curve(cubic, size));
}

double smalti_path_length(const smalti_path *path) {
    USE_DEFAULT_FLOAT_MODE();
    double length = 0;
    CubicReader reader = {.path = path};
    Cubic cubic;
    while (read_cubic(&reader, &cubic)) {
        length += cubic_length(&cubic);
    }
    return length;
}
