// A stroke's bounds, and its outline as a path.
#include "base/error.h"
#include "base/float_mode.h"
#include "path/polygons.h"
#include "path/trace.h"

#define BOUNDS_TOLERANCE 2e-5

// An outline nearer to the origin than this is measured from there, as the one that is drawn is.
#define FAR_FROM_ORIGIN 8192.0

// The middle of an extent that is not finite is the origin: the encoder then names the fault.
static smalti_point middle_of(Extent extent) {
    smalti_point middle = {(extent.x0 + extent.x1) / 2, (extent.y0 + extent.y1) / 2};
    return point_is_finite(middle) ? middle : (smalti_point){0, 0};
}

static bool widen_extent(void *context, smalti_point from, smalti_point to) {
    Extent *extent = context;
    *extent = extent_with(extent_with(*extent, from), to);
    return true;
}

bool smalti_path_stroke_bounds(const smalti_path *path, double width, const smalti_stroke *stroke,
                               const smalti_transform *transform, smalti_rect *bounds,
                               smalti_error *error) {
    USE_DEFAULT_FLOAT_MODE();
    Stroke whole = {path, width, stroke, transform};
    Extent hull = stroke_hull(&whole);
    double size = fmax(hull.x1 - hull.x0, hull.y1 - hull.y0) + stroke_breadth(&whole);
    Extent extent = EMPTY_EXTENT;
    Trace trace = {middle_of(hull), size * BOUNDS_TOLERANCE, false, widen_extent, &extent};
    if (trace_stroke(&whole, &trace, error) != SMALTI_OK || extent_is_empty(extent)) {
        return false;
    }
    *bounds = extent_rect(extent);
    bounds->x += trace.origin.x;
    bounds->y += trace.origin.y;
    return true;
}

typedef struct {
    Edges edges;
    smalti_status status;
    smalti_error *error;
} Collector;

static bool collect_edge(void *context, smalti_point from, smalti_point to) {
    Collector *collector = context;
    if (collector->edges.count == SMALTI_MAX_STROKE_LINES) {
        collector->status =
            FAIL(collector->error, SMALTI_ERROR_LIMIT,
                 "a stroke's outline is past the limit of %u lines", SMALTI_MAX_STROKE_LINES);
    } else if (!ARRAY_PUSH(&collector->edges, (Edge){from, to, .count = 1})) {
        collector->status = FAIL_MEMORY(collector->error);
    }
    return collector->status == SMALTI_OK;
}

static smalti_status add_outline(smalti_path *path, const Stroke *stroke, double tolerance,
                                 Collector *collector) {
    if (!(tolerance >= 0 && isfinite(tolerance)) || (path && path == stroke->path)) {
        return FAIL(collector->error, SMALTI_ERROR_ARGUMENT,
                    "an outline's tolerance is negative or not finite, or its two paths are one");
    }
    smalti_point middle = middle_of(stroke_hull(stroke));
    bool is_far = fmax(fabs(middle.x), fabs(middle.y)) > FAR_FROM_ORIGIN;
    Trace trace = {is_far ? middle : (smalti_point){0, 0},
                   tolerance > 0 ? tolerance : DRAWN_TOLERANCE, false, collect_edge, collector};
    TRY(trace_stroke(stroke, &trace, collector->error));
    TRY(collector->status);
    path_add_polygons(path, &collector->edges, trace.origin);
    return path_report(path, collector->error);
}

smalti_status smalti_path_append_stroke(smalti_path *path, const smalti_path *other, double width,
                                        const smalti_stroke *stroke,
                                        const smalti_transform *transform, double tolerance,
                                        smalti_error *error) {
    USE_DEFAULT_FLOAT_MODE();
    Collector collector = {.error = error};
    smalti_status status =
        add_outline(path, &(Stroke){other, width, stroke, transform}, tolerance, &collector);
    ARRAY_FREE(&collector.edges);
    path_fail(path, status);
    return status;
}
