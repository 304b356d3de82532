// Hit tests. Each moves the point to the origin, and sums the edges that cross the x axis at or to
// the left of it.
#include "base/float_mode.h"
#include "path/trace.h"
#include "scene/path_measure.h"

// A stroke is tested to a fraction of a pixel, kept between two shares of its width.
#define HIT_TOLERANCE 0.025
#define FINEST_SHARE 1e-4
#define COARSEST_SHARE 3e-3

enum {
    MOST_HALVINGS = 52
};

static int edge_winding(smalti_point from, smalti_point to) {
    if ((from.y > 0) == (to.y > 0)) {
        return 0;
    }
    int direction = to.y > 0 ? 1 : -1;
    return (from.x * to.y - from.y * to.x) * direction <= 0 ? direction : 0;
}

// Whether the hull lies on one side of an axis, so that the curve winds as its chord does.
static bool avoids_origin(const Cubic *cubic) {
    size_t right = 0;
    size_t below = 0;
    for (size_t i = 0; i < COUNT_OF(cubic->points); i++) {
        right += cubic->points[i].x > 0;
        below += cubic->points[i].y > 0;
    }
    return right % COUNT_OF(cubic->points) == 0 || below % COUNT_OF(cubic->points) == 0;
}

static int cubic_winding(Cubic cubic, int halvings) {
    smalti_point *p = cubic.points;
    if (cubic.is_line || halvings == MOST_HALVINGS || avoids_origin(&cubic)) {
        return edge_winding(p[0], p[3]);
    }
    // De Casteljau's construction, in place, leaves the second half.
    Cubic first = cubic;
    for (size_t level = 1; level < COUNT_OF(cubic.points); level++) {
        for (size_t i = 0; i + level < COUNT_OF(cubic.points); i++) {
            p[i] = (smalti_point){(p[i].x + p[i + 1].x) / 2, (p[i].y + p[i + 1].y) / 2};
        }
        first.points[level] = p[0];
    }
    return cubic_winding(first, halvings + 1) + cubic_winding(cubic, halvings + 1);
}

bool smalti_path_fill_contains(const smalti_path *path, smalti_fill_rule rule,
                               const smalti_transform *transform, smalti_point point) {
    USE_DEFAULT_FLOAT_MODE();
    if (smalti_path_status(path) != SMALTI_OK || (transform && !transform_is_finite(transform)) ||
        !point_is_finite(point)) {
        return false;
    }
    int64_t winding = 0;
    smalti_point start = {0, 0};
    smalti_point end = start;
    smalti_path_cursor cursor = {0};
    smalti_segment segment;
    while (smalti_path_next_segment(path, &cursor, &segment)) {
        Cubic cubic = raise_segment(&segment, transform);
        for (size_t i = 0; i < COUNT_OF(cubic.points); i++) {
            cubic.points[i].x -= point.x;
            cubic.points[i].y -= point.y;
        }
        if (segment.kind == SMALTI_SEGMENT_MOVE) {
            winding += edge_winding(end, start);
            start = cubic.points[0];
        }
        winding += cubic_winding(cubic, 0);
        end = cubic.points[3];
    }
    winding += edge_winding(end, start);
    return (rule == SMALTI_FILL_EVEN_ODD ? winding % 2 : winding) != 0;
}

static bool add_winding(void *context, smalti_point from, smalti_point to) {
    *(int64_t *)context += edge_winding(from, to);
    return true;
}

bool smalti_path_stroke_contains(const smalti_path *path, double width, const smalti_stroke *stroke,
                                 const smalti_transform *transform, smalti_point point,
                                 smalti_error *error) {
    USE_DEFAULT_FLOAT_MODE();
    Stroke whole = {path, width, stroke, transform};
    int64_t winding = 0;
    double breadth = stroke_breadth(&whole);
    double tolerance =
        clamp_double(HIT_TOLERANCE, breadth * FINEST_SHARE, breadth * COARSEST_SHARE);
    Trace trace = {point, tolerance, true, add_winding, &winding};
    return point_is_finite(point) && trace_stroke(&whole, &trace, error) == SMALTI_OK &&
           winding != 0;
}
