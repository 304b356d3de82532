#include "pipeline/filters.h"

extern const Spirv filter_spirv;

_Static_assert(sizeof(BatchConstants) <= PUSH_CONSTANT_BYTES, "a dispatch is told its batch");

smalti_status prepare_batch(Workspace *workspace, const Batch *batch, FilterBatch *prepared,
                            smalti_error *error) {
    Gpu *gpu = workspace->gpu;
    const PlanPlaces *places = &workspace->residency.places;
    *prepared = (FilterBatch){.constants = {places->jobs / JOB_WORDS + batch->first_job,
                                            batch->job_count, 0, places->images, places->records},
                              .block_count = batch->block_count};
    return kernels_find(&gpu->device, &gpu->kernels, (Shader){&filter_spirv, &filter_spirv},
                        batch->kind, &prepared->pipeline, error);
}

void record_batch(const Workspace *workspace, const FilterBatch *batch, Stopwatch *stopwatch) {
    static const char name[] = "filter";
    const Gpu *gpu = workspace->gpu;
    BatchConstants constants = batch->constants;
    kernels_use(&gpu->device, &gpu->kernels, &workspace->atlas_bindings);
    for (; constants.first_block < batch->block_count; constants.first_block += MOST_GROUPS) {
        device_barrier(&gpu->device, COMPUTE | TRANSFER, COMPUTE);
        kernels_push(&gpu->device, &gpu->kernels, &constants, sizeof constants);
        kernels_dispatch(&gpu->device, name, batch->pipeline,
                         MIN(batch->block_count - constants.first_block, MOST_GROUPS));
    }
    stopwatch_lap(&gpu->device, stopwatch, name);
}

static smalti_status record_batches(Workspace *workspace, const Plan *plan, const Round *round,
                                    smalti_error *error) {
    for (size_t i = round->first_batch; i < round->end_batch; i++) {
        FilterBatch batch;
        TRY(prepare_batch(workspace, &plan->batches.items[i], &batch, error));
        record_batch(workspace, &batch, &workspace->gpu->stopwatch);
    }
    return SMALTI_OK;
}

smalti_status run_filters(Workspace *workspace, const Plan *plan, const Round *round,
                          smalti_render_report *report, smalti_error *error) {
    Gpu *gpu = workspace->gpu;
    TRY(gpu_begin(workspace, plan->frame.timing, round->end_batch - round->first_batch, error));
    smalti_status status = record_batches(workspace, plan, round, error);
    stopwatch_stop(&gpu->device, &gpu->stopwatch);
    // Commands that were left open could not be begun again.
    TRY(device_end(&gpu->device, COMMANDS_FRAME, error));
    TRY(status);
    return gpu_submit(workspace, report, error);
}
