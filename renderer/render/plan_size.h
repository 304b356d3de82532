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

#endif
