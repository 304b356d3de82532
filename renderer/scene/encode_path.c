// Chooses how a path is stored, and places it in the scene.
#include "scene/write_path.h"

// Points are stored as they are where floats suffice, so that shapes which share one agree on it.
// Otherwise they are measured from the point of the hull nearest to the middle of the canvas.
static smalti_point choose_origin(const smalti_canvas *canvas, Extent hull,
                                  const smalti_transform *transform) {
    smalti_transform inverse;
    if (extent_magnitude(hull) * transform_gain(transform) < PRECISE_MAGNITUDE ||
        !smalti_transform_invert(*transform, &inverse)) {
        return (smalti_point){0, 0};
    }
    smalti_point middle = {canvas->scene.width / 2, canvas->scene.height / 2};
    middle = transform_point(&inverse, middle);
    smalti_point origin = {clamp_double(middle.x, hull.x0, hull.x1),
                           clamp_double(middle.y, hull.y0, hull.y1)};
    bool helps =
        MAX(fabs(origin.x), fabs(origin.y)) * transform_gain(transform) >= PRECISE_MAGNITUDE / 2;
    return helps && point_is_finite(origin) ? origin : (smalti_point){0, 0};
}

// A power of two that brings an extreme transform near unit scale.
static double choose_unit(double gain) {
    bool is_extreme = gain > LARGEST_PLAIN_GAIN || (gain > 0 && gain < 1 / LARGEST_PLAIN_GAIN);
    return is_extreme ? ldexp(1, ilogb(gain)) : 1;
}

smalti_status note_magnitude(smalti_canvas *canvas, double magnitude) {
    if (!(magnitude <= LARGEST_COORDINATE)) {
        return CANVAS_FAIL(canvas, SMALTI_ERROR_LIMIT, "a coordinate is past the limit of %g",
                           LARGEST_COORDINATE);
    }
    canvas->scene.summary.magnitude = MAX(canvas->scene.summary.magnitude, magnitude);
    return SMALTI_OK;
}

smalti_status check_path(smalti_canvas *canvas, const smalti_path *path) {
    if (!path || path->status == SMALTI_ERROR_MEMORY) {
        return CANVAS_FAIL(canvas, SMALTI_ERROR_MEMORY, "a path is NULL or ran out of memory");
    }
    if (path->status != SMALTI_OK) {
        return CANVAS_FAIL(canvas, path->status,
                           "a path has a number that is not finite, or an invalid argument");
    }
    return SMALTI_OK;
}

static Extent hull_or_origin(const smalti_path *path) {
    return path->points.count > 0 ? path_hull(path) : (Extent){0};
}

smalti_status store_path(smalti_canvas *canvas, const smalti_path *path, uint32_t *offset) {
    TRY(check_path(canvas, path));
    Extent hull = hull_or_origin(path);
    return write_path(canvas, path, &hull, (DoublePair){0, 0}, 1, offset);
}

static bool is_recent_transform(const Recent *recent, const smalti_transform *transform) {
    const smalti_transform *last = &recent->transform;
    PairBits differences = ((PairBits)pair_at(&last->a) ^ (PairBits)pair_at(&transform->a)) |
                           ((PairBits)pair_at(&last->c) ^ (PairBits)pair_at(&transform->c)) |
                           ((PairBits)pair_at(&last->e) ^ (PairBits)pair_at(&transform->e));
    return recent->transform_offset != 0 && (differences[0] | differences[1]) == 0;
}

// Makes it the recent one.
static smalti_status store_transform(smalti_canvas *canvas, const smalti_transform *transform) {
    Recent *recent = &canvas->recent;
    if (is_recent_transform(recent, transform)) {
        return SMALTI_OK;
    }
    recent->verb_count = 0;
    uint32_t record[TRANSFORM_WORDS];
    recent->transform = *transform;
    recent->rounded = write_transform(record, transform);
    return store_add(&canvas->store, record, TRANSFORM_WORDS, &recent->transform_offset,
                     &canvas->error);
}

smalti_status place_path(smalti_canvas *canvas, uint32_t offset, const smalti_transform *transform,
                         EncodedPath *encoded) {
    TRY(store_transform(canvas, transform));
    const smalti_transform *rounded = &canvas->recent.rounded;
    const uint32_t *record = canvas->store.words.items + offset;
    Extent hull = stored_hull(record);
    double size = extent_magnitude(hull);
    double gain = transform_gain(rounded);
    double magnitude = (2 * size + 1) * gain + fabs(rounded->e) + fabs(rounded->f);
    TRY(note_magnitude(canvas, size <= LARGEST_COORDINATE ? magnitude : size));
    if (matrix_floats_lose(transform, size)) {
        return CANVAS_FAIL(canvas, SMALTI_ERROR_LIMIT,
                           "a transform shrinks one axis past the limit of 1e-18");
    }
    *encoded = (EncodedPath){.path = offset,
                             .transform = canvas->recent.transform_offset,
                             .segment_count = record[PATH_SEGMENT_COUNT],
                             .unit = 1,
                             .gain = gain,
                             .bounds = transform_hull(rounded, hull)};
    return SMALTI_OK;
}

// A shape is often filled, stroked and clipped to in a row.
static bool is_recent(const Recent *recent, const smalti_path *path,
                      const smalti_transform *transform) {
    return recent->verb_count > 0 && path->verbs.count == recent->verb_count &&
           points_equal(recent->points[0], path->points.items[0]) &&
           is_recent_transform(recent, transform) &&
           memcmp(path->verbs.items, recent->verbs, path->verbs.count) == 0 &&
           memcmp(path->points.items, recent->points, path->points.count * sizeof(smalti_point)) ==
               0;
}

// A path that was rebased or rescaled is not under the recent transform, and is forgotten.
static void remember_path(Recent *recent, const smalti_path *path,
                          const smalti_transform *transform) {
    bool is_kept = path->verbs.count <= MOST_RECENT_VERBS && is_recent_transform(recent, transform);
    recent->verb_count = is_kept ? path->verbs.count : 0;
    if (recent->verb_count > 0) {
        memcpy(recent->verbs, path->verbs.items, path->verbs.count);
        memcpy(recent->points, path->points.items, path->points.count * sizeof(smalti_point));
    }
}

__attribute__((noinline)) static smalti_status encode_any_path(smalti_canvas *canvas,
                                                               const smalti_path *path,
                                                               const smalti_transform *transform,
                                                               EncodedPath *encoded) {
    Extent hull = hull_or_origin(path);
    smalti_point origin = choose_origin(canvas, hull, transform);
    double unit = choose_unit(transform_gain(transform));
    uint32_t offset = 0;
    TRY(write_path(canvas, path, &hull, (DoublePair){origin.x, origin.y}, unit, &offset));
    smalti_transform from_stored = {1 / unit, 0, 0, 1 / unit, origin.x, origin.y};
    from_stored = transform_multiply(transform, &from_stored);
    TRY(note_magnitude(canvas, transform_gain(&from_stored)));
    TRY(place_path(canvas, offset, &from_stored, encoded));
    encoded->unit = unit;
    return SMALTI_OK;
}

__attribute__((noinline, flatten)) static smalti_status
encode_new_path(smalti_canvas *canvas, const smalti_path *path, const smalti_transform *transform) {
    Recent *recent = &canvas->recent;
    double gain = transform_gain(transform);
    uint32_t offset = 0;
    if (gain <= LARGEST_PLAIN_GAIN && gain >= 1 / LARGEST_PLAIN_GAIN) {
        TRY(write_plain_path(canvas, path, gain, &offset));
    }
    TRY(offset != 0 ? place_path(canvas, offset, transform, &recent->encoded)
                    : encode_any_path(canvas, path, transform, &recent->encoded));
    remember_path(recent, path, transform);
    return SMALTI_OK;
}

smalti_status encode_path(smalti_canvas *canvas, const smalti_path *path,
                          const smalti_transform *transform, EncodedPath *encoded) {
    TRY(check_path(canvas, path));
    if (!is_recent(&canvas->recent, path, transform)) {
        TRY(encode_new_path(canvas, path, transform));
    }
    *encoded = canvas->recent.encoded;
    return SMALTI_OK;
}
