// Culls each segment, and reserves its pieces: the steps of a curve, or the dashes.
// Reads: draws, the scenes. Writes: segments, the owners of pieces; clears the cells.
// One invocation a segment.
#version 450
#extension GL_GOOGLE_include_directive : require

#define WORKGROUP_SIZE 256
#include "bindings.glsl"
#include "draws.glsl"
#include "scan.glsl"
#include "spread.glsl"

#define Sink int
void emit_edge(Sink sink, Vec from, Vec to) {
}
#include "shared/outline.h"

// Keeps a workgroup's total within 32 bits.
#define MOST_SEGMENT_PIECES 0x400000

// One piece of a wide stroke can have a thousand edges, which cost time even where none is seen.
// `flatten` takes the square of their number, and that goes as the inverse of the pen's sag.
#define WIDE_RADIUS_PX 32.0
#define ARC_LOAD 0.0125

void count_arcs(Shape shape, Curve curve, int piece_count) {
    Pen pen = load_pen(0, shape);
    if (!curve.is_line || pen.join == JOIN_ROUND || pen.cap == CAP_ROUND) {
        uint load = uint(reciprocal(pen.sag) * ARC_LOAD) *
                    uint(min(piece_count, shape_is_dashed(shape) ? 0x10000 : 1));
        if (atomicAdd(counters.arc_load, load) + load > config.most_arc_load) {
            atomicOr(counters.faults, 1u << POOL_PIECES | FAULT_TOO_MANY);
        }
    }
}

PieceRange split(uint draw, uint segment) {
    Shape shape = load_shape(draw);
    uint word = segment_word(shape.data + shape.path, segment);
    Curve curve = load_curve(shape.data + shape.path, word);
    PieceRange range = segment_pieces(shape, word, segment, curve);
    if (shape.stroke != 0u && shape.radius >= WIDE_RADIUS_PX && range.count > 0) {
        count_arcs(shape, curve, range.count);
    }
    if (range.count > MOST_SEGMENT_PIECES) {
        atomicOr(counters.faults, 1u << POOL_PIECES | FAULT_TOO_MANY);
        range.count = 0;
    }
    return range;
}

void split_block(uint block) {
    uint item = block * SEGMENT_BLOCK + thread_index();
    uint group = load_owner_group(config.segment_owners, config.draw_segments, block);
    uint owner = find_owner(item);
    uint segment = item - owner_starts[owner];
    PieceRange range = PieceRange(0, 0);
    if (segment < draw_quad(group + owner, DRAW_PATH).w) {
        range = split(group + owner, segment);
    }
    uint count = uint(range.count);
    uint first = reserve_items(count, POOL_PIECES, config.piece_capacity, PIECE_BLOCK);
    quad_at(segments, item) = uvec4(group + owner, segment, range.first, count);
    work[config.segment_pieces + item] = first;
    note_owner(config.piece_owners, item, first, count, config.piece_capacity, PIECE_BLOCK);
}

void main() {
    if (!pools_fit(POOL_CELLS)) {
        return;
    }
    for_each_block(block, counters.counts[POOL_SEGMENTS], SEGMENT_BLOCK) {
        split_block(block);
    }
    // From the last workgroup, since the first ones have had the segments.
    uint cell_quads = counters.counts[POOL_CELLS] / 2u;
    for (uint i = (gl_NumWorkGroups.x - 1u - gl_WorkGroupID.x) * WORKGROUP_SIZE + thread_index();
         i < cell_quads; i += gl_NumWorkGroups.x * WORKGROUP_SIZE) {
        quad_at(cells, i) = uvec4(0u);
    }
    check_loops_ran();
}
