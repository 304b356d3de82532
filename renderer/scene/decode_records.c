// Transforms and paths, back from their records.
#include "scene/encode.h"

// A sum that lies halfway between two floats might be rounded to the other one.
static double decode_origin(uint32_t nearest, uint32_t remainder) {
    double sum = word_double(nearest) + word_double(remainder);
    return (float)sum == bits_float(nearest) ? sum : nextafter(sum, word_double(nearest));
}

smalti_transform decode_transform(const uint32_t *record) {
    DoublePair origin = {
        decode_origin(record[TRANSFORM_ORIGIN], record[TRANSFORM_REMAINDER]),
        decode_origin(record[TRANSFORM_ORIGIN + 1], record[TRANSFORM_REMAINDER + 1])};
    return widen_transform(quad_at(record), origin);
}

static void decode_segment(const uint32_t *record, uint32_t word, smalti_path *path) {
    const uint32_t *points = record + (word >> SEGMENT_OFFSET_SHIFT);
    Verb degree = word & SEGMENT_DEGREE_MASK;
    bool closes = (word & SEGMENT_LAST) && (word & SEGMENT_CLOSED);
    if (word & SEGMENT_FIRST) {
        path_add_floats(path, VERB_MOVE, points);
    }
    if (degree == 0) {
        path_add_floats(path, VERB_LINE, points);
    } else if (!closes || degree != VERB_LINE) {
        path_add_floats(path, degree, points + 2);
    }
    if (closes) {
        smalti_path_close(path);
    }
}

void decode_path(const uint32_t *record, smalti_path *path) {
    smalti_path_clear(path);
    for (uint32_t i = 0; i < record[PATH_SEGMENT_COUNT]; i++) {
        if (!(record[PATH_SEGMENTS + i] & SEGMENT_FILL_ONLY)) {
            decode_segment(record, record[PATH_SEGMENTS + i], path);
        }
    }
    // A move with nothing after it has no segment, but counts in the bounds.
    Extent stored;
    set_extent(&stored, stored_hull(record));
    Extent hull = path_hull(path);
    if (hull.x0 != stored.x0 || hull.y0 != stored.y0) {
        smalti_path_move_to(path, stored.x0, stored.y0);
    }
    if (hull.x1 != stored.x1 || hull.y1 != stored.y1) {
        smalti_path_move_to(path, stored.x1, stored.y1);
    }
}

void path_add_floats(smalti_path *path, Verb verb, const void *coordinates) {
    float floats[2 * VERB_CUBIC] = {0};
    double xy[COUNT_OF(floats)];
    memcpy(floats, coordinates, 2 * verb_point_count(verb) * sizeof *floats);
    for (size_t i = 0; i < COUNT_OF(floats); i++) {
        xy[i] = (double)floats[i];
    }
    if (verb == VERB_MOVE) {
        smalti_path_move_to(path, xy[0], xy[1]);
    } else if (verb == VERB_LINE) {
        smalti_path_line_to(path, xy[0], xy[1]);
    } else if (verb == VERB_QUAD) {
        smalti_path_quad_to(path, xy[0], xy[1], xy[2], xy[3]);
    } else if (verb == VERB_CUBIC) {
        smalti_path_cubic_to(path, xy[0], xy[1], xy[2], xy[3], xy[4], xy[5]);
    } else {
        smalti_path_close(path);
    }
}
