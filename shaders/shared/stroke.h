// The outline of a stroke along one segment. Each piece of it is made alone, from the same
// expressions as its neighbours where they meet, so that the whole is closed.
#ifndef SMALTI_SHARED_STROKE_H
#define SMALTI_SHARED_STROKE_H

#include "curve.h"
#include "pen.h"

// The centre line's share of the flatness. The rest is for the offsets.
#define STROKE_FLATNESS_PX 0.07f
#define MOST_STROKE_STEPS 32.0f
#define FAR_PX 32768.0f

// A point of the path in pixels, and its heading in pen space.
STRUCT(Station) {
    Vec center, heading;
};

FUNCTION Vec to_pen_axes(Pen pen, Shape shape, Vec v) {
    if (pen.in_pixels) {
        return map_vector(shape.map, v);
    }
    return v;
}

FUNCTION Vec heading_at(Pen pen, Shape shape, Curve curve, float t) {
    return vec_unit(to_pen_axes(pen, shape, curve_heading(curve, t)));
}

FUNCTION Station station_at(Pen pen, Shape shape, Curve curve, float t) {
    Station station = {map_point(shape.map, curve_point(curve, t)),
                       heading_at(pen, shape, curve, t)};
    return station;
}

// Where the outline passes a point of the path, in pixels.
STRUCT(Rib) {
    Vec left, right;
};

FUNCTION Rib rib_of(Pen pen, Vec center, Vec left, Vec right) {
    Rib rib = {pen_point(pen, center, left), pen_point(pen, center, right)};
    return rib;
}

FUNCTION Rib rib_across(Pen pen, Vec center, Vec heading) {
    return rib_of(pen, center, vec_anticlockwise(heading), vec_clockwise(heading));
}

FUNCTION void emit_sides(Pen pen, Rib start, Rib end) {
    emit_edge(pen.sink, start.left, end.left);
    emit_edge(pen.sink, end.right, start.right);
}

// Far ends round the pen's width away, so a line between two of them gets a third rib where it
// passes the picture's origin.
FUNCTION void emit_straight_sides(Pen pen, Station start, Station end, Rib first, Rib last) {
    Rib from = first;
    if (float_min(vec_extent(start.center), vec_extent(end.center)) > FAR_PX) {
        Vec along = vec_unit(vec_subtract(end.center, start.center));
        if (vec_dot(along, start.center) < -FAR_PX && vec_dot(along, end.center) > FAR_PX) {
            Vec nearest = vec_scale(vec_clockwise(along), vec_cross(along, start.center));
            from = rib_across(pen, nearest, start.heading);
            emit_sides(pen, first, from);
        }
    }
    emit_sides(pen, from, last);
}

// The chord between two values of t, on the pen's axes. Simpson's rule is exact for it, and stays
// precise where a difference of two near points would not.
FUNCTION Vec chord_between(Pen pen, Shape shape, Curve curve, float start, float end) {
    Vec sum = vec_step(vec_add(curve_velocity(curve, start), curve_velocity(curve, end)),
                       curve_velocity(curve, 0.5f * (start + end)), 4.0f);
    return to_pen_axes(pen, shape, vec_scale(sum, 0.5f * (end - start)));
}

// How far the offsets bulge past their chords, in half widths.
FUNCTION float offset_sag(Station start, Station end, Vec along) {
    return 1.0f - float_min(vec_dot(start.heading, along), vec_dot(end.heading, along));
}

// Where the curve turns too sharply for its offsets to follow, the pen turns on the spot, goes
// along the chord and turns again.
FUNCTION void emit_step(Pen pen, Station start, Station end, Vec chord) {
    Vec along = vec_unit(chord);
    float inner_loss = float_abs(vec_cross(vec_subtract(end.heading, start.heading), along));
    bool is_gentle = offset_sag(start, end, along) <= pen.sag &&
                     inner_loss * pen.half_width <= vec_dot(chord, along) + NEGLIGIBLE;
    if (!is_gentle) {
        for (int side = 0; side < 2; side++) {
            Vec center = side == 0 ? start.center : end.center;
            Vec incoming = side == 0 ? start.heading : along;
            Vec outgoing = side == 0 ? along : end.heading;
            pen_pivot(pen, center, turn_between(incoming, outgoing));
        }
    }
    emit_sides(pen, rib_across(pen, start.center, is_gentle ? start.heading : along),
               rib_across(pen, end.center, is_gentle ? end.heading : along));
}

// Both sides of a stretch of a curve whose centre line is already flat.
FUNCTION void emit_stretch(Pen pen, Shape shape, Curve curve, float start_t, float end_t,
                           Station start, Station end) {
    Vec chord = chord_between(pen, shape, curve, start_t, end_t);
    float error = 0.7f + offset_sag(start, end, vec_unit(chord)) * reciprocal(pen.sag);
    int count = 1;
    if (error > 1.0f) {
        count = ceiling_to_int(float_min(square_root(error), MOST_STROKE_STEPS));
    }
    Station previous = start;
    float previous_t = start_t;
    for (int index = 1; index <= count; index++) {
        float t = step_boundary(start_t, end_t, index, count);
        Station station = end;
        if (index < count) {
            station = station_at(pen, shape, curve, t);
        }
        if (count > 1) {
            chord = chord_between(pen, shape, curve, previous_t, t);
        }
        emit_step(pen, previous, station, chord);
        previous = station;
        previous_t = t;
    }
}

// The vertex between two lines. Where their edges can simply meet, on either side, they share the
// point and no join is drawn there. That saves edges, and keeps the inside from overlapping.
STRUCT(Corner) {
    Turn turn;
    Vec tip;
    bool outer_meets, inner_meets;
};

FUNCTION Corner corner_between(Pen pen, Vec incoming_chord, Vec outgoing_chord) {
    Vec incoming = vec_unit(incoming_chord);
    Vec outgoing = vec_unit(outgoing_chord);
    Turn turn = turn_between(incoming, outgoing);
    // The inner point may take up half of each line, so the corners at its ends cannot cross.
    float room =
        0.5f * float_min(vec_dot(incoming_chord, incoming), vec_dot(outgoing_chord, outgoing));
    float sine = float_abs(vec_cross(incoming, outgoing));
    Corner corner = {turn, vec_of(0.0f, 0.0f),
                     join_is_pointed(pen, turn) || tip_is_within(turn, 1.0f + 0.25f * pen.sag),
                     turn.cosine > -0.99f && sine * pen.half_width + NEGLIGIBLE <=
                                                 room * float_min(1.0f, 1.0f + turn.cosine)};
    if (corner.outer_meets || corner.inner_meets) {
        corner.tip = turn_tip(turn);
    }
    return corner;
}

// The offset of one side of a line at a corner; `own` is what it would be with no corner.
FUNCTION Vec corner_offset(Corner corner, bool is_left, Vec own) {
    if (corner.turn.is_clockwise == is_left) {
        return corner.outer_meets ? corner.tip : own;
    }
    return corner.inner_meets ? vec_negate(corner.tip) : own;
}

FUNCTION bool is_open_end(uint word, uint end_flag) {
    return (word & (end_flag | SEGMENT_CLOSED)) == end_flag;
}

// The word of the line that adjoins a segment at one end, or 0 if a curve or nothing does.
FUNCTION uint adjoining_line(Words path, uint segment, uint word, uint end_flag) {
    if (is_open_end(word, end_flag)) {
        return 0u;
    }
    uint other =
        segment_word(path, end_flag == SEGMENT_LAST ? next_segment(path, segment, word)
                                                    : previous_segment(path, segment, word));
    return (other & SEGMENT_DEGREE_MASK) == 1u ? other : 0u;
}

FUNCTION Vec line_chord(Pen pen, Shape shape, uint word) {
    Words path = shape.data + shape.path;
    return to_pen_axes(pen, shape,
                       vec_subtract(load_vec(path, segment_end_offset(word)),
                                    load_vec(path, word >> SEGMENT_OFFSET_SHIFT)));
}

// Both sides of a whole line, and its join to a line after it. Returns whether there is one.
FUNCTION bool emit_line_sides(Pen pen, Shape shape, uint segment, uint word, Station start,
                              Station end) {
    Words path = shape.data + shape.path;
    uint before = adjoining_line(path, segment, word, SEGMENT_FIRST);
    uint after = adjoining_line(path, segment, word, SEGMENT_LAST);
    Vec chord = line_chord(pen, shape, word);
    Vec start_left = vec_anticlockwise(start.heading);
    Vec start_right = vec_clockwise(start.heading);
    Vec end_left = start_left;
    Vec end_right = start_right;
    if (before != 0u) {
        Corner corner = corner_between(pen, line_chord(pen, shape, before), chord);
        start_left = corner_offset(corner, true, start_left);
        start_right = corner_offset(corner, false, start_right);
    }
    if (after != 0u) {
        Corner corner = corner_between(pen, chord, line_chord(pen, shape, after));
        end_left = corner_offset(corner, true, end_left);
        end_right = corner_offset(corner, false, end_right);
        if (!corner.outer_meets) {
            pen_outer_join(pen, end.center, corner.turn);
        }
        if (!corner.inner_meets) {
            pen_inner_join(pen, end.center, corner.turn);
        }
    }
    emit_straight_sides(pen, start, end, rib_of(pen, start.center, start_left, start_right),
                        rib_of(pen, end.center, end_left, end_right));
    return after != 0u;
}

#define NO_CAP 3u

// The part of a segment that one piece strokes, and what is drawn at its ends.
STRUCT(Span) {
    float start_t, end_t;
    int stretch_count;
    bool is_whole_line;
    uint start_cap, end_cap;
    bool joins_next; // An end cap then comes after the join.
};

FUNCTION void emit_span_ends(Pen pen, Shape shape, uint segment, uint word, Span span,
                             Station start, Station end) {
    Vec heading = end.heading;
    if (span.joins_next) {
        Words path = shape.data + shape.path;
        Curve next = load_curve(path, segment_word(path, next_segment(path, segment, word)));
        heading = heading_at(pen, shape, next, 0.0f);
        pen_join(pen, end.center, turn_between(end.heading, heading));
    }
    for (int side = 0; side < 2; side++) {
        uint cap = side == 0 ? span.start_cap : span.end_cap;
        if (cap != NO_CAP) {
            pen_cap(pen, side == 0 ? start.center : end.center,
                    side == 0 ? vec_negate(start.heading) : heading, cap);
        }
    }
}

FUNCTION void emit_span(Pen pen, Shape shape, uint segment, uint word, Curve curve, Span span) {
    Station start = station_at(pen, shape, curve, span.start_t);
    Station end = start;
    Span rest = span;
    for (int index = 0; index < span.stretch_count; index++) {
        float from_t = step_boundary(span.start_t, span.end_t, index, span.stretch_count);
        float to_t = step_boundary(span.start_t, span.end_t, index + 1, span.stretch_count);
        Station from = end;
        end = station_at(pen, shape, curve, to_t);
        if (span.is_whole_line) {
            rest.joins_next =
                !emit_line_sides(pen, shape, segment, word, from, end) && span.joins_next;
        } else if (curve.is_line) {
            emit_straight_sides(pen, from, end, rib_across(pen, from.center, from.heading),
                                rib_across(pen, end.center, end.heading));
        } else {
            emit_stretch(pen, shape, curve, from_t, to_t, from, end);
        }
    }
    emit_span_ends(pen, shape, segment, word, rest, start, end);
}

// One of `count` equal steps of a segment with no dashes.
FUNCTION Span solid_span(Pen pen, uint word, int piece, int count) {
    uint degree = word & SEGMENT_DEGREE_MASK;
    bool starts = piece == 0 && is_open_end(word, SEGMENT_FIRST);
    bool ends = piece == count - 1 && is_open_end(word, SEGMENT_LAST);
    Span span = {step_boundary(0.0f, 1.0f, piece, count),
                 step_boundary(0.0f, 1.0f, piece + 1, count),
                 degree == 0u ? 0 : 1,
                 degree == 1u,
                 starts ? pen.cap : NO_CAP,
                 ends ? pen.cap : NO_CAP,
                 piece == count - 1 && !ends};
    return span;
}

#endif
