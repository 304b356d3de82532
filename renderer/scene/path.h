// A path as it is built, in doubles.
#ifndef SMALTI_SCENE_PATH_H
#define SMALTI_SCENE_PATH_H

#include <smalti/path.h>
#include <stdatomic.h>

#include "scene/geometry.h"

// A drawing verb's value is its degree, which is also how many points it adds.
typedef enum {
    VERB_MOVE = 0,
    VERB_LINE = 1,
    VERB_QUAD = 2,
    VERB_CUBIC = 3,
    VERB_CLOSE = 4
} Verb;

// Every subpath starts with a move, so each segment starts at the point before its own.
struct smalti_path {
    ARRAY(uint8_t) verbs;
    ARRAY(smalti_point) points;
    smalti_point subpath_start;
    smalti_status status;
    // The canvas that encoded it last, unless it has been cleared since; otherwise it only grows.
    // This is the one part of a constant path that changes.
    const void *_Atomic encoder;
};

static inline size_t verb_point_count(Verb verb) {
    return verb == VERB_MOVE ? 1 : (size_t)verb % VERB_CLOSE;
}

static inline bool points_equal(smalti_point a, smalti_point b) {
    return a.x == b.x && a.y == b.y;
}

// Gives the path's status, and describes it if it is a failure.
smalti_status path_report(const smalti_path *path, smalti_error *error);

// Keeps the first failure.
void path_fail(smalti_path *path, smalti_status status);

// Makes room for more verbs and points. Returns false for NULL, and fails the path if it cannot.
static inline bool path_reserve(smalti_path *path, size_t verbs, size_t points) {
    if (path && ARRAY_RESERVE(&path->verbs, verbs) && ARRAY_RESERVE(&path->points, points)) {
        return true;
    }
    path_fail(path, SMALTI_ERROR_MEMORY);
    return false;
}

// The bounds of the control points.
Extent path_hull(const smalti_path *path);

// Frees what a path that is part of another object holds.
void path_free_arrays(smalti_path *path);

#endif
