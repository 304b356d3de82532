// A renderer's backends, and the choice between them.
#ifndef SMALTI_RENDER_AUTOMATIC_H
#define SMALTI_RENDER_AUTOMATIC_H

#include "base/workers.h"
#include "scene/backend.h"

typedef struct {
    smalti_renderer_options options;
    void *pipeline_cache; // A copy, for a GPU that is opened later.
    Workers *workers;     // As many as each backend has, for work on finished pixels.
    Backend *cpu, *gpu;
    bool gpu_was_tried;
    char warning[600];       // What a report points to.
    double missed_saving_us; // What a GPU would have saved on the frames that the CPU drew.
    bool cpu_was_slower;     // On the last frame that was timed, whatever its estimate.
} Backends;

// `backends` starts zeroed, or with just a GPU, and is closed whatever the outcome.
smalti_status backends_open(Backends *backends, const smalti_renderer_options *options,
                            smalti_error *error);
void backends_close(Backends *backends);

smalti_status backends_draw(Backends *backends, const Plan *plan, smalti_render_report *report,
                            smalti_error *error);

static inline Backend *leading_backend(const Backends *backends) {
    return backends->gpu ? backends->gpu : backends->cpu;
}

#endif
