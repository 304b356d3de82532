// The stages of a frame, in order, and the commands that run them.
#include "pipeline/gpu.h"

// Before a frame has been counted, a stage gets at most this many.
#define MOST_GUESSED_GROUPS 8192u

#define FINE_EFFECTS (EFFECT_CLIPS | EFFECT_LAYERS | EFFECT_GRADIENTS | EFFECT_OTHERS)

// What a stage has one workgroup for each block of: a pool, or else one of these.
enum {
    OVER_DRAWS = POOL_COUNT,
    OVER_TILES
};

typedef struct {
    const char *name;
    Shader shader;
    int over;
    uint32_t block;
    uint32_t effects;  // Those that it is specialised for.
    bool allots_tiles; // With more workgroups, one for each block of them.
} Stage;

#define STAGE_LIST(STAGE)                                                                          \
    STAGE(place, OVER_DRAWS, DRAW_BLOCK, 0, false)                                                 \
    STAGE(split, POOL_SEGMENTS, SEGMENT_BLOCK, EFFECT_STROKES, false)                              \
    STAGE(flatten, POOL_PIECES, PIECE_BLOCK, EFFECT_STROKES, false)                                \
    STAGE(count, POOL_LINES, LINE_BLOCK, 0, false)                                                 \
    STAGE(winding, POOL_CELLS, CELL_BLOCK, 0, false)                                               \
    STAGE(scatter, POOL_LINES, LINE_BLOCK, 0, true)                                                \
    STAGE(list, POOL_RECORDS, RECORD_BLOCK, 0, false)                                              \
    STAGE(fine, OVER_TILES, 1, FINE_EFFECTS, false)

#define DECLARE_SHADERS(name, ...) extern const Spirv name##_subgroup_spirv, name##_portable_spirv;
#define STAGE_ROW(name, ...) {#name, {&name##_subgroup_spirv, &name##_portable_spirv}, __VA_ARGS__},

STAGE_LIST(DECLARE_SHADERS)
static const Stage stages[] = {STAGE_LIST(STAGE_ROW)};

_Static_assert(COUNT_OF(stages) == STAGE_COUNT, "a schedule has a place for each");

// Rounds up to one of eight steps in each doubling, so that like frames have the same commands.
static uint32_t round_groups(uint64_t groups) {
    uint64_t step = 1;
    while (step * 16 <= groups) {
        step *= 2;
    }
    return (uint32_t)MIN((groups / step + 1) * step, MOST_GROUPS);
}

static uint64_t pool_groups(const Pools *capacities, const Counters *earlier, int pool,
                            uint32_t block) {
    uint64_t guess = MIN(blocks_of(capacities->items[pool], block), MOST_GUESSED_GROUPS);
    return earlier->counts[pool] > 0 ? blocks_of(earlier->counts[pool], block) : guess;
}

// Some stages also clear the tiles or the cells, and have enough workgroups for that.
void choose_groups(const Pools *capacities, const Counters *earlier, Pass *pass) {
    uint64_t tile_blocks = blocks_of(box_area(pass->config.box), TILE_BLOCK);
    for (size_t i = 0; i < STAGE_COUNT; i++) {
        const Stage *stage = &stages[i];
        uint64_t groups = stage->over < POOL_COUNT
                              ? pool_groups(capacities, earlier, stage->over, stage->block)
                              : blocks_of(pass->config.draw_count, stage->block);
        if (stage->over == POOL_SEGMENTS) {
            groups = MAX(groups, pool_groups(capacities, earlier, POOL_CELLS, 4 * CELL_BLOCK));
        }
        groups = stage->allots_tiles ? groups + tile_blocks : MAX(groups, tile_blocks);
        pass->schedule.groups[i] =
            stage->over == OVER_TILES ? MIN(pass->tile_groups, MOST_GROUPS) : round_groups(groups);
    }
}

// The rare effects share one kernel that has everything, which keeps the kernels few.
static uint32_t frame_effects(const Frame *frame) {
    uint32_t effects = frame->summary.effects;
    if ((effects & EFFECT_OTHERS) || frame->antialias != SMALTI_ANTIALIAS_AREA ||
        target_is_atlas(&frame->target)) {
        effects |= FINE_EFFECTS;
    }
    return effects;
}

smalti_status find_pipelines(Gpu *gpu, const Frame *frame, Schedule *schedule,
                             smalti_error *error) {
    for (size_t i = 0; i < STAGE_COUNT; i++) {
        TRY(kernels_find(&gpu->device, &gpu->kernels, stages[i].shader,
                         frame_effects(frame) & stages[i].effects, &schedule->pipelines[i], error));
    }
    return SMALTI_OK;
}

void record_stages(const Gpu *gpu, const Schedule *schedule, Stopwatch *stopwatch) {
    kernels_use(&gpu->device, &gpu->kernels, schedule->bindings);
    for (uint32_t i = 0; i < STAGE_COUNT; i++) {
        if (!schedule->pipelines[i]) {
            continue;
        }
        if (i > 0) {
            device_barrier(&gpu->device, COMPUTE, COMPUTE);
        }
        kernels_dispatch(&gpu->device, stages[i].name, schedule->pipelines[i], schedule->groups[i]);
        stopwatch_lap(&gpu->device, stopwatch, stages[i].name);
    }
}
