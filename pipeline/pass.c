#include "pipeline/gpu.h"
#include "shared/coverage.h"

// Enough stacks to keep the largest device busy at a usual depth.
#define MOST_STACK_BYTES (UINT64_C(32) << 20)

#define QUAD_BYTES (4 * sizeof(uint32_t))

// These keep a box's sides within 16 bits, and its target within the smallest buffer limit.
enum {
    LONGEST_BOX_SIDE = 1024,
    MOST_BOX_TILES = 65536
};

smalti_status for_each_box(Box box, BoxFunction *function, void *context, smalti_error *error) {
    int width = box.x1 - box.x0;
    int height = box.y1 - box.y0;
    bool is_drawn = false;
    if (MAX(width, height) <= LONGEST_BOX_SIDE && box_area(box) <= MOST_BOX_TILES) {
        TRY(function(context, box, &is_drawn, error));
    }
    if (is_drawn) {
        return SMALTI_OK;
    }
    if (width == 1 && height == 1) {
        return FAIL(error, SMALTI_ERROR_MEMORY,
                    "the tile at %d,%d needs more GPU memory than the budget and the device allow",
                    box.x0 * TILE_SIZE, box.y0 * TILE_SIZE);
    }
    Box first = box;
    Box second = box;
    if (width > height) {
        first.x1 = second.x0 = box.x0 + width / 2;
    } else {
        first.y1 = second.y0 = box.y0 + height / 2;
    }
    TRY(for_each_box(first, function, context, error));
    return for_each_box(second, function, context, error);
}

size_t box_stride(Box box) {
    return (size_t)(box.x1 - box.x0) * TILE_SIZE * sizeof(uint32_t);
}

size_t box_bytes(Box box) {
    return box_stride(box) * (size_t)(box.y1 - box.y0) * TILE_SIZE;
}

static Config make_config(const Frame *frame, Box box) {
    return (Config){
        .box = box,
        .run_count = (uint32_t)frame->runs.count,
        .draw_count = frame->draw_count,
        .stack_depth = frame->summary.depth,
        .background_red = load_float(frame->background, 0),
        .background_green = load_float(frame->background, 1),
        .background_blue = load_float(frame->background, 2),
        .background_alpha = load_float(frame->background, 3),
        .sample_at = frame->antialias == SMALTI_ANTIALIAS_NONE ? SAMPLE_CENTER : SAMPLE_AREA,
        .sample_count = frame_samples(frame),
        .format = frame->target.format,
        .two = 2,
    };
}

static uint64_t stack_bytes(const Config *config) {
    return (uint64_t)config->stack_depth * STACK_LEVEL_WORDS * sizeof(uint32_t);
}

// Each workgroup of the last stage has a stack, so a deep scene gets fewer of them.
static uint32_t tile_group_count(const Workspace *workspace, const Config *config) {
    uint64_t room = MIN(workspace->gpu->budget, workspace->most_work_bytes) / 4;
    uint64_t affordable = MAX(MIN(room, MOST_STACK_BYTES) / MAX(stack_bytes(config), 1), 1);
    return (uint32_t)MIN(affordable, box_area(config->box));
}

// The stacks count against the budget. The draws and the tiles count against the device's limit.
static uint64_t pool_budget(const Workspace *workspace, Config *config, uint32_t tile_groups) {
    enum {
        ALIGNMENT_SLACK = 4096
    };
    uint64_t budget = workspace->gpu->budget;
    uint64_t stacks = MIN(stack_bytes(config) * tile_groups, budget / 4);
    uint64_t fixed = lay_out_work(config, &(Pools){{0}}, tile_groups) + ALIGNMENT_SLACK;
    uint64_t limit = workspace->most_work_bytes;
    return MIN(budget - stacks, limit > fixed ? limit - fixed : 0);
}

static void set_allowances(const Workspace *workspace, const Frame *frame, Pass *pass) {
    pass->tile_groups = tile_group_count(workspace, &pass->config);
    pass->budget = pool_budget(workspace, &pass->config, pass->tile_groups);
    pass->most = most_items(frame, pass->tile_groups, workspace->gpu->pace_ns);
    pass->config.most_tile_load = most_tile_load(frame, workspace->gpu->pace_ns);
    pass->config.most_arc_load = (uint32_t)pass->most.items[POOL_PIECES];
}

// `start` is where the target's first tile lies in its buffer, and `box` counts from that tile.
static void aim(Config *config, Box box, size_t start, size_t stride, size_t pixel_bytes) {
    start += ((size_t)box.y0 * stride + (size_t)box.x0 * pixel_bytes) * TILE_SIZE;
    config->target_start = (uint32_t)(start / QUAD_BYTES);
    config->target_stride = (uint32_t)(stride / QUAD_BYTES);
}

smalti_status pass_create(Workspace *workspace, const Frame *frame, Box box, Box held, Pass *pass,
                          smalti_error *error) {
    const Target *target = &frame->target;
    *pass = (Pass){.config = make_config(frame, box),
                   .schedule = {.bindings = &workspace->bindings,
                                .control_bytes = control_block_bytes(frame),
                                .timing = frame->timing}};
    set_allowances(workspace, frame, pass);
    if (target_is_atlas(target)) {
        size_t word = workspace->residency.places.images + (size_t)target->offset;
        aim(&pass->config, box, word * sizeof(uint32_t), target->stride,
            target_pixel_bytes(target));
        pass->config.is_atlas = true;
        pass->schedule.bindings = &workspace->atlas_bindings;
    } else {
        aim(&pass->config, box_move(box, -held.x0, -held.y0), 0, box_stride(held),
            target_pixel_bytes(target));
    }
    return find_pipelines(workspace->gpu, frame, &pass->schedule, error);
}

static smalti_status record_pass(Workspace *workspace, const Schedule *schedule,
                                 smalti_error *error) {
    Gpu *gpu = workspace->gpu;
    Device *device = &gpu->device;
    TRY(gpu_begin(workspace, (smalti_timing)schedule->timing, STAGE_COUNT, error));
    if (!workspace->control.mapped) {
        buffer_copy(device, &workspace->control_source, &workspace->control,
                    (VkBufferCopy){0, 0, schedule->control_bytes});
    }
    if (schedule->load_bytes > 0) {
        buffer_copy(device, &workspace->readback, &workspace->target,
                    (VkBufferCopy){0, 0, schedule->load_bytes});
    }
    if (!workspace->control.mapped || schedule->load_bytes > 0) {
        device_barrier(device, TRANSFER, COMPUTE);
    }
    record_stages(gpu, schedule, &gpu->stopwatch);
    stopwatch_stop(device, &gpu->stopwatch);
    if (schedule->readback_bytes > 0) {
        device_barrier(device, COMPUTE, TRANSFER);
        buffer_copy(device, &workspace->target, &workspace->readback,
                    (VkBufferCopy){0, 0, schedule->readback_bytes});
        device->vulkan.CmdFillBuffer(device->recording, workspace->outcome.handle,
                                     offsetof(Outcome, has_ended), sizeof(uint32_t), true);
    }
    device_barrier(device, COMPUTE | TRANSFER, VK_PIPELINE_STAGE_HOST_BIT);
    TRY(device_end(device, COMMANDS_FRAME, error));
    gpu->recorded = *schedule;
    return SMALTI_OK;
}

// Pools are no larger than the pace allows, so a pass that would take too long runs short instead,
// and skips its later stages. Where the device has no room, they shrink until it has.
static smalti_status reserve_work(Workspace *workspace, const Frame *frame, Pass *pass,
                                  bool *has_room, smalti_error *error) {
    for (;;) {
        Pools allowed = pools_smaller(&workspace->capacities, &pass->most);
        pass->work_bytes = lay_out_work(&pass->config, &allowed, pass->tile_groups);
        TRY(buffer_try(&workspace->gpu->device, &workspace->work, MEMORY_DEVICE, pass->work_bytes,
                       has_room, error));
        if (*has_room || pass->budget == 0) {
            return SMALTI_OK;
        }
        workspace_note_shortage(workspace, pass->work_bytes);
        set_allowances(workspace, frame, pass);
        pools_expect(&workspace->capacities, frame, pass->config.box, pass->budget);
    }
}

static smalti_status run_once(Workspace *workspace, Pass *pass, smalti_render_report *report,
                              smalti_error *error) {
    Gpu *gpu = workspace->gpu;
    Schedule *schedule = &pass->schedule;
    schedule->buffers_made = gpu->device.buffers_made;
    choose_groups(&workspace->capacities, &workspace->latest.counters, pass);
    if (memcmp((const void *)schedule, (const void *)&gpu->recorded, sizeof *schedule) != 0) {
        TRY(record_pass(workspace, schedule, error));
    }
    memcpy(workspace->control_source.mapped, &pass->config, sizeof pass->config);
    if (workspace->control.mapped) {
        memcpy(workspace->control.mapped, workspace->control_source.mapped,
               schedule->control_bytes);
    }
    *workspace_outcome(workspace) = (Outcome){0};
    TRY(gpu_submit(workspace, report, error));
    // A wait may succeed on a device that is lost.
    if (schedule->readback_bytes > 0 && !workspace_outcome(workspace)->has_ended) {
        return vulkan_status(VK_ERROR_DEVICE_LOST, "its commands did not end", error);
    }
    workspace->latest.counters = workspace_outcome(workspace)->counters;
    return workspace_check_loops(workspace, error);
}

// The counts of a much smaller frame would leave a few workgroups with all the work.
void history_expect(History *history, const Frame *frame, Box box) {
    if (frame->summary.segment_count > 2 * history->segments ||
        box_area(box) > 2 * history->tiles) {
        history->counters = (Counters){0};
    }
    history->segments = frame->summary.segment_count;
    history->tiles = box_area(box);
}

smalti_status pass_run(Workspace *workspace, const Frame *frame, Pass *pass,
                       void (*before_run)(const Workspace *, const Frame *, Box), bool *fits,
                       smalti_render_report *report, smalti_error *error) {
    const Counters *counters = &workspace->latest.counters;
    history_expect(&workspace->latest, frame, pass->config.box);
    pools_expect(&workspace->capacities, frame, pass->config.box, pass->budget);
    // Each rerun has room for one more stage at least.
    for (;; report->reruns++) {
        TRY(check_cancel(frame->cancel, error));
        TRY(reserve_work(workspace, frame, pass, fits, error));
        if (!*fits) {
            return SMALTI_OK;
        }
        if (before_run) {
            before_run(workspace, frame, pass->config.box);
        }
        TRY(run_once(workspace, pass, report, error));
        Pools counted = pools_counted(counters);
        bool is_too_long =
            (counters->faults & FAULT_TOO_MANY) || !pools_hold(&pass->most, &counted);
        if ((counters->faults & FAULT_HEAVY_TILE) ||
            (is_too_long && box_area(pass->config.box) == 1)) {
            return FAIL(error, SMALTI_ERROR_LIMIT,
                        "the draws and edges in one tile are past the GPU backend's limit of time");
        }
        *fits = counters->faults == 0;
        if (*fits || is_too_long || !pools_grow(&workspace->capacities, counters, pass->budget)) {
            return SMALTI_OK;
        }
    }
}
