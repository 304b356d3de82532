// Strokes one draw's straight segments, a queue at a time.
#ifndef SMALTI_CPU_POLYLINES_H
#define SMALTI_CPU_POLYLINES_H

#include "cpu/curves.h"

// `before` and `after` are the chords of the lines that adjoin each, on the pen's axes.
typedef struct {
    int length;
    VecQueue start, end, before, after;
    int segment[QUEUE_ROOM], neighbours[QUEUE_ROOM];
} LineQueue;

enum {
    HAS_LINE_BEFORE = 1,
    HAS_LINE_AFTER = 2,
    HAS_OTHER_END = 4 // A cap, or a join to a curve.
};

// What is left of lines once their sides are made.
typedef struct {
    Stretches stretches;
    Vecs next_heading;
    LaneMask needs_outer_join, needs_inner_join;
} LineRests;

static inline void finish_line(Flattener *flattener, const LineQueue *lines, const LineRests *rests,
                               int index) {
    int lane = index % LANE_COUNT;
    uint32_t segment = (uint32_t)lines->segment[index];
    if (!rests->stretches.is_plain[lane]) {
        stroke_pieces(flattener, segment, (PieceRange){0, 1}, 1);
        return;
    }
    Station end = station_in_lane(&rests->stretches.end, lane);
    Turn turn = turn_between(end.heading, vec_in_lane(&rests->next_heading, lane));
    if (rests->needs_outer_join[lane]) {
        pen_outer_join(flattener->pen, end.center, turn);
    }
    if (rests->needs_inner_join[lane]) {
        pen_inner_join(flattener->pen, end.center, turn);
    }
    if (lines->neighbours[index] & HAS_OTHER_END) {
        Span span = solid_span(flattener->pen, word_of(flattener, segment), 0, 1);
        span.joins_next = span.joins_next && !(lines->neighbours[index] & HAS_LINE_AFTER);
        emit_ends(flattener, segment, &span, &rests->stretches, lane);
    }
}

static inline Stretches line_stretches(const Shape *shape, Vecs from, Vecs to, Vecs heading) {
    Vecs start = map_points(&shape->map, from);
    Vecs end = map_points(&shape->map, to);
    return (Stretches){
        {start, heading}, {end, heading}, lane_min(vecs_extent(start), vecs_extent(end)) <= FAR_PX};
}

static inline void stroke_lines(Flattener *flattener, const LineQueue *lines, int first) {
    const Shape *shape = &flattener->shape;
    const Pen *pen = &flattener->pen;
    Vecs from = load_vecs(&lines->start, first);
    Vecs to = load_vecs(&lines->end, first);
    LaneInt neighbours = load_lanes(lines->neighbours + first);
    LaneMask has_next = (neighbours & HAS_LINE_AFTER) != 0;
    LaneMask is_seen =
        lanes_before(first, lines->length) &
        ~cull_hulls(shape, (Hulls){vecs_min(from, to), vecs_max(from, to)}).is_unseen;
    Courses own = courses_of(on_pen_axes(pen, shape, vecs_subtract(to, from)));
    Courses next = courses_of(load_vecs(&lines->after, first));
    Corners start = corners_between(pen, courses_of(load_vecs(&lines->before, first)), own,
                                    (neighbours & HAS_LINE_BEFORE) != 0);
    Corners end = corners_between(pen, own, next, has_next);
    LineRests rests = {line_stretches(shape, from, to, own.heading), next.heading,
                       has_next & ~end.outer_meets, has_next & ~end.inner_meets};
    emit_all_sides(pen, corner_ribs(pen, rests.stretches.start, start),
                   corner_ribs(pen, rests.stretches.end, end), is_seen & rests.stretches.is_plain);
    LaneMask has_more = ~rests.stretches.is_plain | rests.needs_outer_join |
                        rests.needs_inner_join | (neighbours >= HAS_OTHER_END);
    for (uint left = mask_bits(is_seen & has_more); left != 0; left &= left - 1) {
        finish_line(flattener, lines, &rests, first + __builtin_ctz(left));
    }
}

KERNEL void flush_stroked_lines(Flattener *flattener, LineQueue *lines) {
    for (int first = 0; first < lines->length; first += LANE_COUNT) {
        stroke_lines(flattener, lines, first);
    }
    lines->length = 0;
}

static inline void add_stroked_line(Flattener *flattener, LineQueue *lines, uint32_t segment) {
    Words path = flattener->shape.data + flattener->shape.path;
    uint32_t word = segment_word(path, segment);
    uint32_t before = adjoining_line(path, segment, word, SEGMENT_FIRST);
    uint32_t after = adjoining_line(path, segment, word, SEGMENT_LAST);
    int place = lines->length++;
    set_vec(&lines->start, place, load_vec(path, word >> SEGMENT_OFFSET_SHIFT));
    set_vec(&lines->end, place, load_vec(path, segment_end_offset(word)));
    set_vec(&lines->before, place,
            line_chord(flattener->pen, flattener->shape, before ? before : word));
    set_vec(&lines->after, place,
            line_chord(flattener->pen, flattener->shape, after ? after : word));
    lines->segment[place] = (int)segment;
    lines->neighbours[place] = (before ? HAS_LINE_BEFORE : 0) | (after ? HAS_LINE_AFTER : 0) |
                               (!after || is_open_end(word, SEGMENT_FIRST) ? HAS_OTHER_END : 0);
    if (lines->length == QUEUE_LENGTH) {
        flush_stroked_lines(flattener, lines);
    }
}

#endif
