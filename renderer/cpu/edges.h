// Turns one draw's edges into lines, and those into parts. Items wait in queues, so that each step
// has whole vectors of them.
#ifndef SMALTI_CPU_EDGES_H
#define SMALTI_CPU_EDGES_H

#include "cpu/geometry.h"
#include "cpu/lane_lines.h"

enum {
    // A queue is worked off once it is this long. What fills it may write a vector past that.
    QUEUE_LENGTH = 64,
    QUEUE_ROOM = QUEUE_LENGTH + 2 * LANE_COUNT,
    EDGES_PER_TALLY = 1 << 15 // Workers share the count, so they seldom touch it.
};

_Static_assert(QUEUE_ROOM <= BLOCK_SPARE_PARTS / MOST_PARTS, "a queue's parts fit after a block's");

typedef struct {
    float x[QUEUE_ROOM], y[QUEUE_ROOM];
} VecQueue;

static inline Vecs load_vecs(const VecQueue *queue, int index) {
    return (Vecs){(Lane)load_lanes(queue->x + index), (Lane)load_lanes(queue->y + index)};
}

static inline void set_vec(VecQueue *queue, int index, Vec vec) {
    queue->x[index] = vec.x;
    queue->y[index] = vec.y;
}

// The lanes that hold items, of the vector that starts at `first`.
static inline LaneMask lanes_before(int first, int end) {
    return lane_columns(first) < end;
}

typedef struct {
    VecQueue from, to;
    // The lines. `dy` has the sign of the winding.
    int x[QUEUE_ROOM], y[QUEUE_ROOM], dx[QUEUE_ROOM], dy[QUEUE_ROOM];
    int edge_count, line_count;
    int untallied_edges;
    Box box;
    int shift_x, shift_y; // In the units of lines.
    int draw;             // From the chunk's first.
    UnsortedParts *parts;
    Chunk *chunk;
    Geometry *geometry;
    const Frame *frame;
} Collector;

NEVER_INLINE void finish_block(Collector *collector) {
    const UnsortedParts *parts = collector->parts;
    int first = INT32_MAX;
    int last = INT32_MIN;
    for (int i = 0; i < parts->count; i++) {
        first = int_min(first, parts->band[i]);
        last = int_max(last, parts->band[i]);
    }
    if (parts->count > 0) {
        Block model = {NULL, collector->chunk->start.draw, first, last - first + 1, NULL, NULL};
        blocks_add(&collector->chunk->blocks, &collector->geometry->slabs, collector->parts, model);
    }
}

static inline void add_parts(const Collector *collector, Points top, Points bottom,
                             LaneMask unwinds, uint chosen) {
    UnsortedParts *parts = collector->parts;
    int place = parts->count;
    LaneInt left = lane_int_min(top.x, bottom.x);
    LaneBits width = lane_unsigned(lane_int_max(top.x, bottom.x) - left);
    LaneInt flags = ((bottom.x < top.x) & PART_RISES) | (unwinds & PART_UNWINDS);
    store_chosen(parts->across + place,
                 lane_signed(width << WINDOW_SHIFT) | (left & ((1 << WINDOW_SHIFT) - 1)), chosen);
    store_chosen(parts->down + place,
                 (top.y & (TILE_UNITS - 1)) | (bottom.y - top.y) << TILE_UNIT_SHIFT | flags,
                 chosen);
    store_chosen(parts->heading + place, HEADING_OF(collector->draw, left), chosen);
    store_chosen(parts->band + place, top.y >> TILE_UNIT_SHIFT, chosen);
    parts->count = place + __builtin_popcount(chosen);
}

KERNEL void flush_lines(Collector *collector) {
    for (int first = 0; first < collector->line_count; first += LANE_COUNT) {
        LaneInt dy = load_lanes(collector->dy + first) & lanes_before(first, collector->line_count);
        Lines lines = {load_lanes(collector->x + first) + collector->shift_x,
                       load_lanes(collector->y + first) + collector->shift_y,
                       load_lanes(collector->dx + first), lane_int_max(dy, -dy), dy < 0};
        Points ends[MOST_PARTS + 1];
        find_part_ends(lines, ends);
#pragma GCC unroll 3
        for (int i = 0; i < MOST_PARTS; i++) {
            uint chosen = mask_bits((ends[i + 1].y > ends[i].y) & (dy != 0));
            if (i < 2 || chosen != 0) {
                add_parts(collector, ends[i], ends[i + 1], lines.unwinds, chosen);
            }
        }
    }
    collector->line_count = 0;
    if (collector->parts->count >= BLOCK_PARTS) {
        finish_block(collector);
    }
}

static inline void count_lines(Collector *collector, int count) {
    collector->line_count += count;
    if (collector->line_count >= QUEUE_LENGTH) {
        flush_lines(collector);
    }
}

static inline void add_lines(Collector *collector, Lines lines, uint chosen) {
    int place = collector->line_count;
    store_chosen(collector->x + place, lines.x, chosen);
    store_chosen(collector->y + place, lines.y, chosen);
    store_chosen(collector->dx + place, lines.dx, chosen);
    store_chosen(collector->dy + place, negate_where(lines.unwinds, lines.dy), chosen);
    count_lines(collector, __builtin_popcount(chosen));
}

static inline void add_cut(Collector *collector, Cut cut) {
    for (int first = 0; first < cut.inside_count; first += LANE_COUNT) {
        Lines lines = cut_lines(&cut, first);
        int place = collector->line_count;
        store_lanes(collector->x + place, lines.x);
        store_lanes(collector->y + place, lines.y);
        store_lanes(collector->dx + place, lines.dx);
        store_lanes(collector->dy + place, negate_where(lines.unwinds, lines.dy));
        count_lines(collector, int_min(cut.inside_count - first, LANE_COUNT));
    }
}

KERNEL void add_any_edge(Collector *collector, Vec from, Vec to) {
    Cut cut = cut_edge(from, to, collector->box);
    cut.inside_count = int_min(cut.inside_count, cut.line_count);
    add_cut(collector, cut);
    for (int i = cut.inside_count; i < cut.line_count; i++) {
        Line left = cut_line(cut, i);
        int place = collector->line_count;
        collector->x[place] = left.x;
        collector->y[place] = left.y;
        collector->dx[place] = 0;
        collector->dy[place] = left.dy * left.winding;
        count_lines(collector, 1);
    }
}

// Most edges are one line within the box, and most others are wholly inside or outside it.
static inline void add_edges(Collector *collector, Vecs from, Vecs to, LaneMask exists) {
    Box units = box_units(collector->box);
    Lines lines = snap_edges(from, to);
    LaneInt left = lines_left(lines);
    LaneInt width = lines_width(lines);
    LaneInt bottom = lines.y + lines.dy;
    LaneMask is_guarded = lane_max(vecs_extent(from), vecs_extent(to)) <= GUARD_PX;
    LaneMask is_seen = exists & ~(is_guarded & ((lines.dy == 0) | (lines.y >= units.y1) |
                                                (bottom <= units.y0) | (left >= units.x1)));
    LaneMask is_inside = is_seen & is_guarded & (left >= units.x0) & (left + width < units.x1) &
                         (lines.y >= units.y0) & (bottom <= units.y1);
    LaneMask is_short = lane_int_max(width, lines.dy) < (int)LONGEST_LINE;
    uint long_ones = mask_bits(is_inside & ~is_short);
    uint others = mask_bits(is_seen & ~is_inside);
    add_lines(collector, lines, mask_bits(is_inside & is_short));
    for (; long_ones != 0; long_ones &= long_ones - 1) {
        add_cut(collector, cut_snapped(line_in_lane(&lines, __builtin_ctz(long_ones))));
    }
    for (; others != 0; others &= others - 1) {
        int lane = __builtin_ctz(others);
        add_any_edge(collector, vec_in_lane(&from, lane), vec_in_lane(&to, lane));
    }
}

NEVER_INLINE void tally_edges(Collector *collector) {
    collector->geometry->spare_edges -= collector->untallied_edges;
    collector->untallied_edges = 0;
    collector->chunk->blocks.failed |= flattening_must_stop(collector->geometry, collector->frame);
}

KERNEL void flush_edges(Collector *collector) {
    for (int first = 0; first < collector->edge_count; first += LANE_COUNT) {
        add_edges(collector, load_vecs(&collector->from, first), load_vecs(&collector->to, first),
                  lanes_before(first, collector->edge_count));
    }
    collector->untallied_edges += collector->edge_count;
    collector->edge_count = 0;
    if (collector->untallied_edges >= EDGES_PER_TALLY) {
        tally_edges(collector);
    }
}

static inline void count_edges(Collector *collector, int count) {
    collector->edge_count += count;
    if (collector->edge_count >= QUEUE_LENGTH) {
        flush_edges(collector);
    }
}

typedef Collector *Sink;

static inline void emit_edge(Sink sink, Vec from, Vec to) {
    set_vec(&sink->from, sink->edge_count, from);
    set_vec(&sink->to, sink->edge_count, to);
    count_edges(sink, 1);
}

static inline void emit_edges(Collector *collector, Vecs from, Vecs to, uint chosen) {
    int place = collector->edge_count;
    store_chosen(collector->from.x + place, (LaneInt)from.x, chosen);
    store_chosen(collector->from.y + place, (LaneInt)from.y, chosen);
    store_chosen(collector->to.x + place, (LaneInt)to.x, chosen);
    store_chosen(collector->to.y + place, (LaneInt)to.y, chosen);
    count_edges(collector, __builtin_popcount(chosen));
}

// Tells each band of the box of a draw, with a level part that lies left of every tile.
static void mark_bands(Collector *collector, Box box) {
    UnsortedParts *parts = collector->parts;
    for (int band = box.y0; band < box.y1; band++) {
        int place = parts->count++;
        parts->across[place] = parts->down[place] = 0;
        parts->heading[place] = HEADING_OF(collector->draw, -1);
        parts->band[place] = band;
        if (parts->count >= BLOCK_PARTS) {
            finish_block(collector);
        }
    }
}

#endif
