/** What a toolkit asks of a path: hit tests, bounds, outlines and places along it.
 *  A `transform` is the one that the canvas would have when the path is drawn, and NULL is the
 *  identity. Points and results are in the space that it maps to. */
#ifndef SMALTI_PATH_QUERY_H
#define SMALTI_PATH_QUERY_H

#include <smalti/canvas.h>

SMALTI_BEGIN_DECLARATIONS

/** Whether a fill covers the point. Left and top edges are inside and right and bottom ones are
 *  not, so shapes that touch never both hold a point. A path with an error holds none. */
SMALTI_API bool smalti_path_fill_contains(const smalti_path *path, smalti_fill_rule rule,
                                          const smalti_transform *transform, smalti_point point);

/** Whether smalti_canvas_stroke covers the point, with its caps, joins and dashes. Gives false, and
 *  writes the error, where that call would fail: zero the error first to tell that from a miss. */
SMALTI_API bool smalti_path_stroke_contains(const smalti_path *path, double width,
                                            const smalti_stroke *stroke,
                                            const smalti_transform *transform, smalti_point point,
                                            smalti_error *error);

/** The tight bounds of a stroke, to a ten-thousandth of their size. Returns false if it covers
 *  nothing, and on failure. For a fill, see smalti_path_bounds. */
SMALTI_API bool smalti_path_stroke_bounds(const smalti_path *path, double width,
                                          const smalti_stroke *stroke,
                                          const smalti_transform *transform, smalti_rect *bounds,
                                          smalti_error *error);

/** A stroke's outline has at most this many lines. */
#define SMALTI_MAX_STROKE_LINES (1u << 23)

/** Adds the outline of a stroke of `other`, a different path, as closed polygons. They may overlap,
 *  so fill them by the non-zero rule. They are within `tolerance` of the true outline, or a
 *  millionth of its size if that is more; 0 gives the very lines that are drawn, to 0.1.
 *  On failure `path` has the error too. */
SMALTI_API smalti_status smalti_path_append_stroke(smalti_path *path, const smalti_path *other,
                                                   double width, const smalti_stroke *stroke,
                                                   const smalti_transform *transform,
                                                   double tolerance, smalti_error *error);

/** Finds places along a path, by the measure that dashes use. It keeps no reference to the path,
 *  and is immutable, so threads may share it. */
typedef struct smalti_ruler smalti_ruler;

/** Gaps between subpaths do not count. */
SMALTI_API smalti_ruler *smalti_ruler_create(const smalti_path *path,
                                             const smalti_transform *transform,
                                             smalti_error *error);
SMALTI_API void smalti_ruler_destroy(smalti_ruler *ruler);
SMALTI_API double smalti_ruler_length(const smalti_ruler *ruler);

/** The point `distance` along the path, and its unit tangent; either may be NULL. A distance off
 *  the path means the nearer end. Returns false for a path of no length, and for NaN. */
SMALTI_API bool smalti_ruler_point(const smalti_ruler *ruler, double distance, smalti_point *point,
                                   smalti_point *tangent);

/** Gives the rigid map that takes the origin to the point `distance` along the path, and the x axis
 *  to its direction there. Returns false for a distance that is off the path. */
SMALTI_API bool smalti_ruler_frame(const smalti_ruler *ruler, double distance,
                                   smalti_transform *frame);

SMALTI_END_DECLARATIONS

#endif
