// Turns a scene under a view into a plan that either backend can draw. Inner scenes become runs.
// Pattern cells and the sources of filters become passes, which share atlases; and the rest of a
// filter becomes jobs.
#ifndef SMALTI_RENDER_PLAN_H
#define SMALTI_RENDER_PLAN_H

#include "base/stack.h"
#include "render/memo.h"

typedef ARRAY(uint8_t) PlanScratch;

// What one plan has used of its limits. See plan_limits.h.
typedef struct {
    StackGuard stack;
    uint64_t steps, most_steps;
    double samples, most_samples;
    double dash_bound; // With those that are out of view.
    uint64_t most_dashes;
} Spending;

// Its memory is kept from one plan to the next. A zeroed planner is ready.
typedef struct Planner {
    Plan plan;
    bool has_filters;
    bool allows_textures, needs_exact_patterns;

    const smalti_scene *scene; // The one that is rendered.
    smalti_scene *stamp;       // Draws a filter's result.
    ARRAY(Intermediate) intermediates;
    MemoTable memos;
    uint32_t first_free_round; // After all those whose images the current frame or pass samples.
    uint32_t open_round;       // The first that takes more passes.
    uint64_t open_pixels, round_pixels; // Of passes since it opened, and the most that it takes.
    size_t kept_rounds; // Of the plan's, with those past its count whose atlases have arrays.
    ARRAY(PlanScratch) scratch; // For each depth of filters, and after them for the scheduler.
    uint32_t filter_depth;
    uint64_t cell_pixels, atlas_draws; // Each has a fixed limit.
    Spending spending;
    double drawn_samples; // Of the parts of the present render.
    uint32_t stretched_cells;
    smalti_error error; // The first one.
} Planner;

typedef struct {
    const smalti_scene *scene;
    const smalti_render_options *options;
    smalti_region region; // In place of the options' own.
    Target target;
    bool allows_textures;
    uint64_t round_pixels; // Passes share a round up to this size; 0 for any.
    uint64_t whole_pixels; // Of the render that the region is a part of; 0 if it is the whole.
} Request;

// Replaces the planner's plan. It is valid while the scene is, and if its images are within
// MOST_IMAGE_BYTES.
smalti_status make_plan(Planner *planner, const Request *request, smalti_error *error);

void planner_free(Planner *planner);

#endif
