// Holds a plan to the limits on filter work and on dashes, before any of it is drawn. Each function
// that gives a bool gives false once the planner has an error.
#ifndef SMALTI_RENDER_PLAN_LIMITS_H
#define SMALTI_RENDER_PLAN_LIMITS_H

#include "render/plan.h"

// What passes cost.
enum {
    PASS_PIXEL_SAMPLES = 4,
    PASS_SEGMENT_SAMPLES = 8,
    PASS_DRAW_SAMPLES = 256,
    IMAGES_PER_STEP = 4
};

void start_spending(Planner *planner, const Request *request);

// A step is a node that is visited, or an image or a run that is kept. Every loop and recursion of
// the planner spends some, so this also heeds a cancellation and the end of the stack.
bool spend_steps(Planner *planner, size_t steps);

bool spend_samples(Planner *planner, double samples);

// For each pixel of a job.
double job_samples(uint32_t kind, Words parameters);

// Counts the dashes that the finished plan would cut.
void limit_dashes(Planner *planner);

// Counts the plan as one of the parts that a render is drawn in, since they repeat some work.
smalti_status count_part(Planner *planner, smalti_error *error);

#endif
