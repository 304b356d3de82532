#include "pipeline/filters.h"

extern const Spirv filter_spirv;

_Static_assert(sizeof(BatchConstants) <= PUSH_CONSTANT_BYTES, "a dispatch is told its batch");

smalti_status prepare_batch(Workspace *workspace, const Batch *batch, FilterBatch *prepared,
                            smalti_error *error) {
    Gpu *gpu = workspace->gpu;
    const PlanPlaces *places = &workspace->residency.places;
    *prepared = (FilterBatch){.constants = {places->jobs / JOB_WORDS + batch->first_job,
                                            batch->job_count, 0, places->images, places->records},
                              .end_block = batch->block_count};
    return kernels_find(&gpu->device, &gpu->kernels, (Shader){&filter_spirv, &filter_spirv},
                        batch->kind, &prepared->pipeline, error);
}

void record_batch(const Workspace *workspace, const FilterBatch *batch, Stopwatch *stopwatch) {
    static const char name[] = "filter";
    const Gpu *gpu = workspace->gpu;
    BatchConstants constants = batch->constants;
    kernels_use(&gpu->device, &gpu->kernels, &workspace->atlas_bindings);
    for (; constants.first_block < batch->end_block; constants.first_block += MOST_GROUPS) {
        device_barrier(&gpu->device, COMPUTE | TRANSFER, COMPUTE);
        kernels_push(&gpu->device, &gpu->kernels, &constants, sizeof constants);
        kernels_dispatch(&gpu->device, name, batch->pipeline,
                         MIN(batch->end_block - constants.first_block, MOST_GROUPS));
    }
    stopwatch_lap(&gpu->device, stopwatch, name);
}

// How far a round's jobs have been recorded.
typedef struct {
    size_t batch;
    uint32_t block;
} Progress;

static smalti_status record_batches(Workspace *workspace, const Plan *plan, const Round *round,
                                    Progress *progress, smalti_error *error) {
    Gpu *gpu = workspace->gpu;
    for (double spare_ns = gpu->pace_ns; spare_ns > 0 && progress->batch < round->end_batch;) {
        const Batch *batch = &plan->batches.items[progress->batch];
        FilterBatch part;
        TRY(prepare_batch(workspace, batch, &part, error));
        part.constants.first_block = progress->block;
        part.end_block = take_blocks(plan, batch, progress->block, &spare_ns);
        record_batch(workspace, &part, &gpu->stopwatch);
        *progress = part.end_block < batch->block_count
                        ? (Progress){progress->batch, part.end_block}
                        : (Progress){progress->batch + 1, 0};
    }
    return SMALTI_OK;
}

smalti_status run_filters(Workspace *workspace, const Plan *plan, const Round *round,
                          smalti_render_report *report, smalti_error *error) {
    Gpu *gpu = workspace->gpu;
    for (Progress progress = {round->first_batch, 0}; progress.batch < round->end_batch;) {
        TRY(check_cancel(plan->frame.cancel, error));
        TRY(gpu_begin(workspace, plan->frame.timing, round->end_batch - progress.batch, error));
        smalti_status status = record_batches(workspace, plan, round, &progress, error);
        stopwatch_stop(&gpu->device, &gpu->stopwatch);
        // Commands that were left open could not be begun again.
        TRY(device_end(&gpu->device, COMMANDS_FRAME, error));
        TRY(status);
        TRY(gpu_submit(workspace, report, error));
    }
    return SMALTI_OK;
}
