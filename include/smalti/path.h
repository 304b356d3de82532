/** Paths: outlines that a canvas fills, strokes or clips with. */
#ifndef SMALTI_PATH_H
#define SMALTI_PATH_H

#include <smalti/geometry.h>

SMALTI_BEGIN_DECLARATIONS

/** A canvas copies what it needs from a path, which may then be changed or destroyed. A failed
 *  allocation or a number that is not finite sticks to the path, and fails the canvas that is
 *  given it. So does the NULL of a failed smalti_path_create, which every call accepts.
 *  Any number of threads may draw or measure one, while none changes it. */
typedef struct smalti_path smalti_path;

SMALTI_API smalti_path *smalti_path_create(void);
SMALTI_API void smalti_path_destroy(smalti_path *path);

/** Empties the path and forgets its error. Its memory is kept for reuse. */
SMALTI_API void smalti_path_clear(smalti_path *path);

/** The path's first error. A path that has one may lack segments. */
SMALTI_API smalti_status smalti_path_status(const smalti_path *path);

/** Where the next segment starts. Returns false for an empty path. */
SMALTI_API bool smalti_path_current_point(const smalti_path *path, smalti_point *point);

SMALTI_API void smalti_path_move_to(smalti_path *path, double x, double y);

/** On an empty path these start at their first point; after a close, where that subpath began. */
SMALTI_API void smalti_path_line_to(smalti_path *path, double x, double y);
SMALTI_API void smalti_path_quad_to(smalti_path *path, double x1, double y1, double x, double y);
SMALTI_API void smalti_path_cubic_to(smalti_path *path, double x1, double y1, double x2, double y2,
                                     double x, double y);

/** SVG's elliptical arc from the current point to `end`. Radii that are too small are enlarged. */
SMALTI_API void smalti_path_arc_to(smalti_path *path, smalti_point radii, double rotation,
                                   bool large_arc, bool clockwise, smalti_point end);

/** HTML's arcTo: a line towards `corner`, then an arc that leaves it heading for `towards`. */
SMALTI_API void smalti_path_round_corner(smalti_path *path, smalti_point corner,
                                         smalti_point towards, double radius);

/** A circular arc of at most one turn, joined by a line to the current point if there is one. */
SMALTI_API void smalti_path_arc(smalti_path *path, smalti_point center, double radius,
                                double start_angle, double sweep_angle);

SMALTI_API void smalti_path_close(smalti_path *path);

/** Each adds one closed clockwise subpath, which starts where the same SVG shape's does.
 *  Corner radii are limited to half the side. */
SMALTI_API void smalti_path_rect(smalti_path *path, smalti_rect rect);
SMALTI_API void smalti_path_round_rect(smalti_path *path, smalti_rect rect, double radius);
SMALTI_API void smalti_path_elliptic_rect(smalti_path *path, smalti_rect rect, smalti_point radii);
SMALTI_API void smalti_path_ellipse(smalti_path *path, smalti_point center, smalti_point radii);
SMALTI_API void smalti_path_circle(smalti_path *path, smalti_point center, double radius);

/** Adds the subpaths of `other`, a different path, under `transform` unless that is NULL. */
SMALTI_API void smalti_path_append(smalti_path *path, const smalti_path *other,
                                   const smalti_transform *transform);

/** Adds SVG path data, as in "M0 0h10v10z". `end` is just past it, or NULL for a zero byte.
 *  Malformed data gives SMALTI_ERROR_INPUT with a line and a column. That error does not stick: as
 *  in SVG, the path keeps the commands before it. */
SMALTI_API smalti_status smalti_path_append_svg(smalti_path *path, const char *data,
                                                const char *end, smalti_error *error);

typedef enum smalti_segment_kind {
    SMALTI_SEGMENT_MOVE = 0,
    SMALTI_SEGMENT_LINE = 1,
    SMALTI_SEGMENT_QUAD = 2,
    SMALTI_SEGMENT_CUBIC = 3,
    SMALTI_SEGMENT_CLOSE = 4 /**< A line back to where the subpath began. */
} smalti_segment_kind;

/** Every subpath starts with a move, whose points are all the same. Arcs are read as cubics. */
typedef struct smalti_segment {
    smalti_segment_kind kind;
    smalti_point start;
    smalti_point first_control, second_control; /**< Equal for a quad; a line's are its ends. */
    smalti_point end;
} smalti_segment;

/** A place in a path. Zeros are its start. */
typedef struct smalti_path_cursor {
    size_t state[4];
} smalti_path_cursor;

/** Reads the segment at the cursor and moves past it. Returns false at the end of the path. */
SMALTI_API bool smalti_path_next_segment(const smalti_path *path, smalti_path_cursor *cursor,
                                         smalti_segment *segment);

/** The tight bounds of the curves, under `transform` unless that is NULL.
 *  Returns false for a path with no segment. */
SMALTI_API bool smalti_path_bounds(const smalti_path *path, const smalti_transform *transform,
                                   smalti_rect *bounds);

/** The length of all subpaths, as dashing measures it. */
SMALTI_API double smalti_path_length(const smalti_path *path);

SMALTI_END_DECLARATIONS

#endif
