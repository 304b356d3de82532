// The parts of the planner, which call each other.
#ifndef SMALTI_RENDER_PLANNING_H
#define SMALTI_RENDER_PLANNING_H

#include "base/error.h"
#include "render/plan_limits.h"

static inline bool planner_is_sound(const Planner *planner) {
    return planner->error.status == SMALTI_OK;
}

// Passes on whether an allocation succeeded, and records the error if not.
static inline bool planner_allocated(Planner *planner, bool succeeded) {
    if (!succeeded) {
        (void)FAIL_MEMORY(&planner->error);
    }
    return succeeded;
}

// One node of a filter, on one grid.
typedef struct {
    Planner *planner;
    const smalti_scene *scene; // The one that has the filter.
    const FilterNode *nodes, *node;
    const Grid *grid;
    Extent area;          // The pixels to make.
    Result first, second; // In the spaces that it asks for. They are set only for building.
} NodeWork;

// The words that the encoder stored for the node.
static inline Record node_record(const NodeWork *work) {
    return (Record){work->scene->words.items + work->node->record, work->node->record_words};
}

// plan.c

// Memory that lasts until the next call at this depth of filters. NULL if memory ran out.
void *planner_scratch(Planner *planner, size_t size);

// Adds the runs of some of a scene to the last frame, within a box of tiles.
smalti_status add_stretch(Planner *planner, const smalti_scene *scene, Stretch stretch,
                          const smalti_transform *map, Box limit, uint32_t flag_mask);

// A frame's entry for a result that `result_alone` has given.
FrameImage sample_result(Planner *planner, Result result);

// Adds a run that paints a result of result_alone, within a box of tiles.
smalti_status plan_stamp(Planner *planner, Result result, Box limit);

// plan_cells.c

// A pattern that cannot be seen gets no cell, and nothing samples its entry.
smalti_status add_cells(Planner *planner, const Run *run, uint32_t end_draw,
                        const smalti_transform *map);

// plan_pass.c

// Draws some of a scene into an atlas.
Result plan_pass(Planner *planner, const smalti_scene *scene, Stretch stretch,
                 const smalti_transform *map, Extent area);

// plan_filter.c

// Plans a filter of a scene that `map` takes to pixels, and paints its result.
smalti_status plan_filter(Planner *planner, const smalti_scene *scene, const Instance *filter,
                          const smalti_transform *map, Box limit);

// plan_windows.c and plan_effects.c. A need is what a node reads of its first input.

// A wider blur is made on a coarser grid.
#define WIDEST_SIGMA 256.0

Extent blur_need(const NodeWork *work);
Result build_blur(const NodeWork *work);
Result build_morphology(const NodeWork *work);

Extent extend_need(const NodeWork *work);
Result build_extend(const NodeWork *work);
Result build_convolve(const NodeWork *work);
Result build_displace(const NodeWork *work);
Result build_light(const NodeWork *work);
Result build_turbulence(const NodeWork *work);

// schedule.c

// Adds rounds until the plan has this one.
smalti_status reach_round(Planner *planner, uint32_t round);

// Packs the passes, gives every image its memory, and makes the batches of jobs.
void schedule_plan(Planner *planner);

#endif
