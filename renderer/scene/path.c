#include "scene/path.h"

#include "base/error.h"
#include "base/float_mode.h"

smalti_path *smalti_path_create(void) {
    return calloc(1, sizeof(smalti_path));
}

void path_free_arrays(smalti_path *path) {
    ARRAY_FREE(&path->verbs);
    ARRAY_FREE(&path->points);
}

void smalti_path_destroy(smalti_path *path) {
    if (path) {
        path_free_arrays(path);
        free(path);
    }
}

void smalti_path_clear(smalti_path *path) {
    if (path) {
        path->verbs.count = 0;
        path->points.count = 0;
        path->status = SMALTI_OK;
        atomic_store_explicit(&path->encoder, NULL, memory_order_relaxed);
    }
}

smalti_status smalti_path_status(const smalti_path *path) {
    return path ? path->status : SMALTI_ERROR_MEMORY;
}

smalti_status path_report(const smalti_path *path, smalti_error *error) {
    smalti_status status = smalti_path_status(path);
    if (status != SMALTI_OK) {
        describe_error(error, status, "a path has failed: %s", smalti_status_text(status));
    }
    return status;
}

void path_fail(smalti_path *path, smalti_status status) {
    if (path && path->status == SMALTI_OK) {
        path->status = status;
    }
}

bool smalti_path_current_point(const smalti_path *path, smalti_point *point) {
    if (!path || path->verbs.count == 0) {
        return false;
    }
    *point =
        ARRAY_LAST(&path->verbs) == VERB_CLOSE ? path->subpath_start : ARRAY_LAST(&path->points);
    return true;
}

Extent path_hull(const smalti_path *path) {
    Extent hull = EMPTY_EXTENT;
    for (size_t i = 0; i < path->points.count; i++) {
        hull = extent_with(hull, path->points.items[i]);
    }
    return hull;
}

static inline void push_verb(smalti_path *path, Verb verb, const smalti_point *points) {
    smalti_point *room = path->points.items + path->points.count;
    bool is_finite = true;
    for (size_t i = 0; i < verb_point_count(verb); i++) {
        is_finite &= point_is_finite(points[i]);
        room[i] = points[i];
    }
    path->points.count += verb_point_count(verb);
    path->verbs.items[path->verbs.count++] = (uint8_t)verb;
    if (verb == VERB_MOVE) {
        path->subpath_start = points[0];
    }
    if (!is_finite) {
        path_fail(path, SMALTI_ERROR_ARGUMENT);
    }
}

static inline void add_verb(smalti_path *path, Verb verb, const smalti_point *points) {
    if (!path_reserve(path, 2, 4)) {
        return;
    }
    bool is_empty = path->verbs.count == 0;
    if (verb != VERB_MOVE && (is_empty || ARRAY_LAST(&path->verbs) == VERB_CLOSE)) {
        if (verb == VERB_CLOSE) {
            return;
        }
        smalti_point start = is_empty ? points[0] : path->subpath_start;
        push_verb(path, VERB_MOVE, &start);
        if (is_empty && verb == VERB_LINE) {
            return;
        }
    }
    push_verb(path, verb, points);
}

void smalti_path_move_to(smalti_path *path, double x, double y) {
    add_verb(path, VERB_MOVE, (smalti_point[]){{x, y}});
}

void smalti_path_line_to(smalti_path *path, double x, double y) {
    add_verb(path, VERB_LINE, (smalti_point[]){{x, y}});
}

void smalti_path_quad_to(smalti_path *path, double x1, double y1, double x, double y) {
    add_verb(path, VERB_QUAD, (smalti_point[]){{x1, y1}, {x, y}});
}

void smalti_path_cubic_to(smalti_path *path, double x1, double y1, double x2, double y2, double x,
                          double y) {
    add_verb(path, VERB_CUBIC, (smalti_point[]){{x1, y1}, {x2, y2}, {x, y}});
}

void smalti_path_close(smalti_path *path) {
    add_verb(path, VERB_CLOSE, NULL);
}

void smalti_path_append(smalti_path *path, const smalti_path *other,
                        const smalti_transform *transform) {
    USE_DEFAULT_FLOAT_MODE();
    if (!other || other == path) {
        path_fail(path, other ? SMALTI_ERROR_ARGUMENT : SMALTI_ERROR_MEMORY);
        return;
    }
    path_fail(path, other->status);
    size_t next = 0;
    for (size_t i = 0; i < other->verbs.count; i++) {
        Verb verb = other->verbs.items[i];
        smalti_point points[VERB_CUBIC] = {0};
        for (size_t j = 0; j < verb_point_count(verb); j++) {
            smalti_point point = other->points.items[next++];
            points[j] = transform ? transform_point(transform, point) : point;
        }
        add_verb(path, verb, points);
    }
}
