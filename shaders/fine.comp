// Draws the tiles: orders each list, finds its records' coverage, and paints and composites them.
// Reads: tiles, lists, crossings, draws, paints, images and a loaded target. Writes: the target.
// One workgroup a tile, and one invocation for two pixels.
#version 450
#extension GL_GOOGLE_include_directive : require

// Shared memory limits how many tiles are in flight, so there are few slots.
#define WORKGROUP_SHIFT 7
#define WORKGROUP_SIZE (1 << WORKGROUP_SHIFT)
#define THREAD_PIXELS (256 >> WORKGROUP_SHIFT)
#define SLOT_COUNT 4u
#define PAGE_SIZE 64u
#include "bindings.glsl"
#include "draws.glsl"
#include "scan.glsl"
#include "tiles.glsl"

#include "fine_pixels.glsl"

#include "fine_coverage.glsl"
#include "fine_order.glsl"

#define HIDDEN 0xffffffffu

// A list is read a page at a time. The page's visible records are steps, in draw order. Those that
// have crossings are also edges, and SLOT_COUNT edges in a row are a batch.
shared uvec2 steps[PAGE_SIZE]; // draw; winding, with the flags in the bits below FULL_COVER
shared uvec4 step_colors[PAGE_SIZE];
shared uint edge_starts[PAGE_SIZE + 1u]; // The crossings of the edges before.
shared uvec2 edge_sources[PAGE_SIZE];    // first crossing less that start; step

#define STEP_IS_EDGE 0x800u
#define STEP_FLAG_MASK uint(FULL_COVER - 1)

// What lies before a record in its page, and in the whole page: steps, edges and their crossings.
void rank_record(uint draw, uint crossing_count, uint count, out uvec3 before, out uvec2 total) {
    barrier();
    if (thread_index() < count) {
        shares[thread_index()] =
            ivec4(draw, crossing_count, min(crossing_count, 1u) << 16 | uint(draw != HIDDEN), 0);
    }
    barrier();
    uvec2 earlier = uvec2(0u);
    uint every = 0u;
    for (uint i = 0u; i < count; i++) {
        uvec3 key = uvec3(shares[i].xyz);
        earlier += key.x < draw ? key.yz : uvec2(0u);
        every += key.z;
    }
    before = uvec3(earlier.y & 0xffffu, earlier.y >> 16, earlier.x);
    total = uvec2(every & 0xffffu, every >> 16);
}

// Returns how many steps and edges the page has.
uvec2 load_page(uint list, uint first, uint count, bool is_ordered, uint occluder) {
    uint thread = thread_index();
    Record record = Record(HIDDEN, 0u, 0u, 0u);
    if (thread < count) {
        record = unpack_record(
            quad_at(lists, list + (is_ordered ? order_at(list + first + thread) : thread)));
    }
    if (record.draw < occluder) {
        record = Record(HIDDEN, 0u, 0u, 0u);
    }
    uvec4 color = record.draw == HIDDEN ? uvec4(0u) : draw_quad(record.draw, DRAW_COLOR);
    uvec3 before;
    uvec2 total;
    rank_record(record.draw, record.crossing_count, count, before, total);
    if (record.draw != HIDDEN) {
        steps[before.x] =
            uvec2(record.draw, record.state | (record.crossing_count > 0u ? STEP_IS_EDGE : 0u));
        step_colors[before.x] = color;
    }
    if (record.crossing_count > 0u) {
        edge_starts[before.y + 1u] = before.z + record.crossing_count;
        edge_sources[before.y] = uvec2(record.first_crossing - before.z, before.x);
    }
    if (thread == 0u) {
        edge_starts[0] = 0u;
    }
    return total;
}

void cover_crossing(uint first_edge, uint end_edge, uint index, Team team, int sample_at) {
    uint edge = first_edge;
    [[unroll]] for (uint stride = SLOT_COUNT / 2u; stride > 0u; stride /= 2u) {
        edge += edge_starts[min(edge + stride, end_edge)] <= index ? stride : 0u;
    }
    uvec2 source = edge_sources[edge];
    add_crossing(edge - first_edge, team, pair_at(crossings, source.x + index),
                 has_others ? draw_sample(steps[source.y].y, sample_at) : SAMPLE_AREA);
}

// Where there are fewer crossings than invocations, a team takes each, which shortens the wait.
void cover_batch(uint first_edge, uint end_edge, int sample_at) {
    clear_shares(end_edge - first_edge);
    barrier();
    uint end = edge_starts[end_edge];
    for (uint first = edge_starts[first_edge]; first < end; first += WORKGROUP_SIZE) {
        int shift = clamp(WORKGROUP_SHIFT - 1 - findMSB((end - first - 1u) | 1u), 0, TILE_SHIFT);
        uint index = first + (thread_index() >> shift);
        if (index < end) {
            Team team = Team(int(thread_index()) & (1 << shift) - 1, 1 << shift);
            cover_crossing(first_edge, end_edge, index, team, sample_at);
        }
    }
    barrier();
    for (uint row = thread_index(); row < (end_edge - first_edge) * TILE_SIZE;
         row += WORKGROUP_SIZE) {
        sum_row(row / TILE_SIZE, int(row % TILE_SIZE));
    }
    barrier();
}

// The first of this invocation's pixels in the tile.
ivec2 own_corner() {
    int first = int(thread_index()) * THREAD_PIXELS;
    return ivec2(first & TILE_SIZE - 1, first >> TILE_SHIFT);
}

void take_step(uint index, inout uint slot) {
    uvec2 taken = steps[index];
    int windings[THREAD_PIXELS];
    for_each_pixel(i) {
        windings[i] = int(taken.y & ~STEP_FLAG_MASK);
    }
    if ((taken.y & STEP_IS_EDGE) != 0u) {
        ivec2 corner = own_corner();
        for_each_pixel(i) {
            windings[i] +=
                share_quad(slot, corner.x, corner.y)[(corner.x & 3 & -THREAD_PIXELS) + i];
        }
        slot++;
    }
    apply_draw(taken.x, taken.y, step_colors[index], windings);
}

void draw_page(uint step_count, uint edge_count, int sample_at) {
    uint index = 0u;
    for (uint first_edge = 0u; index < step_count; first_edge += SLOT_COUNT) {
        uint end_edge = min(first_edge + SLOT_COUNT, edge_count);
        barrier();
        if (first_edge < end_edge) {
            cover_batch(first_edge, end_edge, sample_at);
        }
        uint end_step = end_edge < edge_count ? edge_sources[end_edge].y : step_count;
        for (uint slot = 0u; index < end_step; index++) {
            take_step(index, slot);
        }
    }
}

void draw_list(uvec4 tile, int sample_at) {
    start_pixels();
    open_clip();
    depth = 0u;
    uint count = tile[TILE_RECORD_COUNT];
    for (uint first = 0u; first < count; first += PAGE_SIZE) {
        uvec2 page = load_page(tile[TILE_LIST], first, min(count - first, PAGE_SIZE),
                               count > PAGE_SIZE, tile[TILE_OCCLUDER]);
        draw_page(page.x, page.y, sample_at);
    }
}

// One sample, or the mean of those of the seamless mode.
void draw_samples(uvec4 tile) {
    bool is_seamless = has_others && config.sample_count > 1u;
    Pixel means[THREAD_PIXELS];
    for_each_pixel(i) {
        means[i] = clear_pixel();
    }
    for (int index = 0; index < (is_seamless ? SEAMLESS_SAMPLE_COUNT : 1); index++) {
        draw_list(tile, is_seamless ? seamless_sample(index) : config.sample_at);
        for_each_pixel(i) {
            means[i] = is_seamless ? add_seamless_sample(means[i], colors[i]) : colors[i];
        }
    }
    colors = means;
}

void draw_tile(uint index) {
    uvec4 tile = quad_at(tiles, index);
    uint row = index / tile_columns();
    uvec2 pixel = uvec2(index - row * tile_columns(), row) * TILE_SIZE + uvec2(own_corner());
    first_pixel = region_corner() * TILE_SIZE + ivec2(pixel);
    if (tile[TILE_RECORD_COUNT] > PAGE_SIZE) {
        barrier();
        order_list(tile[TILE_LIST], tile[TILE_RECORD_COUNT]);
    }
    draw_samples(tile);
    store_pixels();
}

void main() {
    for_each_block(tile, tile_count(), 1u) {
        draw_tile(tile);
    }
    check_loops_ran();
}
