// Keeps each submit short. A desktop's driver resets a GPU that spends about two seconds on one.
// Times are estimates for an H100, and the slowest GPU is taken to have a hundredth of its rate.
#ifndef SMALTI_PIPELINE_PACE_H
#define SMALTI_PIPELINE_PACE_H

#include "pipeline/pools.h"

// What the items of any one pool may take in a submit, and what its filter jobs may.
#define PACE_NS 10e6

// The load, as control.h counts it, past which a tile is refused.
uint32_t most_tile_load(const Frame *frame, double pace_ns);

// The most items of each pool that one submit may have, with that many workgroups for its tiles.
Pools most_items(const Frame *frame, uint32_t tile_groups, double pace_ns);

double pools_ns(const Frame *frame, const Pools *pools);

// Spends time on the batch's blocks from `first` on, until they or it have run out. Returns the end
// of those that it took, which are one at least.
uint32_t take_blocks(const Plan *plan, const Batch *batch, uint32_t first, double *spare_ns);

double batch_ns(const Plan *plan, const Batch *batch);

#endif
