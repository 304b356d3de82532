// Makes one block of a filter job, a row at a time. Included once for each instruction set, with
// RUN_JOB_BLOCK naming its function. Much of most images is clear or even, and that is made fast.
#include "cpu/weighing.h"

#define PAIRED_WORD(lane, first) ((first) + (lane) / 2 + (lane) % 2 * LANE_COUNT)

// LANE_COUNT pixels as they lie in memory.
typedef struct {
    LaneBits early, late;
} WidePixels;

static inline WidePixels pack_pairs(Pixel color) {
    LaneBits low = pack_wide(color, 0);
    LaneBits high = pack_wide(color, 1);
    return (WidePixels){lane_shuffle(low, high, PAIRED_WORD, 0),
                        lane_shuffle(low, high, PAIRED_WORD, LANE_COUNT / 2)};
}

static inline void store_pixels(uint64_t *out, WidePixels pixels) {
    store_lanes(out, lane_signed(pixels.early));
    store_lanes(out + LANE_COUNT / 2, lane_signed(pixels.late));
}

static inline Task task_of(const JobBlock *block) {
    return (Task){*block->job, block->images, block->records};
}

static bool input_is_clear(const JobBlock *block, Box window) {
    Box inside = box_intersect(window, block->job->first.area);
    uint32_t any = 0;
    for (int y = inside.y0; y < inside.y1 && inside.x0 < inside.x1 && any == 0; y++) {
        Words words = plane_pixel(block, inside.x0, y);
        for (int i = 0; i < 2 * (inside.x1 - inside.x0); i++) {
            any |= words[i];
        }
    }
    return any == 0;
}

// A warp's coordinates only rise or only fall along each axis, so the corners bound them. A window
// much larger than the block is not worth searching.
static bool warp_is_clear(const JobBlock *block) {
    Words map = block->records + block->job->parameters;
    Box window = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    for (int corner = 0; corner < 4; corner++) {
        int x = corner & 1 ? block->area.x1 : block->area.x0;
        int y = corner & 2 ? block->area.y1 : block->area.y0;
        int across = floor_to_int(warp_coordinate(map, x, y)[0]);
        int down = floor_to_int(warp_coordinate(map + 1, x, y)[0]);
        window = (Box){int_min(window.x0, across), int_min(window.y0, down),
                       int_max(window.x1, across + 2), int_max(window.y1, down + 2)};
    }
    return int_max(window.x1 - window.x0, window.y1 - window.y0) < 2 * JOB_BLOCK_WIDTH &&
           input_is_clear(block, window);
}

// Gives a row the colours that come before the steps.
typedef void RowMaker(const JobBlock *block, int y, BlockRow *row);

static void make_clear_row(const JobBlock *block, int y, BlockRow *row) {
    (void)block, (void)y;
    *row = (BlockRow){0};
}

static void make_copied_row(const JobBlock *block, int y, BlockRow *row) {
    copy_input_row(block, block->area.x0, JOB_BLOCK_WIDTH, y, row->pixels);
}

ALWAYS_INLINE void make_row(const JobBlock *block, uint32_t kind, int y, BlockRow *row) {
    Task task = task_of(block);
    for (int x = block->area.x0; x < block->area.x1; x += LANE_COUNT) {
        store_pixels(row->pixels + (x - block->area.x0), pack_pairs(start_color(task, kind, x, y)));
    }
}

KERNEL void make_warped_row(const JobBlock *block, int y, BlockRow *restrict row) {
    make_row(block, JOB_WARP, y, row);
}

KERNEL void make_any_row(const JobBlock *block, int y, BlockRow *restrict row) {
    make_row(block, block->kind, y, row);
}

static RowMaker *weighed_row_maker(const JobBlock *block) {
    Taps taps = block_taps(block);
    Box window = taps_window(taps, block->area);
    Box input = block->job->first.area;
    if (input_is_clear(block, window)) {
        return make_clear_row;
    }
    if (taps.is_vertical) {
        return input.x0 <= window.x0 && window.x1 <= input.x1 ? weigh_down : make_any_row;
    }
    return window.x1 - window.x0 <= MOST_ROW_PIXELS ? weigh_across : make_any_row;
}

static RowMaker *row_maker(const JobBlock *block) {
    switch (block->kind) {
    case JOB_COPY:
        return make_copied_row;
    case JOB_WEIGH:
        return weighed_row_maker(block);
    case JOB_WARP:
        return warp_is_clear(block) ? make_clear_row : make_warped_row;
    default:
        return make_any_row;
    }
}

// The pixels that the steps took last, and what they made of them.
typedef struct {
    bool is_possible; // No step reads the second input.
    bool is_known;
    WidePixels before, after;
} StepMemo;

static bool steps_read_second(const JobBlock *block, Words steps) {
    bool reads = false;
    for (uint i = 1; i <= steps[0]; i++) {
        reads = reads || block->records[steps[i] + STEP_KIND] >= STEP_COMPOSITE;
    }
    return reads;
}

KERNEL void run_row_steps(const JobBlock *block, int y, StepMemo *restrict memo,
                          BlockRow *restrict row) {
    Task task = task_of(block);
    for (int x = block->area.x0; x < block->area.x1; x += LANE_COUNT) {
        uint64_t *place = row->pixels + (x - block->area.x0);
        WidePixels pixels = {lane_unsigned(load_lanes(place)),
                             lane_unsigned(load_lanes(place + LANE_COUNT / 2))};
        if (!memo->is_known ||
            lane_any((pixels.early != memo->before.early) | (pixels.late != memo->before.late))) {
            Pixel color = from_levels(unpack_pairs(pixels.early, pixels.late));
            memo->before = pixels;
            memo->after = pack_pairs(run_steps(task, block->kind == JOB_COPY, color, x, y));
            memo->is_known = memo->is_possible;
        }
        store_pixels(place, memo->after);
    }
}

void RUN_JOB_BLOCK(const JobBlock *block) {
    RowMaker *make = row_maker(block);
    Words steps = block->records + block->job->steps;
    StepMemo memo = {.is_possible = !steps_read_second(block, steps)};
    BlockRow row = {0};
    Box area = block->area;
    for (int y = area.y0; y < area.y1; y++) {
        if (y == area.y0 || make != make_clear_row || !memo.is_possible) {
            make(block, y, &row);
            if (steps[0] > 0) {
                run_row_steps(block, y, &memo, &row);
            }
        }
        memcpy(block->images + job_pixel_offset(*block->job, area.x0, y), row.pixels,
               (size_t)(area.x1 - area.x0) * sizeof *row.pixels);
    }
}
