// The jobs of filters: a dispatch for each batch.
#ifndef SMALTI_PIPELINE_FILTERS_H
#define SMALTI_PIPELINE_FILTERS_H

#include "pipeline/gpu.h"

// All that the commands need for a batch, or for some of its blocks.
typedef struct {
    VkPipeline pipeline;
    BatchConstants constants;
    uint32_t end_block;
} FilterBatch;

smalti_status prepare_batch(Workspace *workspace, const Batch *batch, FilterBatch *prepared,
                            smalti_error *error);

// Starts with a barrier, and takes one lap.
void record_batch(const Workspace *workspace, const FilterBatch *batch, Stopwatch *stopwatch);

// Runs the round's jobs in as few submits as the pace allows, and waits.
smalti_status run_filters(Workspace *workspace, const Plan *plan, const Round *round,
                          smalti_render_report *report, smalti_error *error);

#endif
