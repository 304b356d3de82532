// Measures each segment, and finds which dashes touch it. Deciding here, once for each vertex,
// whether a dash crosses it keeps the two segments that meet there from disagreeing.
#include "base/elementary.h"
#include "scene/encode.h"
#include "shared/curve.h"

// A line's dashes are culled to the picture. A curve's are all made if any of it can be seen.
#define MOST_LINE_DASHES 0x1p27
#define MOST_CURVE_DASHES 0x1p20

// Dashes are numbered on through every repeat of the pattern, in doubles so that none overflows.
typedef struct {
    double *ends; // The start and end of each dash within the period.
    size_t count;
    double period, offset;
} Pattern;

static double dash_period(const Pattern *pattern, double dash) {
    return floor(dash / (double)pattern->count);
}

static size_t dash_index(const Pattern *pattern, double dash) {
    return (size_t)fmod(dash, (double)pattern->count);
}

// `side` is 0 for the dash's start and 1 for its end.
static double dash_place(const Pattern *pattern, double dash, size_t side) {
    return dash_period(pattern, dash) * pattern->period +
           pattern->ends[2 * dash_index(pattern, dash) + side];
}

static double dashes_starting_before(const Pattern *pattern, double place) {
    double period = floor(MAX(place, 0) / pattern->period);
    size_t low = 0;
    size_t high = pattern->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        bool is_before = pattern->ends[2 * middle] < place - period * pattern->period;
        low = is_before ? middle + 1 : low;
        high = is_before ? high : middle;
    }
    return period * (double)pattern->count + (double)low;
}

// How the dashes lie about a vertex. A dash's end within `noise` of it is taken to be at it.
typedef struct {
    double place;
    double started; // How many dashes start before it.
    bool is_crossed, is_reached, is_left;
} Vertex;

static Vertex vertex_at(const Pattern *pattern, double place, double noise) {
    Vertex vertex = {.place = place, .started = dashes_starting_before(pattern, place - noise)};
    if (vertex.started > 0) {
        double end = dash_place(pattern, vertex.started - 1, 1);
        vertex.is_crossed = end > place + noise;
        vertex.is_reached = end >= place - noise;
    }
    vertex.is_left = vertex.is_crossed || dash_place(pattern, vertex.started, 0) <= place + noise;
    return vertex;
}

static double segment_length(Curve curve) {
    if (curve.is_line) {
        return length_of((double)curve.p3.x - (double)curve.p0.x,
                         (double)curve.p3.y - (double)curve.p0.y);
    }
    return (double)curve_length(curve);
}

typedef struct {
    const Pattern *pattern;
    Vertex start, current;
    uint32_t *first_record; // Of the subpath.
    uint64_t dash_count;
} Dasher;

// Returns false if the segment has too many dashes.
static bool dash_segment(Dasher *dasher, uint32_t word, Curve curve, uint32_t *record) {
    const Pattern *pattern = dasher->pattern;
    if (word & SEGMENT_FIRST) {
        dasher->start = dasher->current =
            vertex_at(pattern, pattern->offset, pattern->offset * 1e-12);
        dasher->first_record = record;
    }
    double length = segment_length(curve);
    if (length / pattern->period * (double)pattern->count >
        (curve.is_line ? MOST_LINE_DASHES : MOST_CURVE_DASHES)) {
        return false;
    }
    Vertex from = dasher->current;
    double noise = 2e-7 * (from.place - pattern->offset + length + (double)vec_extent(curve.p3));
    Vertex to = vertex_at(pattern, from.place + length, MIN(noise, length / 4));
    double first = from.started - from.is_crossed;
    double count = length == 0 ? from.is_left : MAX(to.started - first, 0);
    bool enters = from.is_crossed && !(word & SEGMENT_FIRST);
    bool leaves = to.is_crossed && !(word & SEGMENT_LAST);
    bool wraps = (word & SEGMENT_LAST) && (word & SEGMENT_CLOSED) && count > 0 && to.is_reached &&
                 dasher->start.is_left;
    record[DASHING_LENGTH] = double_word(length);
    record[DASHING_PHASE] = double_word(from.place - dash_period(pattern, first) * pattern->period);
    record[DASHING_FIRST] = (uint32_t)dash_index(pattern, first);
    record[DASHING_COUNT] = (uint32_t)count << DASHING_COUNT_SHIFT | (enters ? DASH_ENTERS : 0) |
                            (leaves || wraps ? DASH_LEAVES : 0);
    dasher->first_record[DASHING_COUNT] |= wraps ? DASH_ENTERS : 0;
    dasher->current = to;
    dasher->dash_count += (uint64_t)count;
    return true;
}

static smalti_status encode_dashing(smalti_canvas *canvas, const Pattern *pattern,
                                    const EncodedPath *path, uint32_t *offset) {
    size_t size = (size_t)path->segment_count * DASHING_WORDS;
    uint32_t *records = NULL;
    TRY(store_begin(&canvas->store, size, &records, &canvas->error));
    memset(records, 0, size * sizeof *records);
    Words words = canvas->store.words.items + path->path;
    Dasher dasher = {.pattern = pattern, .first_record = records};
    for (uint32_t i = 0; i < path->segment_count; i++) {
        uint32_t word = segment_word(words, i);
        if (!(word & SEGMENT_FILL_ONLY) && !dash_segment(&dasher, word, load_curve(words, word),
                                                         records + (size_t)i * DASHING_WORDS)) {
            return CANVAS_FAIL(
                canvas, SMALTI_ERROR_LIMIT,
                "a segment's dashes are past the limit of %.0f on a line or %.0f on a curve",
                MOST_LINE_DASHES, MOST_CURVE_DASHES);
        }
    }
    canvas->scene.summary.dash_count += dasher.dash_count;
    *offset = store_share(&canvas->store, size);
    return SMALTI_OK;
}

static smalti_status encode_pattern(smalti_canvas *canvas, const Pattern *pattern,
                                    uint32_t *offset) {
    size_t size = PATTERN_DASHES + 2 * pattern->count;
    uint32_t *record = NULL;
    TRY(store_begin(&canvas->store, size, &record, &canvas->error));
    record[PATTERN_DASH_COUNT] = (uint32_t)pattern->count;
    record[PATTERN_PERIOD] = double_word(pattern->period);
    for (size_t i = 0; i < 2 * pattern->count; i++) {
        record[PATTERN_DASHES + i] = double_word(pattern->ends[i]);
    }
    *offset = store_share(&canvas->store, size);
    return SMALTI_OK;
}

static smalti_status encode_with_pattern(smalti_canvas *canvas, Dashes dashes,
                                         const EncodedPath *path, Pattern *pattern,
                                         uint32_t *record) {
    for (size_t i = 0; i < 2 * pattern->count; i++) {
        pattern->ends[i] = pattern->period;
        pattern->period += dashes.lengths[i % dashes.count];
    }
    if (pattern->period == 0) {
        return SMALTI_OK;
    }
    if (!(pattern->period <= LARGEST_COORDINATE && isfinite(dashes.offset))) {
        return CANVAS_FAIL(canvas, SMALTI_ERROR_LIMIT, "a dash's length is past the limit of %g",
                           LARGEST_COORDINATE);
    }
    pattern->offset = fmod(dashes.offset, pattern->period);
    pattern->offset += pattern->offset < 0 ? pattern->period : 0;
    Coder source = begin_source(canvas);
    code_dashes(&source, &dashes);
    TRY(keep_source(canvas, &source, &record[STROKE_WORDS]));
    TRY(encode_pattern(canvas, pattern, &record[STROKE_PATTERN]));
    return encode_dashing(canvas, pattern, path, &record[STROKE_DASHING]);
}

smalti_status encode_dashes(smalti_canvas *canvas, const smalti_stroke *stroke,
                            const EncodedPath *path, uint32_t *record) {
    size_t count = stroke->dash_count;
    Pattern pattern = {.count = count % 2 ? count : count / 2};
    if (count == 0) {
        return SMALTI_OK;
    }
    if (!ARRAY_RESERVE(&canvas->scratch.dashes, count + 2 * pattern.count)) {
        return FAIL_MEMORY(&canvas->error);
    }
    double *lengths = canvas->scratch.dashes.items;
    for (size_t i = 0; i < count; i++) {
        lengths[i] = stroke->dashes[i] * path->unit;
    }
    pattern.ends = lengths + count;
    Dashes dashes = {stroke->dash_offset * path->unit, lengths, count};
    return encode_with_pattern(canvas, dashes, path, &pattern, record);
}
