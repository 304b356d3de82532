#include "scene/encode.h"

enum {
    MOST_PATH_WORDS = 1 << (32 - SEGMENT_OFFSET_SHIFT)
};

typedef uint64_t StoredPoint; // The bits of two floats.

// Segment words and points are written apart, and joined once the count of segments is known.
typedef struct {
    DoublePair origin;
    double unit;
    uint32_t *segments, *points;
    uint32_t segment_count, point_words;
    uint32_t first_segment, first_word; // Of the subpath being written.
    StoredPoint start, current;
} PathWriter;

static StoredPoint store_point(const PathWriter *writer, smalti_point point) {
    return (StoredPoint)pair_floats((pair_at(&point) - writer->origin) * writer->unit);
}

static void write_point(PathWriter *writer, StoredPoint point) {
    memcpy(writer->points + writer->point_words, &point, sizeof point);
    writer->point_words += 2;
    writer->current = point;
}

static void write_segment(PathWriter *writer, uint32_t flags) {
    writer->segments[writer->segment_count++] =
        (writer->point_words - 2) << SEGMENT_OFFSET_SHIFT | flags;
}

// A segment of no length has no direction, and is left out.
static void write_curve(PathWriter *writer, Verb degree, const smalti_point *points) {
    StoredPoint stored[VERB_CUBIC];
    bool moves = false;
    for (size_t i = 0; i < degree; i++) {
        stored[i] = store_point(writer, points[i]);
        moves |= stored[i] != writer->current;
    }
    if (moves) {
        write_segment(writer, degree);
        for (size_t i = 0; i < degree; i++) {
            write_point(writer, stored[i]);
        }
    }
}

static void write_closing_line(PathWriter *writer, uint32_t flags) {
    if (writer->current != writer->start) {
        write_segment(writer, VERB_LINE | flags);
        write_point(writer, writer->start);
    }
}

static void end_open_subpath(PathWriter *writer) {
    if (writer->segment_count == writer->first_segment) {
        write_segment(writer, 0);
    }
    writer->segments[writer->first_segment] |= SEGMENT_FIRST;
    writer->segments[writer->segment_count - 1] |= SEGMENT_LAST;
    write_closing_line(writer, SEGMENT_FILL_ONLY);
}

static void end_closed_subpath(PathWriter *writer) {
    write_closing_line(writer, 0);
    uint32_t count = writer->segment_count - writer->first_segment;
    writer->points[writer->first_word] = count;
    if (count == 0) {
        end_open_subpath(writer);
        return;
    }
    writer->segments[writer->first_segment] |= SEGMENT_FIRST | SEGMENT_CLOSED;
    writer->segments[writer->segment_count - 1] |= SEGMENT_LAST | SEGMENT_CLOSED;
    writer->points[writer->point_words++] = count;
}

static void begin_subpath(PathWriter *writer, smalti_point start, bool is_closed) {
    writer->first_segment = writer->segment_count;
    writer->first_word = writer->point_words;
    writer->point_words += is_closed;
    writer->start = store_point(writer, start);
    write_point(writer, writer->start);
}

// `verbs` and `points` start at the subpath's move. Returns the points after it.
static const smalti_point *write_subpath(PathWriter *writer, const uint8_t *verbs,
                                         size_t verb_count, const smalti_point *points) {
    bool is_closed = verbs[verb_count - 1] == VERB_CLOSE;
    begin_subpath(writer, *points++, is_closed);
    for (size_t i = 1; i < verb_count - is_closed; points += verbs[i++]) {
        // Each call has its loops unrolled.
        if (verbs[i] == VERB_LINE) {
            write_curve(writer, VERB_LINE, points);
        } else if (verbs[i] == VERB_CUBIC) {
            write_curve(writer, VERB_CUBIC, points);
        } else {
            write_curve(writer, VERB_QUAD, points);
        }
    }
    if (is_closed) {
        end_closed_subpath(writer);
    } else {
        end_open_subpath(writer);
    }
    return points;
}

static void write_subpaths(PathWriter *writer, const smalti_path *path) {
    const smalti_point *points = path->points.items;
    const uint8_t *verbs = path->verbs.items;
    for (size_t left = path->verbs.count, count = 0; left > 0; verbs += count, left -= count) {
        const uint8_t *next = memchr(verbs + 1, VERB_MOVE, left - 1);
        count = next ? (size_t)(next - verbs) : left;
        points = count == 1 ? points + 1 : write_subpath(writer, verbs, count, points);
    }
}

// With all of its calls inlined, the writer stays in registers.
__attribute__((flatten)) static smalti_status write_path(smalti_canvas *canvas,
                                                         const smalti_path *path,
                                                         const Extent *hull, DoublePair origin,
                                                         double unit, uint32_t *offset) {
    // A move may cost a closing line, which is a segment word and a point.
    size_t most_segments = path->verbs.count;
    size_t most_words = PATH_SEGMENTS + most_segments +
                        2 * (path->points.count + path->verbs.count) + path->verbs.count;
    uint32_t *record = NULL;
    TRY(store_begin(&canvas->store, most_words, &record, &canvas->error));
    PathWriter writer = {origin, unit, .segments = record + PATH_SEGMENTS,
                         .points = record + PATH_SEGMENTS + most_segments};
    write_subpaths(&writer, path);
    uint32_t first_point = PATH_SEGMENTS + writer.segment_count;
    if (first_point + writer.point_words >= MOST_PATH_WORDS) {
        return CANVAS_FAIL(canvas, SMALTI_ERROR_LIMIT,
                           "a path's size is past the limit of 256 MiB");
    }
    memmove(record + first_point, writer.points, writer.point_words * sizeof *record);
    for (uint32_t i = 0; i < writer.segment_count; i++) {
        writer.segments[i] += first_point << SEGMENT_OFFSET_SHIFT;
    }
    StoredPoint corners[] = {store_point(&writer, (smalti_point){hull->x0, hull->y0}),
                             store_point(&writer, (smalti_point){hull->x1, hull->y1})};
    record[PATH_SEGMENT_COUNT] = writer.segment_count;
    memcpy(record + PATH_BOUNDS, corners, sizeof corners);
    *offset = store_share(&canvas->store, first_point + writer.point_words);
    return SMALTI_OK;
}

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
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): equal bits give an equal record.
    return recent->transform_offset &&
           memcmp(transform, &recent->transform, sizeof *transform) == 0;
}

// Makes it the recent one.
static smalti_status store_transform(smalti_canvas *canvas, const smalti_transform *transform) {
    Recent *recent = &canvas->recent;
    if (is_recent_transform(recent, transform)) {
        return SMALTI_OK;
    }
    recent->encoded.path = 0;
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
    return recent->encoded.path != 0 && path->verbs.count == recent->verb_count &&
           points_equal(recent->points[0], path->points.items[0]) &&
           is_recent_transform(recent, transform) &&
           memcmp(path->verbs.items, recent->verbs, path->verbs.count) == 0 &&
           memcmp(path->points.items, recent->points, path->points.count * sizeof(smalti_point)) ==
               0;
}

static void remember_path(Recent *recent, const smalti_path *path, const EncodedPath *encoded) {
    if (path->verbs.count > 0 && path->verbs.count <= MOST_RECENT_VERBS) {
        recent->encoded = *encoded;
        recent->verb_count = path->verbs.count;
        memcpy(recent->verbs, path->verbs.items, path->verbs.count);
        memcpy(recent->points, path->points.items, path->points.count * sizeof(smalti_point));
    }
}

smalti_status encode_path(smalti_canvas *canvas, const smalti_path *path,
                          const smalti_transform *transform, EncodedPath *encoded) {
    TRY(check_path(canvas, path));
    if (is_recent(&canvas->recent, path, transform)) {
        *encoded = canvas->recent.encoded;
        return SMALTI_OK;
    }
    Extent hull = hull_or_origin(path);
    smalti_point origin = choose_origin(canvas, hull, transform);
    double unit = choose_unit(transform_gain(transform));
    uint32_t offset = 0;
    TRY(write_path(canvas, path, &hull, (DoublePair){origin.x, origin.y}, unit, &offset));
    if (unit == 1 && origin.x == 0 && origin.y == 0) {
        TRY(place_path(canvas, offset, transform, encoded));
        remember_path(&canvas->recent, path, encoded);
        return SMALTI_OK;
    }
    smalti_transform from_stored = {1 / unit, 0, 0, 1 / unit, origin.x, origin.y};
    from_stored = transform_multiply(transform, &from_stored);
    TRY(note_magnitude(canvas, transform_gain(&from_stored)));
    TRY(place_path(canvas, offset, &from_stored, encoded));
    encoded->unit = unit;
    return SMALTI_OK;
}
