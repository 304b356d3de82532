// A pass runs the stages on one box of a frame's tiles.
#ifndef SMALTI_PIPELINE_PASS_H
#define SMALTI_PIPELINE_PASS_H

#include "pipeline/pace.h"
#include "pipeline/stopwatch.h"
#include "pipeline/workspace.h"

enum {
    STAGE_COUNT = 8,
    LAST_STAGE = STAGE_COUNT - 1 // It draws the pixels, and those before it are the geometry.
};

// All that a pass's commands depend on. While it stays the same they are not recorded again.
// It has no padding, so its bytes are compared.
typedef struct {
    uint64_t buffers_made;
    const Bindings *bindings;
    uint64_t control_bytes, load_bytes, readback_bytes;
    VkPipeline pipelines[STAGE_COUNT]; // Null for a stage that is not run.
    uint32_t groups[STAGE_COUNT];
    uint64_t timing;
} Schedule;

typedef struct {
    Config config;
    Schedule schedule;
    uint32_t tile_groups; // For the last stage.
    uint64_t budget;      // For the pools.
    Pools most;           // That one submit has time for.
    uint64_t work_bytes;  // Of the config's layout.
} Pass;

// pass.c

// Draws a box if it can, and says whether it did.
typedef smalti_status BoxFunction(void *context, Box box, bool *is_drawn, smalti_error *error);

// Offers the box, and then halves of whatever is too large or is not drawn.
smalti_status for_each_box(Box box, BoxFunction *function, void *context, smalti_error *error);

// The pass draws into its atlas, or else into the target buffer, which holds the tiles of `held`.
smalti_status pass_create(Workspace *workspace, const Frame *frame, Box box, Box held, Pass *pass,
                          smalti_error *error);

// Runs the pass and waits, with larger pools until they have room or are past the budget, the
// device's memory or the pace. Its control block must be loaded. `before_run` may be NULL.
smalti_status pass_run(Workspace *workspace, const Frame *frame, Pass *pass,
                       void (*before_run)(const Workspace *, const Frame *, Box), bool *fits,
                       smalti_render_report *report, smalti_error *error);

// Notes the size of what is about to be drawn.
void history_expect(History *history, const Frame *frame, Box box);

// Of the target buffer, when it holds the tiles of a box.
size_t box_stride(Box box);
size_t box_bytes(Box box);

// stages.c

smalti_status find_pipelines(Gpu *gpu, const Frame *frame, Schedule *schedule, smalti_error *error);

// How many workgroups each stage is likely to need.
void choose_groups(const Pools *capacities, const Counters *earlier, Pass *pass);

// The control block must be in place, and visible.
void record_stages(const Gpu *gpu, const Schedule *schedule, Stopwatch *stopwatch);

// draw_box.c

// Draws a frame into its atlas or its pixels, and waits.
smalti_status draw_frame(Workspace *workspace, const Frame *frame, smalti_render_report *report,
                         smalti_error *error);

#endif
