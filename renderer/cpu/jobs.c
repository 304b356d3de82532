#include "cpu/jobs.h"

#include "base/float_mode.h"

enum {
    BLOCKS_PER_TASK = 4,
    // Making this many takes longer than starting a thread.
    BLOCKS_PER_WORKER = 48
};

typedef struct {
    JobCode *code;
    const Batch *batch;
    const FilterJob *jobs;
    JobBlock model;
    const smalti_cancel *cancel;
} BatchRun;

static void batch_task(void *context, size_t task, uint32_t worker) {
    (void)worker;
    const BatchRun *run = context;
    if (is_cancelled(run->cancel)) {
        return;
    }
    uint32_t first = (uint32_t)task * BLOCKS_PER_TASK;
    JobBlock block = run->model;
    FloatMode mode = float_mode_flush_denormals();
    for (uint32_t i = first; i < MIN(first + BLOCKS_PER_TASK, run->batch->block_count); i++) {
        block.job = run->jobs;
        for (uint32_t count = run->batch->job_count; count > 1; count -= count / 2) {
            block.job += block.job[count / 2].first_block <= i ? count / 2 : 0;
        }
        block.area = job_block(*block.job, i);
        run->code(&block);
    }
    float_mode_restore(&mode);
}

void run_batch(Workers *workers, JobCode *code, const Plan *plan, const Batch *batch,
               uint32_t *images) {
    BatchRun run = {code, batch, plan->jobs.items + batch->first_job,
                    (JobBlock){.kind = batch->kind, .records = plan->records.words.items},
                    plan->frame.cancel};
    run.model.images = images;
    workers_run_on(workers, workers_for(workers, batch->block_count / BLOCKS_PER_WORKER),
                   (batch->block_count + BLOCKS_PER_TASK - 1) / BLOCKS_PER_TASK, batch_task, &run);
}
