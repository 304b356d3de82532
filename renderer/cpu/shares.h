// Adds up the shares of parts in one tile. For whole areas it takes a column at a time, with a row
// to each lane, and gets the same integers as the steps of shared/coverage.h.
#ifndef SMALTI_CPU_SHARES_H
#define SMALTI_CPU_SHARES_H

#include "cpu/shorts.h"
#include "shared/coverage.h"

// What each pixel adds to the winding of its row; all zero between draws. What spills past the last
// column is never read.
typedef struct {
    _Alignas(64) Windings columns[TILE_SIZE + 2];
} Shares;

// (run * slope + bias) >> 16, for a bias of 16 bits and a result that fits a lane.
static inline Shorts rises_along(Shorts run, int slope, int bias) {
    Shorts low = (Shorts)((ShortBits)run * (uint16_t)slope);
    Shorts carry = (Shorts)((ShortBits)shorts_mean(low, shorts_of(bias - 1)) >> 15);
    return run * (int16_t)(slope >> 16) + high_products(run, shorts_of(slope)) + carry;
}

// A part seen from its left end, so that both of its coordinates only grow: "across" is the way to
// the right, and "away" is up or down.
typedef struct {
    int left, left_y, width, height;
    bool rises;
    int across_slope, across_bias; // Give the crossings of the edges of rows.
    int away_slope, away_bias;     // Give the crossings of the edges of columns.
} Course;

// The biases move the rounding of trace_point and trace_step to the left end, where a trace starts
// from the other or has a negative slope.
static inline Course course_of(Line part, bool is_steep) {
    int width = int_abs(part.dx);
    bool rises = part.dx < 0;
    int across = line_slope(width, part.dy);
    int away = line_slope(part.dy, width);
    bool is_reversed = rises & is_steep;
    return (Course){part.x + int_min(part.dx, 0),
                    part.y + (rises ? part.dy : 0),
                    width,
                    part.dy,
                    rises,
                    across,
                    0x8000 + (is_reversed ? (width << 16) - part.dy * across : 0),
                    away,
                    0x8000 - rises + (is_reversed ? (part.dy << 16) - width * away : 0)};
}

// Where the part enters and leaves each row.
typedef struct {
    Shorts entry_away, exit_away, entry_across, exit_across;
} Rows;

static inline Rows rows_crossed(const Course *course, int first_row) {
    Shorts flip = shorts_of(-(int)course->rises);
    Shorts height = shorts_of(course->height);
    Shorts near_edge =
        ((row_tops(first_row) - (int16_t)course->left_y) ^ flip) + (flip & (1 - PIXEL_UNITS));
    Shorts entry = shorts_clamp(near_edge, shorts_of(0), height);
    Shorts exit = shorts_clamp(near_edge + PIXEL_UNITS, shorts_of(0), height);
    return (Rows){entry, exit, rises_along(entry, course->across_slope, course->across_bias),
                  rises_along(exit, course->across_slope, course->across_bias)};
}

// The crossings of the longer axis are exact, and those of the other are kept between them.
ALWAYS_INLINE void add_row_shares(Shares *shares, const Course *course, int winding, int first_row,
                                  bool is_steep) {
    Rows rows = rows_crossed(course, first_row);
    Shorts zero = shorts_of(0);
    Shorts width = shorts_of(course->width);
    Shorts before = zero, away_before = zero, reached = rows.entry_away, spilled = zero;
    int column = course->left >> PIXEL_SHIFT;
    int edge = PIXEL_UNITS - (course->left & (PIXEL_UNITS - 1));
    Shorts right = shorts_of(edge);
    do {
        Shorts after = shorts_min(right, width);
        Shorts away = shorts_of(
            (int_min(edge, course->width) * course->away_slope + course->away_bias) >> 16);
        // A crossing of zero is clamped to the start of the stretch.
        Shorts reach = is_steep ? away & (after > rows.entry_across) : away;
        Shorts entry =
            is_steep ? rows.entry_across : rows.entry_across & (rows.entry_away > away_before);
        Shorts exit = shorts_clamp(rows.exit_across, before, after);
        reach = shorts_clamp(reach, rows.entry_away, rows.exit_away);
        entry = shorts_clamp(entry, before, after);
        if (is_steep) {
            reach = shorts_max(reach, rows.exit_away & ~(rows.exit_across > after));
        } else {
            exit = shorts_max(exit, after & ~(away > rows.exit_away));
        }
        // Both are negated, since the second can be 2^15.
        Shorts cover = (reached - reach) * COVER_PER_UNIT;
        Shorts area = rounded_products(cover, (entry + exit - right - right) * 64);
        add_to_rows(&shares->columns[column++], first_row, area - spilled, winding);
        spilled = cover + area;
        before = after;
        away_before = away;
        reached = reach;
        right += PIXEL_UNITS;
        edge += PIXEL_UNITS;
    } while (edge < course->width + PIXEL_UNITS);
    add_to_rows(&shares->columns[column], first_row, -spilled, winding);
}

ALWAYS_INLINE void add_course_shares(Shares *shares, Line part, bool is_steep) {
    Course course = course_of(part, is_steep);
    int first_row = SHORT_COUNT < TILE_SIZE ? part.y >> PIXEL_SHIFT & -SHORT_COUNT : 0;
    do {
        add_row_shares(shares, &course, part.winding, first_row, is_steep);
        first_row += SHORT_COUNT;
    } while (first_row < TILE_SIZE && first_row * PIXEL_UNITS < part.y + part.dy);
}

static inline void add_area_shares(Shares *shares, Line part) {
    if (part.dy >= int_abs(part.dx)) {
        add_course_shares(shares, part, true);
    } else {
        add_course_shares(shares, part, false);
    }
}

static inline void add_share(Shares *shares, Share share) {
    int row = share.row & (TILE_SIZE - 1);
    shares->columns[share.column].rows[row] += share.area;
    shares->columns[share.column + 1].rows[row] += share.cover - share.area;
}

NEVER_INLINE void add_stepped_shares(Shares *shares, Line part, int sample_at) {
    Trace trace = trace_line(part);
    for (int index = trace.first_step; index < trace.end_step; index++) {
        Step taken = trace_step(trace, index);
        add_share(shares, share_between(trace, taken.start, taken.middle, sample_at));
        if (step_is_split(taken)) {
            add_share(shares, share_between(trace, taken.middle, taken.end, sample_at));
        }
    }
}

// The first edge of a row at or below `y`, as a sample at `sample_at` sees it.
static inline int sampled_y(int y, int sample_at) {
    return sample_at == SAMPLE_AREA ? y : (y - (sample_at >> 8) + PIXEL_UNITS - 1) & -PIXEL_UNITS;
}

// Adds what a part gives to all that lies right of its tile.
static inline void add_covers(Windings *covers, Line part, int sample_at) {
    Shorts top = shorts_of(sampled_y(part.y, sample_at));
    Shorts bottom = shorts_of(sampled_y(part.y + part.dy, sample_at));
    for (int row = 0; row < TILE_SIZE; row += SHORT_COUNT) {
        Shorts height = shorts_clamp(row_tops(row) + PIXEL_UNITS, top, bottom) -
                        shorts_clamp(row_tops(row), top, bottom);
        add_to_rows(covers, row, height, part.winding * COVER_PER_UNIT);
    }
}

#endif
