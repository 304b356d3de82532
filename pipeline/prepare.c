// Turns a plan into the steps of a frame, and gives each the memory that it could need.
#include <inttypes.h>

#include "pipeline/frame.h"

typedef struct {
    smalti_frame *frame;
    const smalti_frame_options *options;
    CountingLimits limits;
    const Frame *drawing; // The atlas or the picture whose passes are being added.
    size_t control_bytes; // Of the drawings before it.
    uint64_t work_bytes;  // The most that any pass needs.
    double time_ns;       // Of the steps so far.
    bool has_counted;     // The last pass was.
} Preparation;

// The pace is for each pool, so a whole frame may take a little more.
#define PACES_IN_A_FRAME 2

static smalti_status add_step(Preparation *preparation, const FrameStep *step,
                              smalti_error *error) {
    double most_ns = PACES_IN_A_FRAME * preparation->frame->workspace.gpu->pace_ns;
    if (preparation->limits.is_paced && preparation->time_ns > most_ns) {
        return FAIL(error, SMALTI_ERROR_LIMIT, "the frame is past the limit of time for a submit");
    }
    return ARRAY_PUSH(&preparation->frame->steps, *step) ? SMALTI_OK : FAIL_MEMORY(error);
}

// What a walk for the bound reads. Runs of one scene follow each other, or nearly.
static uint64_t walked_words(const Frame *drawing) {
    uint64_t words = (uint64_t)drawing->draw_count * DRAW_WORDS;
    size_t largest = 0;
    for (size_t i = 0; i < drawing->runs.count; i++) {
        largest = MAX(largest, drawing->runs.items[i].scene->words.count);
    }
    return words + largest;
}

static bool pools_are_countable(const Pools *pools) {
    for (int pool = 0; pool < POOL_COUNT; pool++) {
        if (pools->items[pool] > MOST_POOL_ITEMS) {
            return false;
        }
    }
    return true;
}

// The stacks have up to a quarter of the budget.
static smalti_status refuse_bound(const Preparation *preparation, uint64_t pool_bytes,
                                  smalti_error *error) {
    uint64_t needed = pool_bytes + pool_bytes / 3 + 1;
    preparation->frame->report.needed_bytes = needed;
    return FAIL(error, SMALTI_ERROR_MEMORY,
                "without waiting, the frame needs a memory budget of %" PRIu64
                " bytes, within the device's limit for a buffer",
                needed);
}

// Whether the pass is short even if the bound is reached, and all of it lies in one tile.
static bool bound_is_light(const Pass *pass, const Pools *bound) {
    uint64_t load = pass->config.draw_count + bound->items[POOL_CROSSINGS] / CROSSINGS_IN_A_LOAD;
    return pools_hold(&pass->most, bound) && load <= pass->config.most_tile_load;
}

static smalti_status bound_pass(Preparation *preparation, Pass *pass, bool *fits,
                                smalti_error *error) {
    Workspace *workspace = &preparation->frame->workspace;
    const Frame *drawing = preparation->drawing;
    bool may_wait = !preparation->options->never_wait;
    if (may_wait && walked_words(drawing) > preparation->limits.scene_words) {
        return SMALTI_OK;
    }
    Pools bound = bound_pools(&preparation->frame->paths, drawing, pass->config.box);
    uint64_t most = may_wait ? MIN(pass->budget, preparation->limits.bound_bytes) : pass->budget;
    *fits = pools_are_countable(&bound) && pools_bytes(&bound) <= most &&
            (!preparation->limits.is_paced || bound_is_light(pass, &bound));
    if (!*fits) {
        return may_wait ? SMALTI_OK : refuse_bound(preparation, pools_bytes(&bound), error);
    }
    pass->work_bytes = lay_out_work(&pass->config, &bound, pass->tile_groups);
    // A recorded frame cannot be refused.
    pass->config.most_tile_load = pass->config.most_arc_load = UINT32_MAX;
    preparation->time_ns += pools_ns(drawing, &bound);
    // The counts that the host sees are those of a frame's last pass.
    bool is_atlas = target_is_atlas(&drawing->target);
    if (!is_atlas) {
        history_expect(&workspace->latest, drawing, pass->config.box);
    }
    choose_groups(&bound, is_atlas ? &(Counters){0} : &workspace->latest.counters, pass);
    return SMALTI_OK;
}

// The stages count the same each time that they run, so pools that had room will have it again.
static smalti_status count_pass(Preparation *preparation, Pass *pass, bool *fits,
                                smalti_error *error) {
    smalti_frame *frame = preparation->frame;
    Workspace *workspace = &frame->workspace;
    VkPipeline last = pass->schedule.pipelines[LAST_STAGE];
    pass->schedule.pipelines[LAST_STAGE] = VK_NULL_HANDLE;
    TRY(load_control_block(workspace, preparation->drawing, error));
    TRY(pass_run(workspace, preparation->drawing, pass, NULL, fits, &frame->report, error));
    pass->schedule.pipelines[LAST_STAGE] = last;
    choose_groups(&workspace->capacities, &workspace->latest.counters, pass);
    Pools counted = pools_counted(&workspace->latest.counters);
    counted.items[POOL_PIECES] += workspace->latest.counters.arc_load;
    preparation->time_ns += *fits ? pools_ns(preparation->drawing, &counted) : 0;
    return SMALTI_OK;
}

static smalti_status add_pass(void *context, Box box, bool *fits, smalti_error *error) {
    Preparation *preparation = context;
    smalti_frame *frame = preparation->frame;
    FrameStep step = {.is_pass = true, .control_offset = preparation->control_bytes};
    TRY(pass_create(&frame->workspace, preparation->drawing, box, region_box(frame->drawn),
                    &step.pass, error));
    TRY(bound_pass(preparation, &step.pass, fits, error));
    preparation->has_counted = !*fits;
    if (!*fits) {
        TRY(count_pass(preparation, &step.pass, fits, error));
    }
    if (!*fits) {
        return SMALTI_OK;
    }
    frame->report.regions += !step.pass.config.is_atlas;
    preparation->work_bytes = MAX(preparation->work_bytes, step.pass.work_bytes);
    return add_step(preparation, &step, error);
}

static smalti_status add_batch(Preparation *preparation, const Plan *plan, const Batch *batch,
                               smalti_error *error) {
    FrameStep step = {0};
    TRY(prepare_batch(&preparation->frame->workspace, batch, &step.batch, error));
    preparation->time_ns += batch_ns(plan, batch);
    return add_step(preparation, &step, error);
}

static smalti_status add_drawing(Preparation *preparation, const Frame *drawing,
                                 smalti_error *error) {
    smalti_frame *frame = preparation->frame;
    preparation->drawing = drawing;
    TRY(textures_add(&frame->textures, &frame->workspace, drawing, preparation->options, error));
    if (!region_is_zero(drawing->region)) {
        TRY(for_each_box(region_box(drawing->region), add_pass, preparation, error));
    }
    preparation->control_bytes += control_block_bytes(drawing);
    return SMALTI_OK;
}

static smalti_status add_steps(Preparation *preparation, const Plan *plan, smalti_error *error) {
    for (size_t i = 0; i < plan->rounds.count; i++) {
        const Round *round = &plan->rounds.items[i];
        TRY(add_drawing(preparation, &round->atlas, error));
        for (size_t batch = round->first_batch; batch < round->end_batch; batch++) {
            TRY(add_batch(preparation, plan, &plan->batches.items[batch], error));
        }
    }
    return add_drawing(preparation, &plan->frame, error);
}

// Counting uses the control source too, so the blocks are written after it.
static smalti_status write_control_blocks(Workspace *workspace, const Plan *plan, size_t size,
                                          smalti_error *error) {
    Device *device = &workspace->gpu->device;
    TRY(buffer_grow(device, &workspace->control_source, MEMORY_HOST, size, error));
    uint8_t *bytes = workspace->control_source.mapped;
    for (size_t i = 0; i <= plan->rounds.count; i++) {
        const Frame *drawing = i < plan->rounds.count ? &plan->rounds.items[i].atlas : &plan->frame;
        TRY(buffer_grow(device, &workspace->control, workspace->residency.memory,
                        control_block_bytes(drawing), error));
        write_control_block(workspace, drawing, bytes);
        bytes += control_block_bytes(drawing);
    }
    return SMALTI_OK;
}

// What a frame staged has reached the device only if its commands ran.
static void take_over_workspace(smalti_frame *frame) {
    Workspace *workspace = &frame->workspace;
    const Counters *counters = &workspace_outcome(workspace)->counters;
    bool has_run = counters->list_count != NOT_RUN;
    if (frame->must_evict || (workspace->residency.uploader.is_staged && !has_run)) {
        residency_evict(&workspace->residency);
    }
    if (has_run) {
        workspace->latest.counters = *counters;
    }
    frame->must_evict = false;
}

// Counting may have left geometry in a buffer that is large enough.
static smalti_status reserve_work(Workspace *workspace, uint64_t bytes, smalti_error *error) {
    Gpu *gpu = workspace->gpu;
    bool has_room_to_spare = bytes < gpu->budget / 2;
    return (has_room_to_spare ? buffer_grow : buffer_reserve)(&gpu->device, &workspace->work,
                                                              MEMORY_DEVICE, bytes, error);
}

// Where the device has no room for the steps, they are made again as if the budget were smaller.
static smalti_status add_steps_that_fit(Preparation *preparation, const Plan *plan,
                                        smalti_error *error) {
    smalti_frame *frame = preparation->frame;
    Workspace *workspace = &frame->workspace;
    for (const Preparation start = *preparation;; *preparation = start) {
        frame->steps.count = frame->report.regions = 0;
        TRY(add_steps(preparation, plan, error));
        uint64_t bytes = preparation->work_bytes;
        if (preparation->options->never_wait || bytes > workspace->most_work_bytes) {
            return reserve_work(workspace, bytes, error);
        }
        if (reserve_work(workspace, bytes, NULL) == SMALTI_OK) {
            return SMALTI_OK;
        }
        workspace_note_shortage(workspace, bytes);
    }
}

smalti_status frame_prepare(smalti_frame *frame, const Plan *plan,
                            const smalti_frame_options *options, CountingLimits limits,
                            smalti_error *error) {
    Workspace *workspace = &frame->workspace;
    Device *device = &workspace->gpu->device;
    Preparation preparation = {.frame = frame, .options = options, .limits = limits};
    take_over_workspace(frame);
    TRY(workspace_load(workspace, plan, error));
    frame->report.uploaded_bytes = workspace->residency.uploader.total_size;
    TRY(buffer_grow(device, &workspace->target, MEMORY_DEVICE, box_bytes(region_box(frame->drawn)),
                    error));
    TRY(add_steps_that_fit(&preparation, plan, error));
    TRY(write_control_blocks(workspace, plan, preparation.control_bytes, error));
    TRY(stopwatch_prepare(device, &frame->stopwatch, plan->frame.timing,
                          1 + frame->steps.count * STAGE_COUNT, error));
    workspace_bind(workspace);
    frame->has_geometry = preparation.has_counted && frame->steps.count == 1;
    if (!frame->has_geometry) {
        *workspace_outcome(workspace) = (Outcome){.counters.list_count = NOT_RUN};
    }
    return SMALTI_OK;
}
