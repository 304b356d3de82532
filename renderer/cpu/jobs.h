// Runs the jobs of filters, a few blocks to each worker at a time.
#ifndef SMALTI_CPU_JOBS_H
#define SMALTI_CPU_JOBS_H

#include "base/workers.h"
#include "scene/backend.h"

typedef struct {
    const FilterJob *job;
    uint32_t kind;
    Box area;
    uint32_t *images;
    const uint32_t *records;
} JobBlock;

typedef void JobCode(const JobBlock *block);

// One template, compiled for each instruction set.
JobCode run_job_block_baseline, run_job_block_avx2, run_job_block_avx512;

// The crew: how many workers all the plan's jobs together are worth. Its steps come close together,
// so a crew that is at hand also shares those that would not repay starting a thread.
uint32_t workers_for_jobs(const Workers *workers, const Plan *plan);

void run_batch(Workers *workers, uint32_t crew, JobCode *code, const Plan *plan, const Batch *batch,
               uint32_t *images);

#endif
