// Moves each record into its tile's list, and tells the host what the frame needed.
// Reads: records, tiles. Writes: lists, in no order within a tile. One invocation a record.
#version 450
#extension GL_GOOGLE_include_directive : require

#define WORKGROUP_SIZE 256
#include "bindings.glsl"
#include "tiles.glsl"

void main() {
    uint record_count = pools_fit(POOL_CROSSINGS) ? counters.counts[POOL_RECORDS] : 0u;
    for_each_block(block, record_count, RECORD_BLOCK) {
        uint index = block * RECORD_BLOCK + thread_index();
        if (index < record_count) {
            uvec2 place = pair_at(record_places, index);
            quad_at(lists, tile_word(place.x, TILE_LIST) + place.y) = quad_at(records, index);
        }
    }
    if (gl_GlobalInvocationID.x == 0u) {
        outcome = counters;
        if (counters.faults != 0u) {
            ran_short = 1u;
        }
    }
    check_loops_ran();
}
