#include "cpu/jobs.h"

#include "base/float_mode.h"

enum {
    MOST_BLOCKS_PER_TASK = 4,
    TASKS_PER_WORKER = 8,
    // Making this many takes longer than starting a thread, and than calling one that is at hand.
    BLOCKS_PER_NEW_WORKER = 48,
    BLOCKS_PER_READY_WORKER = 3
};

typedef struct {
    JobCode *code;
    const Batch *batch;
    const FilterJob *jobs;
    JobBlock model;
    const smalti_cancel *cancel;
    uint32_t task_blocks;
} BatchRun;

static void batch_task(void *context, size_t task, uint32_t worker) {
    (void)worker;
    const BatchRun *run = context;
    if (is_cancelled(run->cancel)) {
        return;
    }
    uint32_t first = (uint32_t)task * run->task_blocks;
    JobBlock block = run->model;
    FloatMode mode = float_mode_flush_denormals();
    for (uint32_t i = first; i < MIN(first + run->task_blocks, run->batch->block_count); i++) {
        block.job = run->jobs;
        for (uint32_t count = run->batch->job_count; count > 1; count -= count / 2) {
            block.job += block.job[count / 2].first_block <= i ? count / 2 : 0;
        }
        block.area = job_block(*block.job, i);
        run->code(&block);
    }
    float_mode_restore(&mode);
}

uint32_t workers_for_jobs(const Workers *workers, const Plan *plan) {
    return workers_for(workers, (uint64_t)filter_blocks(plan) / BLOCKS_PER_NEW_WORKER);
}

void run_batch(Workers *workers, uint32_t crew, JobCode *code, const Plan *plan, const Batch *batch,
               uint32_t *images) {
    uint32_t hands = workers_for(workers, MIN(crew, batch->block_count / BLOCKS_PER_READY_WORKER));
    uint32_t task_blocks =
        MIN(1 + batch->block_count / hands / TASKS_PER_WORKER, MOST_BLOCKS_PER_TASK);
    BatchRun run = {code,
                    batch,
                    plan->jobs.items + batch->first_job,
                    (JobBlock){.kind = batch->kind, .records = plan->records.words.items},
                    plan->frame.cancel,
                    task_blocks};
    run.model.images = images;
    workers_run_on(workers, hands, (batch->block_count + task_blocks - 1) / task_blocks, batch_task,
                   &run);
}
