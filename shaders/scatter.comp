// Copies each line to the crossings of the cells that it passes through, measured from their tiles.
// Reads: lines. Writes: crossings, in no order within a cell. One invocation a line.
// Its first workgroups also give each tile the place of its list, one invocation a tile.
#version 450
#extension GL_GOOGLE_include_directive : require

#define WORKGROUP_SIZE 256
#include "bindings.glsl"
#include "draws.glsl"
#include "scan.glsl"

#include "crossings.glsl"

shared uint block_list;

// In a frame that ran short every list is emptied, so that the last stage need not check. So is
// that of a tile that is too heavy, though it keeps its room.
void allot_lists(uint tile, bool has_room) {
    uint count = tile_word(tile, TILE_RECORD_COUNT);
    bool is_heavy = count + tile_word(tile, TILE_CROSSING_LOAD) > config.most_tile_load;
    if (is_heavy) {
        atomicOr(counters.faults, FAULT_HEAVY_TILE);
    }
    if (is_heavy || !has_room) {
        tile_word(tile, TILE_RECORD_COUNT) = 0u;
    }
    uvec2 total;
    uint offset = workgroup_scan(uvec2(has_room ? count : 0u, 0u), total).x;
    if (thread_index() == 0u) {
        block_list = atomicAdd(counters.list_count, total.x);
    }
    barrier();
    tile_word(tile, TILE_LIST) = block_list + offset;
}

// All the atomics are issued before any result is used, so that their waits overlap.
void scatter(uint index) {
    BoxedLine boxed = load_line(index);
    uvec3 places = uvec3(0xffffffffu);
    [[unroll]] for (int i = 0; i < MOST_PARTS; i++) {
        if (is_crossing(boxed, i)) {
            places[i] = atomicAdd(work[cell_word(boxed.grid, part_tile(boxed.parts, i))], 1u);
        }
    }
    [[unroll]] for (int i = 0; i < MOST_PARTS; i++) {
        if (places[i] < config.crossing_capacity) {
            Line part = part_line(boxed.parts, i);
            ivec2 start = ivec2(part.x, part.y) - part_tile(boxed.parts, i) * TILE_UNITS;
            pair_at(crossings, places[i]) =
                uvec2(pack_halves(start), pack_line_course(part) | left_edge_flags(boxed.parts, i));
        }
    }
}

// Each job is a chain of waits for memory, so they have workgroups of their own and wait together.
void main() {
    bool has_room = pools_fit(POOL_CROSSINGS);
    uint tile_blocks = blocks_for(tile_count(), TILE_BLOCK);
    uint line_count = has_room ? counters.counts[POOL_LINES] : 0u;
    for_each_block(block, tile_blocks * LINE_BLOCK + line_count, LINE_BLOCK) {
        uint line = (block - tile_blocks) * LINE_BLOCK + thread_index();
        if (block < tile_blocks) {
            allot_lists(block * TILE_BLOCK + thread_index(), has_room);
        } else if (line < line_count) {
            scatter(line);
        }
    }
    check_loops_ran();
}
