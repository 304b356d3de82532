#include "render/automatic.h"

#include <stdio.h>

#include "base/clock.h"
#include "base/error.h"
#include "render/plan_size.h"
#include "render/row_sink.h"

// Opening a GPU takes up to 0.3 s when its pipelines are cached and 3 s when they are not. Only a
// caller's cache is known of; for the driver's, this is midway by ratio.
#define CACHED_OPENING_US 3e5
#define OPENING_US 1e6

// Fitted to the benchmark's scenes at three sizes, on one thread.
#define CPU_PIXEL_US 0.003
#define CPU_SEGMENT_US 0.2
#define CPU_FILTER_BLOCK_US 5.0

// A GPU's own drawing is too short to count beside the call and the copy of the pixels.
#define GPU_FRAME_US 100.0
#define GPU_READ_PIXEL_US 0.001

// The frame's summary counts the segments of its filters' sources too.
static double estimate_cpu_us(const Backends *backends, const Plan *plan) {
    double time_us = CPU_PIXEL_US * drawn_pixels(plan) +
                     CPU_SEGMENT_US * (double)plan->frame.summary.segment_count +
                     CPU_FILTER_BLOCK_US * filter_blocks(plan);
    return time_us / backends->options.threads;
}

static double estimate_gpu_us(const Frame *frame) {
    bool is_read = frame->target.pixels || frame->target.sink;
    return GPU_FRAME_US + (is_read ? GPU_READ_PIXEL_US * pixel_count(frame) : 0);
}

// A failure leaves in `plan` what remains to be drawn.
static smalti_status draw_on_gpu(Backends *backends, Plan *plan, smalti_render_report *report,
                                 smalti_error *error) {
    return plan->frame.target.sink
               ? draw_through_memory(backends->gpu, backends->workers, plan, report, error)
               : backends->gpu->draw(backends->gpu, plan, report, error);
}

static void warn_of_fallback(Backends *backends, const char *action, const smalti_error *failure,
                             smalti_render_report *report) {
    (void)snprintf(backends->warning, sizeof backends->warning,
                   "the GPU failed to %s, so the CPU draws: %s", action, failure->message);
    report->warning = backends->warning;
}

static void open_gpu_if_repaid(Backends *backends, double saving_us, smalti_render_report *report) {
    double opening_us = backends->pipeline_cache ? CACHED_OPENING_US : OPENING_US;
    if (!backends->gpu_was_tried && backends->missed_saving_us + saving_us > opening_us) {
        smalti_error failure;
        backends->gpu_was_tried = true;
        if (gpu_backend_create(&backends->options, &backends->gpu, &failure) != SMALTI_OK) {
            warn_of_fallback(backends, "open", &failure, report);
        }
    }
}

// A GPU that had no room or time for this frame may do for the next. Any other is closed for good.
static bool gpu_has_drawn(Backends *backends, Plan *plan, smalti_render_report *report) {
    smalti_error failure;
    smalti_status status = draw_on_gpu(backends, plan, report, &failure);
    // The CPU backend finds the same cancellation, and reports it.
    if (status == SMALTI_OK || status == SMALTI_ERROR_CANCELLED) {
        return status == SMALTI_OK;
    }
    warn_of_fallback(backends, "draw", &failure, report);
    if (status != SMALTI_ERROR_MEMORY && status != SMALTI_ERROR_LIMIT) {
        backends->gpu->destroy(backends->gpu);
        backends->gpu = NULL;
    }
    return false;
}

// A GPU is opened once it would have saved what that costs, on this frame and all before it.
static smalti_status draw_automatically(Backends *backends, Plan *plan,
                                        smalti_render_report *report, smalti_error *error) {
    // A GPU that fails may have drawn over some of a loaded target, which cannot be drawn again.
    if (plan->frame.target.format & FORMAT_LOAD) {
        return backends->cpu->draw(backends->cpu, plan, report, error);
    }
    double gpu_us = estimate_gpu_us(&plan->frame);
    double saving_us = estimate_cpu_us(backends, plan) - gpu_us;
    if (saving_us > 0 || backends->cpu_was_slower) {
        open_gpu_if_repaid(backends, saving_us, report);
        if (backends->gpu && gpu_has_drawn(backends, plan, report)) {
            return SMALTI_OK;
        }
    }
    double start_us = clock_us();
    TRY(backends->cpu->draw(backends->cpu, plan, report, error));
    // With a sink the clock also counts its work, which a GPU would not save.
    if (!plan->frame.target.sink) {
        saving_us = clock_us() - start_us - gpu_us;
        backends->cpu_was_slower = saving_us > 0;
    }
    backends->missed_saving_us += MAX(saving_us, 0);
    return SMALTI_OK;
}

smalti_status backends_draw(Backends *backends, const Plan *plan, smalti_render_report *report,
                            smalti_error *error) {
    Plan rest = *plan;
    switch (backends->options.backend) {
    case SMALTI_BACKEND_CPU:
        return backends->cpu->draw(backends->cpu, plan, report, error);
    case SMALTI_BACKEND_GPU:
        return draw_on_gpu(backends, &rest, report, error);
    default:
        return draw_automatically(backends, &rest, report, error);
    }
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
    if (options->backend != SMALTI_BACKEND_GPU) {
        TRY(cpu_backend_create(options, &backends->cpu, error));
    } else if (!backends->gpu) {
        TRY(gpu_backend_create(options, &backends->gpu, error));
    }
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
