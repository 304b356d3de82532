// The lines of shared/line.h and the parts of shared/parts.h, one to a lane, with the same results.
#ifndef SMALTI_CPU_LANE_LINES_H
#define SMALTI_CPU_LANE_LINES_H

#include "cpu/lane_curves.h"
#include "shared/parts.h"

// From the upper end. A level line covers nothing on the CPU, where a row's sum starts at the left
// of the box, so its direction does not matter.
typedef struct {
    LaneInt x, y, dx, dy;
    LaneMask unwinds;
} Lines;

typedef struct {
    LaneInt x, y;
} Points;

static inline Line line_in_lane(const Lines *lines, int lane) {
    return (Line){lines->x[lane], lines->y[lane], lines->dx[lane], lines->dy[lane],
                  lines->unwinds[lane] | 1};
}

static inline LaneInt lines_left(Lines lines) {
    return lines.x + lane_int_min(lines.dx, lane_int_of(0));
}

static inline LaneInt lines_width(Lines lines) {
    return lane_int_max(lines.dx, -lines.dx);
}

static inline Points snap_points(Vecs points) {
    return (Points){lane_floor_to_int(points.x * 256.0f + 0.5f),
                    lane_floor_to_int(points.y * 256.0f + 0.5f)};
}

static inline Lines snap_edges(Vecs from, Vecs to) {
    Points start = snap_points(from);
    Points end = snap_points(to);
    LaneMask unwinds = end.y < start.y;
    return (Lines){lane_int_select(unwinds, end.x, start.x), lane_int_min(start.y, end.y),
                   negate_where(unwinds, end.x - start.x), negate_where(unwinds, end.y - start.y),
                   unwinds};
}

static inline LaneInt steps_to_each(Steps steps, LaneInt index, float inverse_count) {
    return steps.whole * index +
           lane_floor_to_int(steps.remainder * (lane_from_int(index) * inverse_count) + 0.5f);
}

// Those of a cut's lines that lie inside the box, from `first` on.
static inline Lines cut_lines(const Cut *cut, int first) {
    LaneInt index = lane_columns(cut->first + first);
    LaneInt x = steps_to_each(cut->across, index, cut->inverse_count);
    LaneInt y = steps_to_each(cut->down, index, cut->inverse_count);
    LaneMask leftwards = lane_int_of(cut->x_sign >> 1);
    return (Lines){
        cut->x + negate_where(leftwards, x), cut->y + y,
        negate_where(leftwards, steps_to_each(cut->across, index + 1, cut->inverse_count) - x),
        steps_to_each(cut->down, index + 1, cut->inverse_count) - y,
        lane_int_of(cut->winding >> 1)};
}

// Doubles give the quotient exactly, and unlike integers they divide as vectors.
static inline LaneInt line_slopes(LaneInt rise, LaneInt run) {
    typedef double Doubles __attribute__((vector_size(2 * sizeof(Lane))));
    return __builtin_convertvector(
        __builtin_convertvector(rise << 16, Doubles) /
            __builtin_convertvector(lane_int_max(run, lane_int_of(1)), Doubles),
        LaneInt);
}

static inline LaneInt rises_over(LaneInt run, LaneInt slope) {
    return (run * slope + 0x8000) >> 16;
}

static inline Points points_select(LaneMask mask, Points yes, Points no) {
    return (Points){lane_int_select(mask, yes.x, no.x), lane_int_select(mask, yes.y, no.y)};
}

// The start, the two cuts and the end of each line. A cut that a line lacks is at its end.
static inline void find_part_ends(Lines lines, Points ends[MOST_PARTS + 1]) {
    Points end = {lines.x + lines.dx, lines.y + lines.dy};
    LaneInt width = lines_width(lines);
    LaneMask leftwards = lines.dx < 0;
    LaneInt column_edge = lane_int_max(lines.x, end.x) & -TILE_UNITS;
    LaneInt row_edge = (lines.y & -TILE_UNITS) + TILE_UNITS;
    LaneMask changes_column = column_edge > lane_int_min(lines.x, end.x);
    LaneMask changes_row = end.y > row_edge;
    LaneInt down =
        rises_over(negate_where(leftwards, column_edge - lines.x), line_slopes(lines.dy, width));
    Points column_cut = points_select(changes_column, (Points){column_edge, lines.y + down}, end);
    LaneMask row_is_first = column_cut.y > row_edge;
    LaneInt other_x = lane_int_select(row_is_first, lines.x, end.x);
    LaneInt across = rises_over(row_edge - lines.y, line_slopes(width, lines.dy));
    LaneInt row_x = lane_int_max(lines.x + negate_where(leftwards, across),
                                 lane_int_min(other_x, column_cut.x));
    Points row_cut = points_select(
        changes_row, (Points){lane_int_min(row_x, lane_int_max(other_x, column_cut.x)), row_edge},
        end);
    ends[0] = (Points){lines.x, lines.y};
    ends[1] = points_select(row_is_first, row_cut, column_cut);
    ends[2] = points_select(row_is_first, column_cut, row_cut);
    ends[3] = end;
}

#endif
