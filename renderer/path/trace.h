// Gives the edges of a stroke's outline, from the encoder and the arithmetic that draw it.
#ifndef SMALTI_PATH_TRACE_H
#define SMALTI_PATH_TRACE_H

#include <smalti/path_query.h>

#include "scene/path.h"

// The renderer's flatness, as a double.
#define DRAWN_TOLERANCE 0.1

// The arguments of a stroke, as the public calls take them.
typedef struct {
    const smalti_path *path;
    double width;
    const smalti_stroke *style;
    const smalti_transform *transform;
} Stroke;

// Returns false to stop the tracing.
typedef bool EdgeFunction(void *context, smalti_point from, smalti_point to);

typedef struct {
    smalti_point origin; // Edges are measured from here, where they are most precise.
    double tolerance;    // At the most; a stroke too large for floats to resolve it gets more.
    bool origin_only;    // Only the winding number at the origin need come out right.
    EdgeFunction *add_edge;
    void *context;
} Trace;

// The bounds of the control points under the transform; a point for an empty path.
Extent stroke_hull(const Stroke *stroke);

// The width under the transform, in its widest direction or up to twice that.
double stroke_breadth(const Stroke *stroke);

// The edges come in no order. Each ends exactly where another starts.
smalti_status trace_stroke(const Stroke *stroke, const Trace *trace, smalti_error *error);

#endif
