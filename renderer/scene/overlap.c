// The winding at a point is at most what the segments that reach its row can add, and likewise its
// column. So the path is cut into bands along each axis, and one axis with no full band clears it.
#include "scene/overlap.h"

#include "shared/curve.h"

enum {
    BAND_COUNT = 1024
};

typedef struct {
    Words data, path;
    Words stroke; // NULL for a fill.
    double reach;
} Subject;

// How many of a segment's dashes can lie over one point.
static int64_t overlapping_dashes(const Subject *subject, uint32_t segment) {
    Words pattern = subject->data + subject->stroke[STROKE_PATTERN];
    Words dashing =
        subject->data + subject->stroke[STROKE_DASHING] + (size_t)segment * DASHING_WORDS;
    double count = dashing[DASHING_COUNT] >> DASHING_COUNT_SHIFT;
    double periods = 2 * subject->reach / (double)load_float(pattern, PATTERN_PERIOD) + 2;
    return (int64_t)fmin(count, periods * pattern[PATTERN_DASH_COUNT]);
}

static int64_t halves_of(const Subject *subject, uint32_t segment, uint32_t word, bool is_level) {
    int64_t degree = word & SEGMENT_DEGREE_MASK;
    if (!subject->stroke) {
        return is_level ? 0 : FILL_HALVES * degree;
    }
    int64_t pieces = subject->stroke[STROKE_PATTERN] ? overlapping_dashes(subject, segment) : 1;
    return word & SEGMENT_FILL_ONLY ? 0 : STROKE_HALVES * MAX(degree, 1) * pieces;
}

static double along(Vec point, bool is_vertical) {
    return (double)(is_vertical ? point.y : point.x);
}

static size_t band_at(double place) {
    return (size_t)clamp_double(place, 0, BAND_COUNT - 1);
}

static bool has_full_band(const Subject *subject, bool is_vertical) {
    Bounds bounds = load_bounds(subject->path, PATH_BOUNDS);
    double start = along(bounds.low, is_vertical);
    double scale = BAND_COUNT / MAX(along(bounds.high, is_vertical) - start, 1e-30);
    int64_t changes[BAND_COUNT + 1] = {0};
    for (uint32_t i = 0; i < subject->path[PATH_SEGMENT_COUNT]; i++) {
        uint32_t word = segment_word(subject->path, i);
        Bounds hull = curve_hull(load_curve(subject->path, word));
        double low = along(hull.low, is_vertical) - start;
        double high = along(hull.high, is_vertical) - start;
        int64_t halves = halves_of(subject, i, word, low == high);
        changes[band_at((low - subject->reach) * scale)] += halves;
        changes[band_at((high + subject->reach) * scale) + 1] -= halves;
    }
    int64_t halves = 0;
    for (size_t band = 0; band < BAND_COUNT; band++) {
        halves += changes[band];
        if (halves > 2 * (int64_t)MOST_OVERLAP) {
            return true;
        }
    }
    return false;
}

// Each segment has a point for each degree, so no sum of degrees is more than this.
static uint64_t point_count(Words path) {
    uint32_t count = path[PATH_SEGMENT_COUNT];
    return (segment_end_offset(segment_word(path, count - 1)) - PATH_SEGMENTS - count) / 2 + 1;
}

smalti_status check_overlap(smalti_canvas *canvas, uint32_t path, uint32_t stroke, double reach) {
    Words data = canvas->store.words.items;
    Subject subject = {data, data + path, stroke ? data + stroke : NULL, reach};
    bool is_dashed = stroke && subject.stroke[STROKE_PATTERN];
    uint64_t most_halves = point_count(subject.path) * (stroke ? STROKE_HALVES : FILL_HALVES);
    if ((is_dashed || most_halves > 2 * (uint64_t)MOST_OVERLAP) && has_full_band(&subject, false) &&
        has_full_band(&subject, true)) {
        return CANVAS_FAIL(
            canvas, SMALTI_ERROR_LIMIT,
            "a path may overlap itself past the limit of %d times; draw it as several paths",
            MOST_OVERLAP);
    }
    return SMALTI_OK;
}
