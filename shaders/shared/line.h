// Turns an edge into lines: snapped to 24.8 fixed point, and shorter than a tile. Where an edge is
// cut depends on it alone. The box only chooses which of its lines are made.
#ifndef SMALTI_SHARED_LINE_H
#define SMALTI_SHARED_LINE_H

#include "placement.h"

#define PIXEL_SHIFT 8
#define PIXEL_UNITS 256
#define TILE_UNIT_SHIFT 12
#define TILE_UNITS 4096

// Edges are clipped to this many pixels either side of the origin, twice the largest picture.
#define GUARD_PX 2097152.0f

// Leaves room below TILE_UNITS for the rounding of cuts.
#define LONGEST_LINE 4088u

// From its upper end, or its left end if it is level. `winding` is 1 if the outline ran that way.
STRUCT(Line) {
    int x, y, dx, dy, winding;
};

// All but the position, in one word whose low four bits are zero.
FUNCTION uint pack_line_course(Line line) {
    return to_uint(line.dx) << 18u | to_uint(line.dy) << 5u | (line.winding < 0 ? 16u : 0u);
}

FUNCTION Line unpack_line(int x, int y, uint course) {
    Line line = {x, y, to_int(course) >> 18, to_int(course >> 5u & 0x1fffu),
                 (course & 16u) != 0u ? -1 : 1};
    return line;
}

// The equal steps into which a distance is cut.
STRUCT(Steps) {
    int whole;
    float remainder;
};

FUNCTION Steps steps_of(int extent, int count, float inverse_count) {
    int whole = to_int(to_float(extent) * inverse_count);
    Steps steps = {whole, to_float(extent - whole * count)};
    return steps;
}

// Never decreases with `index`, and is the whole extent at the last.
FUNCTION int steps_to(Steps steps, int index, float inverse_count) {
    return steps.whole * index +
           floor_to_int(steps.remainder * (to_float(index) * inverse_count) + 0.5f);
}

// The lines of one edge that matter in a box: those in it, and upright ones just left of it that
// stand for all of the edge that lies to its left.
STRUCT(Cut) {
    int x, y, x_sign, winding;
    Steps across, down;
    float inverse_count;
    int first, inside_count;
    int left_x, left_top, left_bottom;
    int line_count;
};

FUNCTION int snap(float coordinate) {
    return floor_to_int(coordinate * 256.0f + 0.5f);
}

// The y at which a line reaches `x`, measured from the nearer end since the other may be vast.
FUNCTION float crossing_y(Vec a, Vec b, float x) {
    Vec near = float_abs(a.x - x) <= float_abs(b.x - x) ? a : b;
    float y = near.y + (x - near.x) * reciprocal(b.x - a.x) * (b.y - a.y);
    return float_clamp(y, float_min(a.y, b.y), float_max(a.y, b.y));
}

// Moves `end` along its line, which reaches the guard band, until its x lies within that.
FUNCTION Vec guard_x(Vec end, Vec other) {
    float x = float_clamp(end.x, -GUARD_PX, GUARD_PX);
    return x == end.x ? end : vec_of(x, crossing_y(end, other, x));
}

FUNCTION Vec swap_axes(Vec v) {
    return vec_of(v.y, v.x);
}

// How many of the cuts 0 to `count` lie less than `limit` along.
FUNCTION int cuts_before(Steps steps, int count, float inverse_count, int limit) {
    int low = 0;
    int high = count + 1;
    if (limit <= 0 || steps_to(steps, count, inverse_count) < limit) {
        return limit <= 0 ? low : high;
    }
    while (low < high) {
        int middle = (low + high) >> 1;
        bool is_before = steps_to(steps, middle, inverse_count) < limit;
        low = is_before ? middle + 1 : low;
        high = is_before ? high : middle;
    }
    return low;
}

// Keeps the lines of `cut` that touch the box, and widens its left part to take in those left of
// it.
FUNCTION Cut narrow_cut(Cut whole, Box units) {
    Cut cut = whole;
    int count = cut.inside_count;
    bool rightwards = cut.x_sign > 0;
    int near = rightwards ? units.x0 - cut.x : cut.x - units.x1 + 1;
    int far = rightwards ? units.x1 - cut.x : cut.x - units.x0 + 1;
    int entry = int_max(cuts_before(cut.across, count, cut.inverse_count, near) - 1, 0);
    int exit = int_min(cuts_before(cut.across, count, cut.inverse_count, far), count);
    int top = cuts_before(cut.down, count, cut.inverse_count, units.y0 - cut.y + 1) - 1;
    int bottom = cuts_before(cut.down, count, cut.inverse_count, units.y1 - cut.y);
    cut.first = int_max(entry, top);
    cut.inside_count = int_max(int_min(exit, bottom) - cut.first, 0);
    int boundary = cut.y + steps_to(cut.down, rightwards ? entry : exit, cut.inverse_count);
    cut.left_top = rightwards ? cut.left_top : boundary;
    cut.left_bottom = rightwards ? boundary : cut.left_bottom;
    return cut;
}

FUNCTION Cut cut_snapped(Line edge) {
    int width = int_abs(edge.dx);
    int count = to_int(to_uint(int_max(width, edge.dy)) / LONGEST_LINE) + 1;
    float inverse_count = count == 1 ? 1.0f : reciprocal(to_float(count));
    Cut cut = {edge.x,
               edge.y,
               edge.dx < 0 ? -1 : 1,
               edge.winding,
               steps_of(width, count, inverse_count),
               steps_of(edge.dy, count, inverse_count),
               inverse_count,
               0,
               count,
               0,
               0,
               0,
               count};
    return cut;
}

// The same two vertices give the same line whichever way the outline runs between them.
FUNCTION Line snap_edge(Vec from, Vec to) {
    int x = snap(from.x);
    int y = snap(from.y);
    Line line = {x, y, snap(to.x) - x, snap(to.y) - y, 1};
    if (line.dy < 0 || (line.dy == 0 && line.dx < 0)) {
        Line reversed = {x + line.dx, y + line.dy, -line.dx, -line.dy, -1};
        return reversed;
    }
    return line;
}

// An edge within the guard box, and the rows that it spanned before its left part was cut off.
STRUCT(Guarded) {
    Line line;
    int top, bottom;
};

FUNCTION Guarded guard_edge(Vec from, Vec to) {
    Vec start = swap_axes(guard_x(swap_axes(from), swap_axes(to)));
    Vec end = swap_axes(guard_x(swap_axes(to), swap_axes(from)));
    Vec inner_start = vec_of(float_clamp(start.x, -GUARD_PX, GUARD_PX), start.y);
    Vec inner_end = vec_of(float_clamp(end.x, -GUARD_PX, GUARD_PX), end.y);
    // An edge wholly to one side is laid on that side of the guard box.
    if (float_max(start.x, end.x) > -GUARD_PX && float_min(start.x, end.x) < GUARD_PX) {
        inner_start = guard_x(start, end);
        inner_end = guard_x(end, start);
    }
    Guarded guarded = {snap_edge(inner_start, inner_end), snap(float_min(start.y, end.y)),
                       snap(float_max(start.y, end.y))};
    // Clipping can leave the line level. It must still be taken the way that the edge ran.
    int winding = start.y < end.y ? 1 : -1;
    Line line = guarded.line;
    if (guarded.top < guarded.bottom && line.winding != winding) {
        Line reversed = {line.x + line.dx, line.y, -line.dx, 0, winding};
        guarded.line = reversed;
    }
    return guarded;
}

FUNCTION Box box_units(Box box) {
    Box units = {box.x0 * TILE_UNITS, box.y0 * TILE_UNITS, box.x1 * TILE_UNITS,
                 box.y1 * TILE_UNITS};
    return units;
}

FUNCTION bool line_is_inside(Line line, Box units) {
    return line.x + int_min(line.dx, 0) >= units.x0 && line.x + int_max(line.dx, 0) < units.x1 &&
           line.y >= units.y0 && line.y + line.dy <= units.y1;
}

FUNCTION bool edge_is_guarded(Vec from, Vec to) {
    return float_max(vec_extent(from), vec_extent(to)) <= GUARD_PX;
}

FUNCTION Cut cut_edge(Vec from, Vec to, Box box) {
    Guarded edge = {{0, 0, 0, 0, 1}, 0, 0};
    if (edge_is_guarded(from, to)) {
        edge.line = snap_edge(from, to);
        edge.top = edge.line.y;
        edge.bottom = edge.line.y + edge.line.dy;
    } else if (float_max(from.y, to.y) > -GUARD_PX && float_min(from.y, to.y) < GUARD_PX) {
        edge = guard_edge(from, to);
    }
    Cut cut = cut_snapped(edge.line);
    Box units = box_units(box);
    if (edge.line.dx == 0 && edge.top == edge.bottom) {
        cut.line_count = 0;
    } else if (!line_is_inside(edge.line, units)) {
        cut.left_top = edge.top;
        cut.left_bottom = edge.bottom;
        cut = narrow_cut(cut, units);
        cut.left_x = units.x0 - 1;
        cut.left_top = int_max(cut.left_top, units.y0);
        cut.left_bottom = int_min(cut.left_bottom, units.y1);
        int height = int_max(cut.left_bottom - cut.left_top, 0);
        cut.line_count = cut.inside_count + ((height + TILE_UNITS - 1) >> TILE_UNIT_SHIFT);
    }
    return cut;
}

FUNCTION Line cut_line(Cut cut, int index) {
    if (index >= cut.inside_count) {
        int top = cut.left_top + (index - cut.inside_count) * TILE_UNITS;
        Line left = {cut.left_x, top, 0, int_min(cut.left_bottom - top, TILE_UNITS), cut.winding};
        return left;
    }
    int x = steps_to(cut.across, cut.first + index, cut.inverse_count);
    int y = steps_to(cut.down, cut.first + index, cut.inverse_count);
    int next_x = steps_to(cut.across, cut.first + index + 1, cut.inverse_count);
    int next_y = steps_to(cut.down, cut.first + index + 1, cut.inverse_count);
    Line line = {cut.x + cut.x_sign * x, cut.y + y, cut.x_sign * (next_x - x), next_y - y,
                 cut.winding};
    return line;
}

#endif
