#include "render/automatic.h"

#include "base/clock.h"
#include "base/error.h"
#include "render/row_sink.h"

// Opening a GPU and compiling its pipelines takes about this long. Once the CPU has spent as much
// on drawing, the automatic backend opens one, and so never takes twice the time of the better.
#define GPU_OPENING_US 2e6

// A GPU that fails may have drawn over some of a loaded target, which then cannot be drawn again.
static smalti_status draw_automatically(Backends *backends, const Plan *plan,
                                        smalti_render_report *report, smalti_error *error) {
    if (!backends->gpu_was_tried && backends->cpu_time_us > GPU_OPENING_US) {
        backends->gpu_was_tried = true;
        gpu_backend_create(&backends->options, &backends->gpu, NULL);
    }
    const Target *target = &plan->frame.target;
    bool needs_cpu = target->sink || (target->format & FORMAT_LOAD);
    if (backends->gpu && !needs_cpu &&
        backends->gpu->draw(backends->gpu, plan, report, NULL) == SMALTI_OK) {
        return SMALTI_OK;
    }
    double start_us = clock_us();
    TRY(backends->cpu->draw(backends->cpu, plan, report, error));
    backends->cpu_time_us += needs_cpu ? 0 : clock_us() - start_us;
    return SMALTI_OK;
}

smalti_status backends_draw(Backends *backends, const Plan *plan, smalti_render_report *report,
                            smalti_error *error) {
    if (backends->options.backend == SMALTI_BACKEND_AUTO) {
        return draw_automatically(backends, plan, report, error);
    }
    Backend *backend = leading_backend(backends);
    if (backend == backends->gpu && plan->frame.target.sink) {
        Plan rest = *plan;
        return draw_through_memory(backend, backends->workers, &rest, report, error);
    }
    return backend->draw(backend, plan, report, error);
}

// The caller's cache may be gone by the time that the automatic backend opens a GPU.
static smalti_status keep_cache(Backends *backends, smalti_error *error) {
    smalti_renderer_options *options = &backends->options;
    if (options->backend == SMALTI_BACKEND_AUTO && options->pipeline_cache &&
        options->pipeline_cache_size > 0) {
        backends->pipeline_cache = malloc(options->pipeline_cache_size);
        if (!backends->pipeline_cache) {
            return FAIL_MEMORY(error);
        }
        memcpy(backends->pipeline_cache, options->pipeline_cache, options->pipeline_cache_size);
    }
    options->pipeline_cache = backends->pipeline_cache;
    return SMALTI_OK;
}

smalti_status backends_open(Backends *backends, const smalti_renderer_options *options,
                            smalti_error *error) {
    if (options->backend > SMALTI_BACKEND_GPU ||
        options->instruction_set > SMALTI_INSTRUCTIONS_AVX512 || !RESERVED_IS_ZERO(options)) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT,
                    "the renderer's options have an unknown value or a reserved word set");
    }
    backends->options = *options;
    backends->workers = workers_create(options->threads);
    if (!backends->workers) {
        return FAIL_MEMORY(error);
    }
    backends->options.threads = workers_count(backends->workers);
    options = &backends->options;
    TRY(options->backend == SMALTI_BACKEND_GPU
            ? gpu_backend_create(options, &backends->gpu, error)
            : cpu_backend_create(options, &backends->cpu, error));
    return keep_cache(backends, error);
}

void backends_close(Backends *backends) {
    if (backends->gpu) {
        backends->gpu->destroy(backends->gpu);
    }
    if (backends->cpu) {
        backends->cpu->destroy(backends->cpu);
    }
    workers_destroy(backends->workers);
    free(backends->pipeline_cache);
}
