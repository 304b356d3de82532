// Cuts one draw's curves into pieces, and makes the edges of those, a queue at a time.
#ifndef SMALTI_CPU_CURVES_H
#define SMALTI_CPU_CURVES_H

#include "cpu/lane_strokes.h"

// Whole curves, or a curve for each of its pieces.
typedef struct {
    int length;
    VecQueue points[4];
    int segment[QUEUE_ROOM], piece[QUEUE_ROOM], piece_count[QUEUE_ROOM];
} CurveQueue;

// The state of flattening one draw.
typedef struct {
    Collector collector;
    Shape shape;
    Pen pen;
    CurveQueue curves, pieces;
} Flattener;

static inline Cubics load_cubics(const CurveQueue *queue, int first) {
    return (Cubics){load_vecs(&queue->points[0], first), load_vecs(&queue->points[1], first),
                    load_vecs(&queue->points[2], first), load_vecs(&queue->points[3], first)};
}

static inline Intervals load_intervals(const CurveQueue *queue, int first) {
    return piece_intervals(load_lanes(queue->piece + first),
                           load_lanes(queue->piece_count + first));
}

static inline uint32_t word_of(const Flattener *flattener, uint32_t segment) {
    return segment_word(flattener->shape.data + flattener->shape.path, segment);
}

static inline bool has_failed(const Flattener *flattener) {
    return flattener->collector.chunk->blocks.failed;
}

// Any pieces of any stroke, by the shared code alone.
KERNEL void stroke_pieces(Flattener *flattener, uint32_t segment, PieceRange range, int count) {
    uint32_t word = word_of(flattener, segment);
    Curve curve = load_curve(flattener->shape.data + flattener->shape.path, word);
    for (int i = 0; i < range.count && !has_failed(flattener); i++) {
        emit_stroke_piece(flattener->pen, flattener->shape, word, segment, curve, range.first + i,
                          count);
    }
}

KERNEL void emit_ends(Flattener *flattener, uint32_t segment, const Span *span,
                      const Stretches *stretches, int lane) {
    emit_span_ends(flattener->pen, flattener->shape, segment, word_of(flattener, segment), *span,
                   station_in_lane(&stretches->start, lane),
                   station_in_lane(&stretches->end, lane));
}

static inline void finish_piece(Flattener *flattener, const Stretches *stretches, int index) {
    uint32_t segment = (uint32_t)flattener->pieces.segment[index];
    int piece = flattener->pieces.piece[index];
    int count = flattener->pieces.piece_count[index];
    Span span = solid_span(flattener->pen, word_of(flattener, segment), piece, count);
    if (!stretches->is_plain[index % LANE_COUNT]) {
        stroke_pieces(flattener, segment, (PieceRange){piece, 1}, count);
    } else if (span.joins_next || span.start_cap != NO_CAP || span.end_cap != NO_CAP) {
        emit_ends(flattener, segment, &span, stretches, index % LANE_COUNT);
    }
}

KERNEL void stroke_queued_pieces(Flattener *flattener) {
    const CurveQueue *pieces = &flattener->pieces;
    const Pen *pen = &flattener->pen;
    for (int first = 0; first < pieces->length; first += LANE_COUNT) {
        Cubics cubics = load_cubics(pieces, first);
        Intervals t = load_intervals(pieces, first);
        LaneMask exists = lanes_before(first, pieces->length);
        Stretches stretches = cubic_stretches(pen, &flattener->shape, &cubics, t);
        emit_all_sides(pen, ribs_across(pen, stretches.start), ribs_across(pen, stretches.end),
                       exists & stretches.is_plain);
        LaneMask has_more = ~stretches.is_plain | (t.start <= 0.0f) | (t.end >= 1.0f);
        for (uint left = mask_bits(exists & has_more); left != 0; left &= left - 1) {
            finish_piece(flattener, &stretches, first + __builtin_ctz(left));
        }
    }
}

KERNEL void fill_queued_pieces(Flattener *flattener) {
    const CurveQueue *pieces = &flattener->pieces;
    const Affine *map = &flattener->shape.map;
    for (int first = 0; first < pieces->length; first += LANE_COUNT) {
        Cubics cubics = load_cubics(pieces, first);
        Intervals t = load_intervals(pieces, first);
        emit_edges(&flattener->collector, map_points(map, cubic_points(&cubics, t.start)),
                   map_points(map, cubic_points(&cubics, t.end)),
                   mask_bits(lanes_before(first, pieces->length)));
    }
}

static inline void flush_pieces(Flattener *flattener) {
    (flattener->shape.stroke ? stroke_queued_pieces : fill_queued_pieces)(flattener);
    flattener->pieces.length = 0;
}

static inline void add_pieces(Flattener *flattener, int index, int count) {
    const CurveQueue *curves = &flattener->curves;
    CurveQueue *pieces = &flattener->pieces;
    for (int first = 0; first < count; first += LANE_COUNT) {
        int place = pieces->length;
        for (int i = 0; i < 4; i++) {
            store_lanes(pieces->points[i].x + place, (LaneInt)lane_of(curves->points[i].x[index]));
            store_lanes(pieces->points[i].y + place, (LaneInt)lane_of(curves->points[i].y[index]));
        }
        store_lanes(pieces->segment + place, lane_int_of(curves->segment[index]));
        store_lanes(pieces->piece + place, lane_columns(first));
        store_lanes(pieces->piece_count + place, lane_int_of(count));
        pieces->length = place + int_min(count - first, LANE_COUNT);
        if (pieces->length >= QUEUE_LENGTH) {
            flush_pieces(flattener);
        }
    }
}

// As segment_pieces, for a draw with no dashes.
static inline LaneInt count_pieces(const Shape *shape, Cubics cubics) {
    Culling culling = cull_hulls(shape, cubic_hulls(&cubics));
    LaneInt count = shape->stroke ? cubic_piece_counts(&cubics, &shape->map, STROKE_FLATNESS_PX)
                                  : cubic_piece_counts(&cubics, &shape->map, FLATNESS_PX);
    return lane_int_select(culling.is_left, lane_int_of(1), count) & ~culling.is_unseen;
}

KERNEL void flush_curves(Flattener *flattener) {
    CurveQueue *curves = &flattener->curves;
    for (int first = 0; first < curves->length; first += LANE_COUNT) {
        store_lanes(curves->piece_count + first,
                    count_pieces(&flattener->shape, load_cubics(curves, first)));
    }
    for (int i = 0; i < curves->length && !has_failed(flattener); i++) {
        add_pieces(flattener, i, curves->piece_count[i]);
    }
    curves->length = 0;
}

static inline void add_curve(Flattener *flattener, Curve curve, uint32_t segment) {
    CurveQueue *curves = &flattener->curves;
    int place = curves->length++;
    set_vec(&curves->points[0], place, curve.p0);
    set_vec(&curves->points[1], place, curve.p1);
    set_vec(&curves->points[2], place, curve.p2);
    set_vec(&curves->points[3], place, curve.p3);
    curves->segment[place] = (int)segment;
    if (curves->length == QUEUE_LENGTH) {
        flush_curves(flattener);
    }
}

#endif
