#include "pipeline/pace.h"

#include "render/plan_limits.h"

// One workgroup draws a tile, at this time for each unit of its load. Slow GPUs lack width more
// than speed, so such a chain of steps may be many times the pace.
#define TILE_LOAD_NS 1000.0
#define PACES_IN_A_CHAIN 50

// A tap is one read of a filter's window, for all the pixels of a block.
#define TAP_NS 6.0
#define TAP_CHAIN_NS 150.0
#define DISPATCH_NS 5000.0

// A job's steps are counted as this many.
#define STEP_TAPS 16

// A record is priced as the dearest kind of draw that the frame has.
static double record_ns(uint32_t effects) {
    return effects & EFFECT_OTHERS ? 6 : effects & (EFFECT_GRADIENTS | EFFECT_LAYERS) ? 2 : 0.4;
}

static double item_ns(const Frame *frame, int pool) {
    const double times_ns[POOL_COUNT] = {
        [POOL_SEGMENTS] = 0.03,
        [POOL_CELLS] = 0.02,
        [POOL_PIECES] = 0.2,
        [POOL_LINES] = 0.15,
        [POOL_RECORDS] = record_ns(frame->summary.effects) * frame_samples(frame),
        [POOL_CROSSINGS] = 0.1 * frame_samples(frame),
    };
    return times_ns[pool];
}

uint32_t most_tile_load(const Frame *frame, double pace_ns) {
    return (uint32_t)(PACES_IN_A_CHAIN * pace_ns / (TILE_LOAD_NS * frame_samples(frame)));
}

// Deep stacks leave few workgroups, each of which draws many tiles in a chain.
Pools most_items(const Frame *frame, uint32_t tile_groups, double pace_ns) {
    Pools most;
    for (int pool = 0; pool < POOL_COUNT; pool++) {
        most.items[pool] = (uint64_t)(pace_ns / item_ns(frame, pool));
    }
    uint64_t load = (uint64_t)most_tile_load(frame, pace_ns) * tile_groups;
    most.items[POOL_RECORDS] = MIN(most.items[POOL_RECORDS], load);
    most.items[POOL_CROSSINGS] = MIN(most.items[POOL_CROSSINGS], load * CROSSINGS_IN_A_LOAD);
    return most;
}

double pools_ns(const Frame *frame, const Pools *pools) {
    double time_ns = 0;
    for (int pool = 0; pool < POOL_COUNT; pool++) {
        time_ns += (double)pools->items[pool] * item_ns(frame, pool);
    }
    return time_ns;
}

// However few its blocks are, a dispatch lasts as long as its slowest pixel.
uint32_t take_blocks(const Plan *plan, const Batch *batch, uint32_t first, double *spare_ns) {
    const FilterJob *job = plan->jobs.items + batch->first_job;
    uint32_t end = first;
    double most_taps = 0;
    for (; end < batch->block_count && (*spare_ns > 0 || end == first); job++) {
        uint32_t job_end = job->first_block + job_block_count(job->area);
        if (job_end > end) {
            double taps =
                STEP_TAPS + job_samples(batch->kind, plan->records.words.items + job->parameters);
            double affordable = MAX(*spare_ns, 0) / (taps * TAP_NS) + 1;
            uint32_t count = (uint32_t)MIN(affordable, job_end - end);
            *spare_ns -= count * (taps * TAP_NS);
            most_taps = MAX(most_taps, taps);
            end += count;
        }
    }
    *spare_ns -= DISPATCH_NS + most_taps * TAP_CHAIN_NS;
    return end;
}

double batch_ns(const Plan *plan, const Batch *batch) {
    const double ample_ns = 1e15;
    double spare_ns = ample_ns;
    take_blocks(plan, batch, 0, &spare_ns);
    return ample_ns - spare_ns;
}
