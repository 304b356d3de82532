// Each term here answers to a loop in shaders/shared, which its comment names. Segments and cells
// are exact. Float rounding is covered by MARGIN where it scales with a count, and by a slop in
// each edge's length where it scales with a coordinate.
#include "pipeline/bound.h"

#include <math.h>

#include "base/hash.h"
#include "shared/parts.h"

#define Sink int
static void emit_edge(Sink sink, Vec from, Vec to) {
    (void)sink;
    (void)from;
    (void)to;
}
#include "shared/outline.h"

#define MARGIN 1.01

static double span_of(Vec v) {
    return sqrt((double)v.x * (double)v.x + (double)v.y * (double)v.y);
}

static void add_curve(PathSums *sums, Curve curve, double dashes) {
    // curve_parameter keeps each end of a dash within the right one of its intervals.
    double weight = 1 + dashes / LENGTH_INTERVAL_COUNT;
    if (curve.is_line) {
        sums->lines++;
        sums->line_dashes += dashes;
        sums->length += weight * span_of(vec_subtract(curve.p3, curve.p0));
        return;
    }
    Vec first = vec_subtract(curve.p1, curve.p0);
    Vec middle = vec_subtract(curve.p2, curve.p1);
    Vec last = vec_subtract(curve.p3, curve.p2);
    double early = span_of(vec_subtract(middle, first));
    double late = span_of(vec_subtract(last, middle));
    sums->curves++;
    sums->curve_dashes += dashes;
    sums->curve_weight += weight;
    sums->bend_roots += weight * sqrt(MAX(early, late));
    // No chain of chords is longer than the control polygon.
    sums->length += weight * (span_of(first) + span_of(middle) + span_of(last));
}

static PathSums *sum_path(PathMemory *memory, Shape shape) {
    Words path = shape.data + shape.path;
    Words dashing = shape_is_dashed(shape) ? dashing_of(shape, 0) : NULL;
    PathSums *sums = &memory->entries[hash_mix(0, (uintptr_t)path) % COUNT_OF(memory->entries)];
    if (sums->walk == memory->walk && sums->path == path && sums->dashing == dashing) {
        return sums;
    }
    *sums = (PathSums){.path = path, .dashing = dashing, .walk = memory->walk};
    for (uint32_t segment = 0; segment < path[PATH_SEGMENT_COUNT]; segment++) {
        uint32_t word = segment_word(path, segment);
        uint32_t dashes =
            dashing ? dashing_of(shape, segment)[DASHING_COUNT] >> DASHING_COUNT_SHIFT : 0;
        sums->subpaths += (word & SEGMENT_FIRST) != 0;
        add_curve(sums, load_curve(path, word), dashes);
    }
    return sums;
}

// curve_piece_count, summed.
static double curve_pieces(const PathSums *sums, double stretch, float flatness) {
    return sums->curve_weight + MARGIN * sums->bend_roots * sqrt(0.75 * stretch / (double)flatness);
}

static Outline fill_outline(const PathSums *sums, double stretch) {
    double pieces = sums->lines + curve_pieces(sums, stretch, FLATNESS_PX);
    return (Outline){pieces, pieces, stretch * sums->length};
}

// pen_arc turns half a turn at most, by steps of 2 acos(1 - sag), which is over sqrt(8 sag).
static double arc_edges(Pen pen) {
    return ceil(MARGIN * M_PI / sqrt(8 * (double)pen.sag)) + 1;
}

// emit_stretch, whose offset_sag is 2 at most. A step has two sides and up to two pivots.
static double stretch_edges(Pen pen) {
    double steps = ceil(MARGIN * sqrt(0.7 + 2 / (double)pen.sag));
    double pivot = (arc_edges(pen) + 2) * (pen.radius > 1 ? 2 : 1);
    return MIN(steps, (double)MOST_STROKE_STEPS) * (2 + 2 * pivot);
}

// emit_span. A side is as long as its chord, twice that where inner corners meet, and a pen's width
// more. Any other edge lies within the pen's reach of one point.
static Outline stroke_outline(const PathSums *sums, Shape shape, double stretch) {
    enum {
        STRAIGHT_EDGES = 4,
        BLUNT_EDGES = 3,
        INNER_JOIN_EDGES = 2
    };
    Pen pen = load_pen(0, shape);
    double segments = sums->lines + sums->curves;
    double dashes = sums->line_dashes + sums->curve_dashes;
    double stretches = curve_pieces(sums, stretch, STROKE_FLATNESS_PX) + sums->curve_dashes;
    double lines = sums->dashing ? sums->line_dashes : sums->lines;
    double caps = 2 * (sums->dashing ? dashes : sums->subpaths);
    double join = (pen.join == JOIN_ROUND ? arc_edges(pen) : BLUNT_EDGES) + INNER_JOIN_EDGES;
    double cap = pen.cap == CAP_ROUND ? arc_edges(pen) : BLUNT_EDGES;
    double curved = stretches * stretch_edges(pen);
    double others = lines * STRAIGHT_EDGES + segments * join + caps * cap;
    double radius = (double)shape.radius;
    return (Outline){sums->dashing ? dashes : lines + stretches, curved + others,
                     4 * stretch * sums->length + 2 * radius * curved +
                         2 * ((double)shape.reach + radius) * others};
}

static Outline find_outline(PathSums *sums, Shape shape) {
    Affine map = shape.map;
    if (sums->outline.edges == 0 || sums->stroke != shape.stroke || sums->x_axis.x != map.a ||
        sums->x_axis.y != map.b || sums->y_axis.x != map.c || sums->y_axis.y != map.d) {
        double stretch = (double)map_stretch(map);
        sums->outline =
            shape.stroke ? stroke_outline(sums, shape, stretch) : fill_outline(sums, stretch);
        sums->stroke = shape.stroke;
        sums->x_axis = vec_of(map.a, map.b);
        sums->y_axis = vec_of(map.c, map.d);
    }
    return sums->outline;
}

// cut_edge. An edge has one line and one more for each LONGEST_LINE, and those that stand in left
// of the box are no more than those they replace. However long it is, the box limits it too.
static double line_count(Outline outline, Shape shape) {
    const double lines_per_px = (double)PIXEL_UNITS / LONGEST_LINE;
    double columns = shape.box.x1 - shape.box.x0;
    double rows = shape.box.y1 - shape.box.y0;
    double limited = outline.edges * (2 * MARGIN * MAX(columns, rows) + rows + 4);
    Bounds bounds = load_bounds(shape.data, shape.path + PATH_BOUNDS);
    Affine map = shape.map;
    double gain =
        (double)(float_abs(map.a) + float_abs(map.b) + float_abs(map.c) + float_abs(map.d));
    double farthest = gain * (double)float_max(vec_extent(bounds.low), vec_extent(bounds.high)) +
                      (double)vec_extent(vec_of(map.e, map.f)) + (double)shape.reach;
    if (!(farthest < (double)GUARD_PX / 2)) {
        return limited;
    }
    double slop = farthest * 1e-5 + (double)SNAP_MARGIN;
    return MIN(limited,
               outline.edges + (MARGIN * outline.length + slop * outline.edges) * lines_per_px);
}

typedef struct {
    double segments, cells, pieces, lines;
} Totals;

static void add_shape(PathMemory *memory, Shape shape, Totals *totals) {
    totals->cells += (double)box_area(shape.box);
    if (shape.path == 0) {
        return;
    }
    Outline outline = find_outline(sum_path(memory, shape), shape);
    totals->segments += shape_segment_count(shape);
    totals->pieces += outline.pieces;
    totals->lines += line_count(outline, shape);
}

static uint64_t whole_items(double count) {
    return count <= MOST_POOL_ITEMS ? (uint64_t)ceil(count) : 2 * (uint64_t)MOST_POOL_ITEMS;
}

Pools bound_pools(PathMemory *memory, const Frame *frame, Box box) {
    Totals totals = {0};
    memory->walk++;
    for (const Run *run = frame->runs.items; run < frame->runs.items + frame->runs.count; run++) {
        View view = view_within(run->view, box);
        for (uint32_t i = run->first; i < run->first + run->count; i++) {
            Shape shape = place_draw(run->scene->words.items, run->scene->draws.items[i], view);
            if (!box_is_empty(shape.box)) {
                add_shape(memory, shape, &totals);
            }
        }
    }
    // Each workgroup that reserves segments, cells or pieces rounds up to a whole block.
    double draw_groups = (double)blocks_of(frame->draw_count, DRAW_BLOCK);
    double segment_groups = totals.segments / SEGMENT_BLOCK + draw_groups;
    return (Pools){{
        [POOL_SEGMENTS] = whole_items(segment_groups * SEGMENT_BLOCK),
        [POOL_CELLS] = whole_items(totals.cells + draw_groups * CELL_BLOCK),
        [POOL_PIECES] = whole_items(totals.pieces + segment_groups * PIECE_BLOCK),
        [POOL_LINES] = whole_items(totals.lines),
        [POOL_RECORDS] = whole_items(totals.cells),
        [POOL_CROSSINGS] = whole_items(MOST_PARTS * totals.lines),
    }};
}
