// Sums the winding along each row of cells, and makes a record of each cell that shows.
// Reads: cells, draws. Writes: records, each tile's count, load and occluder, and in each cell the
// place of its crossings. One invocation for four cells.
// A workgroup adds up again the start of the row that it joins, so none waits for another.
#version 450
#extension GL_GOOGLE_include_directive : require

#define WORKGROUP_SIZE 256
#include "bindings.glsl"
#include "draws.glsl"
#include "scan.glsl"
#include "shared/coverage.h"
#include "spread.glsl"
#include "tiles.glsl"

#define THREAD_CELLS 4u

// The sum of the changes of winding before each cell of the block.
shared uint sums_before[CELL_BLOCK];
shared uint first_column, carried_winding;

struct Cell {
    uint draw, flags;
    uint column; // In the draw's box.
    uint tile;
    bool is_real; // It does not just pad the block.
};

void locate_cells(uint group, uint first, out Cell cells[THREAD_CELLS]) {
    Grid grid;
    uint draw;
    uvec2 place;
    [[unroll]] for (uint i = 0u; i < THREAD_CELLS; i++) {
        if (i == 0u || place.y >= uint(grid.size.y)) {
            draw = group + find_owner(first + i);
            grid = load_grid(draw);
            place.y = (first + i - grid.first_cell) / uint(max(grid.size.x, 1));
            place.x = first + i - grid.first_cell - place.y * uint(grid.size.x);
        }
        bool is_real = place.y < uint(grid.size.y);
        uvec2 tile = uvec2(grid.corner) + place;
        cells[i] = Cell(draw, grid.flags, is_real ? place.x : 0u, tile.y * tile_columns() + tile.x,
                        is_real);
        place = place.x + 1u < uint(grid.size.x) ? place + uvec2(1u, 0u) : uvec2(0u, place.y + 1u);
    }
}

// Leaves the block's sums in shared memory.
void sum_windings(uint block, uint column, uvec4 changes) {
    uint thread = thread_index();
    if (thread == 0u) {
        first_column = column;
        carried_winding = 0u;
    }
    uvec2 total;
    uint sum = workgroup_scan(uvec2(changes.x + changes.y + changes.z + changes.w, 0u), total).x;
    [[unroll]] for (uint i = 0u; i < THREAD_CELLS; i++) {
        sums_before[thread * THREAD_CELLS + i] = sum;
        sum += changes[i];
    }
    for (uint back = thread + 1u; back <= first_column; back += WORKGROUP_SIZE) {
        uint change = work[config.cells + 2u * (block * CELL_BLOCK - back) + 1u];
        if (change != 0u) {
            atomicAdd(carried_winding, change);
        }
    }
    barrier();
}

int winding_of(uint index, uint column, uint change) {
    uint row_start = column <= index ? sums_before[index - column] : -carried_winding;
    return int(sums_before[index] + change - row_start);
}

bool is_inside(int winding, uint flags) {
    return ((flags & DRAW_EVEN_ODD) != 0u ? winding & 1 : winding * FULL_COVER) != 0;
}

bool cell_shows(uint flags, uint crossing_count, int winding) {
    if (crossing_count > 0u) {
        return true;
    }
    if ((flags & DRAW_ACTION_MASK) == ACTION_PAINT) {
        return is_inside(winding, flags);
    }
    return (flags & DRAW_SIMPLE_CLIP) == 0u || !is_inside(winding, flags);
}

void write_record(uint index, Cell cell, Record record) {
    uint rank = atomicAdd(tile_word(cell.tile, TILE_RECORD_COUNT), 1u);
    if (record.crossing_count == 0u && (cell.flags & DRAW_OCCLUDES) != 0u) {
        atomicMax(tile_word(cell.tile, TILE_OCCLUDER), cell.draw);
    }
    if (record.crossing_count >= CROSSINGS_IN_A_LOAD) {
        atomicAdd(tile_word(cell.tile, TILE_CROSSING_LOAD),
                  record.crossing_count / CROSSINGS_IN_A_LOAD);
    }
    quad_at(records, index) = pack_record(record);
    pair_at(record_places, index) = uvec2(cell.tile, rank);
}

void wind_block(uint block) {
    uint index = thread_index() * THREAD_CELLS;
    uint first = block * CELL_BLOCK + index;
    uvec4 low = quad_at(cells, first / 2u);
    uvec4 high = quad_at(cells, first / 2u + 1u);
    uvec4 counts = uvec4(low.xz, high.xz);
    uvec4 changes = uvec4(low.yw, high.yw);
    Cell cells[THREAD_CELLS];
    locate_cells(load_owner_group(config.cell_owners, config.draw_cells, block), first, cells);
    sum_windings(block, cells[0].column, changes);

    ivec4 windings;
    bvec4 shows;
    uvec2 needs = uvec2(0u);
    [[unroll]] for (uint i = 0u; i < THREAD_CELLS; i++) {
        uint flags = cells[i].flags;
        windings[i] = (flags & DRAW_COVERS_ALL) != 0u
                          ? 1
                          : winding_of(index + i, cells[i].column, changes[i]);
        shows[i] = cells[i].is_real && cell_shows(flags, counts[i], windings[i]);
        needs += uvec2(shows[i], counts[i]);
    }
    uvec2 capacities = uvec2(config.record_capacity, config.crossing_capacity);
    uvec2 next = reserve_items(needs, ivec2(POOL_RECORDS, POOL_CROSSINGS), capacities, uvec2(1u));
    [[unroll]] for (uint i = 0u; i < THREAD_CELLS; i++) {
        if (shows[i] && next.x < capacities.x) {
            write_record(next.x++, cells[i],
                         Record(cells[i].draw,
                                uint(windings[i] * FULL_COVER) | cells[i].flags & ~DRAW_COVERS_ALL,
                                next.y, counts[i]));
            work[config.cells + 2u * (first + i)] = next.y;
            next.y += counts[i];
        }
    }
}

void main() {
    uint cell_count = pools_fit(POOL_LINES) ? counters.counts[POOL_CELLS] : 0u;
    for_each_block(block, cell_count, CELL_BLOCK) {
        wind_block(block);
    }
    check_loops_ran();
}
