// Takes the place of the last stage, and sums up each tile's list from its occluder on.
// Reads: tiles, lists. Writes: a pair of the target for each tile. One workgroup a tile.
#version 450
#extension GL_GOOGLE_include_directive : require

#define WORKGROUP_SIZE 64
#include "bindings.glsl"
#include "scan.glsl"
#include "tiles.glsl"

void main() {
    for_each_block(index, tile_count(), 1u) {
        uvec4 tile = quad_at(tiles, index);
        uvec2 cost = uvec2(0u);
        for (uint i = thread_index(); i < tile[TILE_RECORD_COUNT]; i += WORKGROUP_SIZE) {
            Record record = unpack_record(quad_at(lists, tile[TILE_LIST] + i));
            cost +=
                record.draw < tile[TILE_OCCLUDER] ? uvec2(0u) : uvec2(1u, record.crossing_count);
        }
        uvec2 total;
        workgroup_scan(cost, total);
        if (thread_index() == 0u) {
            target[index] = total;
        }
    }
    check_loops_ran();
}
