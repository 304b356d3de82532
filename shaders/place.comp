// Places each draw in the picture, and reserves its segments and its cells.
// Reads: the frame's runs, the scenes. Writes: draws, the owners of segments and cells; clears the
// tiles. One invocation a draw.
#version 450
#extension GL_GOOGLE_include_directive : require

#define WORKGROUP_SIZE 256
#include "bindings.glsl"
#include "draws.glsl"
#include "scan.glsl"
#include "spread.glsl"

// The table again, from the first word after the counters.
layout(std430, binding = 1) restrict readonly buffer Runs {
    Counters unused_counters;
    RunEntry runs[];
};

uint run_holding(uint position) {
    uint run = 0u;
    for (uint count = config.run_count; count > 1u; count -= count / 2u) {
        run += runs[run + count / 2u].position <= position ? count / 2u : 0u;
    }
    return run;
}

Draw load_draw(uint words) {
    return Draw(load_word(words, 0u), load_word(words, 1u), load_word(words, 2u),
                load_word(words, 3u), load_word(words, 4u), load_word(words, 5u));
}

void store_paint(uint index, Draw draw, RunEntry run) {
    uint paint = run.data + draw.paint;
    uint kind = draw.flags & DRAW_PAINT_MASK;
    if ((draw.flags & DRAW_ACTION_MASK) != ACTION_PAINT) {
        draw_quad(index, DRAW_PAINT) = uvec4(0u, 0u, paint, 0u);
    } else if (kind == PAINT_COLOR) {
        draw_quad(index, DRAW_COLOR) = uvec4(load_word(paint, 0u), load_word(paint, 1u),
                                             load_word(paint, 2u), load_word(paint, 3u));
    } else {
        Affine map = paint_map(paint, run.view);
        uint slot = kind == PAINT_IMAGE ? load_word(paint, IMAGE_SLOT) : 0u;
        draw_quad(index, DRAW_COLOR) = linear_quad(map);
        draw_quad(index, DRAW_PAINT) = uvec4(floatBitsToUint(vec2(map.e, map.f)), paint,
                                             run.images + slot * IMAGE_ENTRY_WORDS);
    }
}

// Leaves the grid empty for a draw that cannot be seen.
uint place(uint index, inout Grid grid) {
    RunEntry run = runs[run_holding(index)];
    ivec2 shift = ivec2(run.view.shift_x, run.view.shift_y);
    run.view = view_within(run.view, config.box);
    Draw draw = load_draw(run.draws + (index - run.position) * DRAW_WORDS);
    Shape shape = place_draw(run.data, draw, run.view);
    if (box_is_empty(shape.box)) {
        return 0u;
    }
    uint segment_count = shape_segment_count(shape);
    grid.corner = ivec2(shape.box.x0, shape.box.y0) + shift - region_corner();
    grid.size = ivec2(shape.box.x1 - shape.box.x0, shape.box.y1 - shape.box.y0);
    grid.flags = draw.flags & run.flag_mask | (draw.path == 0u ? DRAW_COVERS_ALL : 0u);
    draw_quad(index, DRAW_LINEAR) = linear_quad(shape.map);
    draw_quad(index, DRAW_OFFSET) =
        floatBitsToUint(vec4(shape.map.e, shape.map.f, shape.radius, shape.reach));
    draw_quad(index, DRAW_PATH) = uvec4(shape.data, shape.path, shape.stroke, segment_count);
    if (config.is_atlas != 0u) {
        draw_quad(index, DRAW_SHIFT) = uvec4(shift, 0u, 0u);
    }
    store_paint(index, draw, run);
    return segment_count;
}

void place_block(uint index) {
    Grid grid = Grid(ivec2(0), ivec2(0), 0u, 0u, ivec2(0));
    uvec2 counts = uvec2(0u);
    if (index < config.draw_count) {
        counts.x = place(index, grid);
        counts.y = uint(grid.size.x * grid.size.y);
    }
    if (counts.y == 0u) {
        draw_quad(index, DRAW_PATH) = uvec4(0u);
    }
    uvec2 capacities = uvec2(config.segment_capacity, config.cell_capacity);
    uvec2 starts = reserve_items(counts, ivec2(POOL_SEGMENTS, POOL_CELLS), capacities,
                                 uvec2(SEGMENT_BLOCK, CELL_BLOCK));
    draw_quad(index, DRAW_GRID) =
        uvec4(pack_halves(grid.corner), pack_halves(grid.size), starts.y, grid.flags);
    work[config.draw_segments + index] = starts.x;
    work[config.draw_cells + index] = starts.y;
    note_owner(config.segment_owners, index, starts.x, counts.x, capacities.x, SEGMENT_BLOCK);
    note_owner(config.cell_owners, index, starts.y, counts.y, capacities.y, CELL_BLOCK);
}

void main() {
    for_each_block(block, config.draw_count, DRAW_BLOCK) {
        place_block(block * DRAW_BLOCK + thread_index());
    }
    for_each_block(block, tile_count(), TILE_BLOCK) {
        quad_at(tiles, block * TILE_BLOCK + thread_index()) = uvec4(0u);
    }
    check_loops_ran();
}
