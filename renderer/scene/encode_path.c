// Chooses how a path is stored, and places it in the scene.
#include "scene/write_path.h"

// Points are stored as they are where floats suffice, so that shapes which share one agree on it.
// Otherwise they are measured from the point of the hull nearest to the middle of the canvas.
static smalti_point choose_origin(const smalti_canvas *canvas, Extent hull,
                                  const smalti_transform *transform) {
    smalti_transform inverse;
    if (extent_magnitude(hull) * transform_gain(transform) < PRECISE_MAGNITUDE ||
        !transform_invert(transform, &inverse)) {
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

// Makes it the recent one.
__attribute__((noinline)) static smalti_status store_transform(smalti_canvas *canvas,
                                                               const smalti_transform *transform) {
    RecentTransform *recent = &canvas->recent.transform;
    uint32_t record[TRANSFORM_WORDS];
    canvas->recent.path = NULL;
    recent->given = *transform;
    recent->rounded = write_transform(record, transform);
    recent->gain = transform_gain(&recent->rounded);
    return store_add(&canvas->store, record, TRANSFORM_WORDS, &recent->offset, &canvas->error);
}

smalti_status place_path(smalti_canvas *canvas, uint32_t offset, const smalti_transform *transform,
                         EncodedPath *encoded) {
    const RecentTransform *recent = &canvas->recent.transform;
    if (recent->offset == 0 || !is_recent_transform(&canvas->recent, transform)) {
        TRY(store_transform(canvas, transform));
    }
    const smalti_transform *rounded = &recent->rounded;
    const uint32_t *record = canvas->store.words.items + offset;
    CornerPairs hull = stored_hull(record);
    double size = corners_magnitude(hull);
    double magnitude = (2 * size + 1) * recent->gain + fabs(rounded->e) + fabs(rounded->f);
    TRY(note_magnitude(canvas, size <= LARGEST_COORDINATE ? magnitude : size));
    if (matrix_floats_lose(transform, size)) {
        return CANVAS_FAIL(canvas, SMALTI_ERROR_LIMIT,
                           "a transform shrinks one axis past the limit of 1e-18");
    }
    encoded->path = offset;
    encoded->transform = recent->offset;
    encoded->segment_count = record[PATH_SEGMENT_COUNT];
    encoded->unit = 1;
    encoded->gain = recent->gain;
    set_extent(&encoded->bounds, move_corners(turn_hull(rounded, hull), pair_at(&rounded->e)));
    return SMALTI_OK;
}

static void remember_path(smalti_canvas *canvas, const smalti_path *path) {
    canvas->recent.path = path;
    canvas->recent.verb_count = path->verbs.count;
    atomic_store_explicit(&((smalti_path *)path)->encoder, canvas, memory_order_relaxed);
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

__attribute__((flatten)) smalti_status
encode_new_path(smalti_canvas *canvas, const smalti_path *path, const smalti_transform *transform) {
    TRY(check_path(canvas, path));
    Recent *recent = &canvas->recent;
    double gain = transform_gain(transform);
    uint32_t offset = 0;
    if (is_plain_gain(gain)) {
        TRY(write_plain_path(canvas, path, gain, &offset));
    }
    TRY(offset != 0 ? place_path(canvas, offset, transform, &recent->encoded)
                    : encode_any_path(canvas, path, transform, &recent->encoded));
    recent->path = NULL;
    // A path that was rebased or rescaled is not under the recent transform.
    if (offset != 0 || is_recent_transform(recent, transform)) {
        remember_path(canvas, path);
    }
    return SMALTI_OK;
}
