// The weighed sums of blurs. A vector holds the four channels of each of its pixels, as memory
// does, so a tap is one load. The sums are those of weigh_taps, in the same order.
#ifndef SMALTI_CPU_WEIGHING_H
#define SMALTI_CPU_WEIGHING_H

#include "cpu/jobs.h"
#include "cpu/lanes.h"
#include "shared/filter.h"

enum {
    VECTOR_PIXELS = LANE_COUNT / 4,
    // Sums that are made together, so that none waits for its last addition.
    RUN_VECTORS = 8,
    RUN_PIXELS = RUN_VECTORS * VECTOR_PIXELS,
    // The most pixels of a row that a block's row may read, for them to be copied.
    MOST_ROW_PIXELS = 1024
};

typedef uint16_t Levels __attribute__((vector_size(2 * LANE_COUNT)));

// A row of a block, with room to end on a whole run.
typedef struct {
    uint64_t pixels[JOB_BLOCK_WIDTH];
} BlockRow;

_Static_assert(JOB_BLOCK_WIDTH % RUN_PIXELS == 0, "a block's row is whole runs");
_Static_assert(2 * RUN_PIXELS <= SPARE_IMAGE_WORDS, "a run stays within the images");

static inline Lane widen_levels(Levels levels) {
#if defined(__AVX2__) && !defined(__AVX512F__)
    return lane_from_int((LaneInt)_mm256_cvtepu16_epi32((__m128i)levels));
#elif defined(__AVX512F__)
    return lane_from_int((LaneInt)_mm512_cvtepu16_epi32((__m256i)levels));
#else
    return lane_from_int(__builtin_convertvector(levels, LaneInt));
#endif
}

static inline Lane load_levels(const void *pixels) {
    Levels levels;
    memcpy(&levels, pixels, sizeof levels);
    return widen_levels(levels);
}

#define ALPHA_WORD(lane, unused) ((lane) | 3)

// As from_levels and pack_wide.
static inline void store_sums(uint64_t *pixels, Lane sums) {
    Lane level = lane_saturate(sums * WIDE_LEVEL);
    Levels levels = __builtin_convertvector(
        quantize(lane_min(level, lane_shuffle(level, level, ALPHA_WORD, 0)), 65535.0f), Levels);
    memcpy(pixels, &levels, sizeof levels);
}

// The first tap of the first pixel is at `source`, and further taps are `tap_bytes` apart.
static inline void weigh_runs(const void *source, size_t tap_bytes, Words weights, int tap_count,
                              int width, BlockRow *row) {
    for (int x = 0; x < width; x += RUN_PIXELS) {
        Lane sums[RUN_VECTORS] = {{0}};
        const uint8_t *run = (const uint8_t *)source + (size_t)x * sizeof *row->pixels;
        for (int tap = 0; tap < tap_count; tap++, run += tap_bytes) {
            for (int i = 0; i < RUN_VECTORS; i++) {
                sums[i] +=
                    load_levels(run + (size_t)i * sizeof(Levels)) * load_float(weights, (uint)tap);
            }
        }
        for (int i = 0; i < RUN_VECTORS; i++) {
            store_sums(row->pixels + x + i * VECTOR_PIXELS, sums[i]);
        }
    }
}

static inline Taps block_taps(const JobBlock *block) {
    return load_taps(block->records + block->job->parameters);
}

// The pixels of the input that an area reads.
static inline Box taps_window(Taps taps, Box area) {
    return taps.is_vertical ? (Box){area.x0, tap_position(taps, area.y0, 0), area.x1,
                                    tap_position(taps, area.y1 - 1, taps.count)}
                            : (Box){tap_position(taps, area.x0, 0), area.y0,
                                    tap_position(taps, area.x1 - 1, taps.count), area.y1};
}

static inline Words phase_weights(const JobBlock *block, Taps taps, int position) {
    return block->records + block->job->parameters + WEIGH_WEIGHTS +
           (position & ((1 << taps.shift) - 1)) * taps.count;
}

static inline Words plane_pixel(const JobBlock *block, int x, int y) {
    const Plane *plane = &block->job->first;
    return block->images + plane->pixels +
           2 * ((int64_t)(y - plane->area.y0) * plane->stride + x - plane->area.x0);
}

static inline void copy_input_row(const JobBlock *block, int x, int count, int y,
                                  uint64_t *pixels) {
    Box inside = box_intersect((Box){x, y, x + count, y + 1}, block->job->first.area);
    if (box_is_empty(inside) || inside.x1 - inside.x0 < count) {
        memset(pixels, 0, (size_t)count * sizeof *pixels);
    }
    if (!box_is_empty(inside)) {
        memcpy(pixels + (inside.x0 - x), plane_pixel(block, inside.x0, y),
               (size_t)(inside.x1 - inside.x0) * sizeof *pixels);
    }
}

// The input has all of the block's columns. The last run reads on past them, for pixels that are
// not kept, and the input is followed by room for that. Rows outside the input would add nothing.
KERNEL void weigh_down(const JobBlock *block, int y, BlockRow *restrict row) {
    Taps taps = block_taps(block);
    Box input = block->job->first.area;
    int top = tap_position(taps, y, 0);
    int first = int_clamp(top, input.y0, input.y1 - 1);
    int count = first < top ? 0 : int_min(top + taps.count, input.y1) - first;
    weigh_runs(plane_pixel(block, block->area.x0, first),
               (size_t)block->job->first.stride * sizeof *row->pixels,
               phase_weights(block, taps, y) + (count > 0 ? first - top : 0), count,
               block->area.x1 - block->area.x0, row);
}

// Neighbouring pixels have taps at different distances, or different weights.
static inline void resample_row(const JobBlock *block, Taps taps, const uint64_t *source, int left,
                                BlockRow *row) {
    typedef float Channels __attribute__((vector_size(16)));
    Channels sums[JOB_BLOCK_WIDTH] = {{0}};
    int width = block->area.x1 - block->area.x0;
    for (int i = 0; i < width; i++) {
        int x = block->area.x0 + i;
        Words weights = phase_weights(block, taps, x);
        const uint64_t *pixel = source + (tap_position(taps, x, 0) - left);
        Lane sum = {0};
        for (int tap = 0; tap < taps.count; tap++) {
            sum += load_levels(pixel + tap) * load_float(weights, (uint)tap);
        }
        memcpy(&sums[i], &sum, sizeof *sums);
    }
    for (int i = 0; i < width; i += VECTOR_PIXELS) {
        store_sums(row->pixels + i, (Lane)load_lanes(&sums[i]));
    }
}

KERNEL void weigh_across(const JobBlock *block, int y, BlockRow *restrict row) {
    Taps taps = block_taps(block);
    Box window = taps_window(taps, block->area);
    uint64_t source[MOST_ROW_PIXELS + RUN_PIXELS];
    copy_input_row(block, window.x0, window.x1 - window.x0 + RUN_PIXELS, y, source);
    if (taps.step_size == 1 && taps.shift == 0) {
        weigh_runs(source, sizeof *source, phase_weights(block, taps, 0), taps.count,
                   block->area.x1 - block->area.x0, row);
    } else {
        resample_row(block, taps, source, window.x0, row);
    }
}

#endif
