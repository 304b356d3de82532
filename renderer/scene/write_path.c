#include "scene/write_path.h"

#include "scene/prefetch.h"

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
    FloatQuad floats = quad_flush(pair_narrow((pair_at(&point) - writer->origin) * writer->unit));
    return (StoredPoint)((PairBits)floats)[0];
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

// A move may cost a closing line, which is a segment word and a point.
static size_t most_words(const smalti_path *path) {
    return PATH_SEGMENTS + 4 * path->verbs.count + 2 * path->points.count;
}

// With all of its calls inlined, the writer stays in registers.
__attribute__((flatten)) smalti_status write_path(smalti_canvas *canvas, const smalti_path *path,
                                                  const Extent *hull, DoublePair origin,
                                                  double unit, uint32_t *offset) {
    size_t most_segments = path->verbs.count;
    uint32_t *record = NULL;
    TRY(store_begin(&canvas->store, most_words(path), &record, &canvas->error));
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

static bool is_one_subpath(const smalti_path *path) {
    enum {
        MOST_UNCHECKED_VERBS = 32 // For so few, write_plain_segments finds out soon enough.
    };
    size_t count = path->verbs.count;
    return path->points.count >= 2 &&
           (count <= MOST_UNCHECKED_VERBS || !memchr(path->verbs.items + 1, VERB_MOVE, count - 1));
}

// Gives their bounds: the least x and y, then the greatest.
static FloatQuad write_plain_points(const smalti_point *points, size_t count, uint32_t *words) {
    FloatQuad low = quad_of_points(pair_at(&points[count - 2]), pair_at(&points[count - 1]));
    FloatQuad high = low;
    memcpy(words + 2 * (count - 2), &low, sizeof low);
    for (size_t i = 0; i < count - 2; i += 2) {
        FloatQuad two = quad_of_points(pair_at(&points[i]), pair_at(&points[i + 1]));
        memcpy(words + 2 * i, &two, sizeof two);
        low = quad_min(low, two);
        high = quad_max(high, two);
    }
    low = quad_min(low, (FloatQuad){low[2], low[3], low[0], low[1]});
    high = quad_max(high, (FloatQuad){high[2], high[3], high[0], high[1]});
    return (FloatQuad){low[0], low[1], high[0], high[1]};
}

static StoredPoint point_at(const uint32_t *words) {
    StoredPoint point = 0;
    memcpy(&point, words, sizeof point);
    return point;
}

// `point` is the offset of the first point. Returns false for a verb or segment that is not plain.
static bool write_plain_segments(uint32_t *record, size_t point, const uint8_t *verbs,
                                 size_t count) {
    StoredPoint start = point_at(record + point);
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++) {
        size_t degree = verbs[i];
        record[PATH_SEGMENTS + i] = (uint32_t)((point << SEGMENT_OFFSET_SHIFT) + degree);
        point += 2 * degree;
        // A move has no degree, and so fails the second test.
        if (degree == VERB_CLOSE || point_at(record + point) == start) {
            return false;
        }
        start = point_at(record + point);
    }
    return true;
}

// Bounds and a point tell small shapes apart well enough for a table that may forget.
static uint32_t share_plain_path(Store *store, size_t size, FloatQuad bounds, StoredPoint start) {
    if (size > MOST_SMALL_WORDS) {
        return store_index(store, size);
    }
    PairBits corners = (PairBits)bounds;
    uint64_t hash =
        hash_mix(hash_mix(start + size, (uint64_t)corners[0] * 3), (uint64_t)corners[1]);
    return store_share_small(store, size, (uint32_t)(hash >> 32));
}

smalti_status write_plain_path(smalti_canvas *canvas, const smalti_path *path, double gain,
                               uint32_t *offset) {
    if (!is_one_subpath(path) || most_words(path) >= MOST_PATH_WORDS) {
        return SMALTI_OK;
    }
    uint32_t *record = NULL;
    TRY(store_begin(&canvas->store, most_words(path), &record, &canvas->error));
    prefetch_ahead(record, 4);
    const smalti_point *points = path->points.items;
    PairBits ends = (PairBits)quad_of_points(pair_at(points), pair_at(&ARRAY_LAST(&path->points)));
    StoredPoint start = (StoredPoint)ends[0];
    uint32_t is_closed = ARRAY_LAST(&path->verbs) == VERB_CLOSE;
    uint32_t drawn_count = (uint32_t)path->verbs.count - 1 - is_closed;
    uint32_t count = drawn_count + (ends[0] != ends[1]);
    uint32_t first_point = PATH_SEGMENTS + count + is_closed;
    uint32_t size = first_point + 2 * (uint32_t)path->points.count;
    FloatQuad bounds = write_plain_points(points, path->points.count, record + first_point);
    float magnitude = MAX(MAX(-bounds[0], -bounds[1]), MAX(bounds[2], bounds[3]));
    if (!((double)magnitude * gain < PRECISE_MAGNITUDE - 1) ||
        !write_plain_segments(record, first_point, path->verbs.items + 1, drawn_count)) {
        return SMALTI_OK;
    }
    uint32_t *segments = record + PATH_SEGMENTS;
    if (count > drawn_count) {
        segments[drawn_count] =
            (size - 2) << SEGMENT_OFFSET_SHIFT | VERB_LINE | (is_closed ? 0 : SEGMENT_FILL_ONLY);
        memcpy(record + size, &start, sizeof start);
        size += 2;
    }
    segments[0] |= SEGMENT_FIRST | (is_closed ? SEGMENT_CLOSED : 0);
    segments[(is_closed ? count : drawn_count) - 1] |=
        SEGMENT_LAST | (is_closed ? SEGMENT_CLOSED : 0);
    if (is_closed) {
        record[first_point - 1] = record[size++] = count;
    }
    record[PATH_SEGMENT_COUNT] = count;
    memcpy(record + PATH_BOUNDS, &bounds, sizeof bounds);
    *offset = share_plain_path(&canvas->store, size, bounds, start);
    return SMALTI_OK;
}
