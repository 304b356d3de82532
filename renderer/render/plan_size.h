// How much work a plan is.
#ifndef SMALTI_RENDER_PLAN_SIZE_H
#define SMALTI_RENDER_PLAN_SIZE_H

#include "scene/backend.h"

static inline double pixel_count(const Frame *frame) {
    return (double)region_pixels(frame->region);
}

// Of the frame and the atlases.
static inline double drawn_pixels(const Plan *plan) {
    double pixels = pixel_count(&plan->frame);
    for (size_t i = 0; i < plan->rounds.count; i++) {
        pixels += pixel_count(&plan->rounds.items[i].atlas);
    }
    return pixels;
}

static inline double filter_blocks(const Plan *plan) {
    double blocks = 0;
    for (size_t i = 0; i < plan->batches.count; i++) {
        blocks += plan->batches.items[i].block_count;
    }
    return blocks;
}

#endif
