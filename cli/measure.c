#include "measure.h"

#include <stdlib.h>
#include <time.h>

#include "timings.h"

enum {
    MOST_PNG_RUNS = 5,
    WARM_UP_US = 400000 // An idle GPU runs at a fraction of its clock.
};

// What is noted of each frame.
enum {
    SERIES_WALL,
    SERIES_FRAME,
    SERIES_FIRST_STAGE,
    SERIES_COUNT = SERIES_FIRST_STAGE + SMALTI_MAX_STAGES
};

typedef struct {
    smalti_renderer *renderer;
    const smalti_scene *scene;
    smalti_render_options options;
    uint32_t runs;
    double *samples; // A row of `runs` for each series.
    smalti_error *error;
} Frames;

double measure_clock_us(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec * 1e-3;
}

static smalti_status fail_for_memory(smalti_error *error) {
    *error = (smalti_error){.status = SMALTI_ERROR_MEMORY, .message = "out of memory"};
    return error->status;
}

// Returns the renderer that drew the frame, or NULL.
static smalti_renderer *time_first_frame(const smalti_renderer_options *renderer_options,
                                         const smalti_scene *scene,
                                         const smalti_render_options *options, double *time_us,
                                         smalti_error *error) {
    double start_us = measure_clock_us();
    smalti_renderer *renderer = smalti_renderer_create(renderer_options, error);
    if (renderer && smalti_render_and_discard(renderer, scene, options, error) != SMALTI_OK) {
        smalti_renderer_destroy(renderer);
        return NULL;
    }
    *time_us = measure_clock_us() - start_us;
    return renderer;
}

smalti_status measure_first_frames(const smalti_renderer_options *renderer_options,
                                   const smalti_scene *scene, const smalti_render_options *options,
                                   SetupTimes *times, smalti_error *error) {
    smalti_renderer *renderer =
        time_first_frame(renderer_options, scene, options, &times->cold_frame_us, error);
    if (!renderer) {
        return error->status;
    }
    size_t cache_size = smalti_renderer_save_cache(renderer, NULL, 0);
    void *cache = cache_size ? malloc(cache_size) : NULL;
    if (!cache) {
        smalti_renderer_destroy(renderer);
        return cache_size ? fail_for_memory(error) : SMALTI_OK;
    }
    smalti_renderer_options with_cache = *renderer_options;
    with_cache.pipeline_cache = cache;
    with_cache.pipeline_cache_size = smalti_renderer_save_cache(renderer, cache, cache_size);
    smalti_renderer_destroy(renderer);
    renderer = time_first_frame(&with_cache, scene, options, &times->cached_frame_us, error);
    smalti_status status = renderer ? SMALTI_OK : error->status;
    smalti_renderer_destroy(renderer);
    free(cache);
    return status;
}

static bool draw_frame(const Frames *frames, const smalti_render_options *options) {
    return smalti_render_and_discard(frames->renderer, frames->scene, options, frames->error) ==
           SMALTI_OK;
}

static bool warm_up(const Frames *frames) {
    bool drawn = draw_frame(frames, &frames->options);
    bool on_gpu = smalti_renderer_report(frames->renderer)->backend == SMALTI_BACKEND_GPU;
    double end_us = measure_clock_us() + WARM_UP_US;
    while (drawn && on_gpu && measure_clock_us() < end_us) {
        drawn = draw_frame(frames, &frames->options);
    }
    return drawn;
}

static double *samples_of(const Frames *frames, size_t series) {
    return frames->samples + series * frames->runs;
}

static bool time_frame(const Frames *frames, const smalti_render_options *options, uint32_t run) {
    double start_us = measure_clock_us();
    bool drawn = draw_frame(frames, options);
    samples_of(frames, SERIES_WALL)[run] = measure_clock_us() - start_us;
    const smalti_render_report *report = smalti_renderer_report(frames->renderer);
    samples_of(frames, SERIES_FRAME)[run] = report->frame_us;
    for (size_t stage = 0; stage < report->stage_count; stage++) {
        samples_of(frames, SERIES_FIRST_STAGE + stage)[run] = report->stages[stage].time_us;
    }
    return drawn;
}

static bool time_uploaded_frames(const Frames *frames, smalti_timing timing) {
    smalti_render_options options = frames->options;
    options.timing = timing;
    bool drawn = true;
    for (uint32_t run = 0; drawn && run < frames->runs; run++) {
        smalti_renderer_evict(frames->renderer);
        drawn = time_frame(frames, &options, run);
    }
    return drawn;
}

static bool time_resident_frames(const Frames *frames) {
    smalti_render_options options = frames->options;
    smalti_transform still = options.view ? *options.view : smalti_transform_identity();
    smalti_transform view;
    options.view = &view;
    bool drawn = true;
    for (uint32_t run = 0; drawn && run < frames->runs; run++) {
        double shift = (run % 63 + 1) / 64.0;
        view = smalti_transform_multiply(smalti_transform_translation(shift, 1 - shift), still);
        drawn = time_frame(frames, &options, run);
    }
    return drawn;
}

static int compare_samples(const void *first, const void *second) {
    double difference = *(const double *)first - *(const double *)second;
    return (difference > 0) - (difference < 0);
}

static Timing summarize(const Frames *frames, size_t series, const char *key, const char *label) {
    double *samples = samples_of(frames, series);
    size_t last = frames->runs - 1;
    qsort(samples, frames->runs, sizeof *samples, compare_samples);
    return (Timing){.key = key,
                    .label = label,
                    .median_us = (samples[last / 2] + samples[last - last / 2]) / 2,
                    .low_us = samples[last / 10],
                    .high_us = samples[last - last / 10]};
}

static bool discard_bytes(void *context, const void *bytes, size_t size) {
    (void)context;
    (void)bytes;
    (void)size;
    return true;
}

static bool time_pngs(Frames frames, Timing *timing) {
    smalti_png_options options = {.renderer = frames.renderer, .render = &frames.options};
    frames.runs = frames.runs < MOST_PNG_RUNS ? frames.runs : MOST_PNG_RUNS;
    for (uint32_t run = 0; run < frames.runs; run++) {
        double start_us = measure_clock_us();
        if (smalti_scene_stream_png(frames.scene, discard_bytes, NULL, &options, frames.error) !=
            SMALTI_OK) {
            return false;
        }
        samples_of(&frames, SERIES_WALL)[run] = measure_clock_us() - start_us;
    }
    *timing = summarize(&frames, SERIES_WALL, "png", "frame, compressed to PNG");
    return true;
}

// Timestamps cost time, so each figure comes from frames that take no more of them than it needs.
static bool collect(const Frames *frames, Timings *result) {
    if (!warm_up(frames) || !time_uploaded_frames(frames, SMALTI_TIMING_NONE)) {
        return false;
    }
    result->wall = summarize(frames, SERIES_WALL, "wall", "frame, with its upload");
    if (smalti_renderer_report(frames->renderer)->backend == SMALTI_BACKEND_GPU) {
        if (!time_uploaded_frames(frames, SMALTI_TIMING_FRAME)) {
            return false;
        }
        result->gpu = summarize(frames, SERIES_FRAME, "gpu", "the GPU's share of it");
    }
    if (!time_resident_frames(frames)) {
        return false;
    }
    result->resident = summarize(frames, SERIES_WALL, "resident", "frame, resident and moved");
    if (!time_uploaded_frames(frames, SMALTI_TIMING_STAGES)) {
        return false;
    }
    result->report = *smalti_renderer_report(frames->renderer);
    for (size_t stage = 0; stage < result->report.stage_count; stage++) {
        const char *name = result->report.stages[stage].name;
        result->stages[stage] = summarize(frames, SERIES_FIRST_STAGE + stage, name, name);
    }
    return true;
}

smalti_status measure_scene(smalti_renderer *renderer, const smalti_scene *scene,
                            const smalti_render_options *options, const Benchmark *benchmark,
                            smalti_error *error) {
    Timings result = {0};
    if (smalti_region_of_render(scene, options, &result.region, error) != SMALTI_OK) {
        return error->status;
    }
    Frames frames = {.renderer = renderer,
                     .scene = scene,
                     .options = options ? *options : (smalti_render_options){0},
                     .runs = benchmark->runs,
                     .samples = calloc(benchmark->runs, SERIES_COUNT * sizeof(double)),
                     .error = error};
    if (!frames.samples) {
        return fail_for_memory(error);
    }
    bool collected =
        collect(&frames, &result) && (!benchmark->times_png || time_pngs(frames, &result.png));
    free(frames.samples);
    if (!collected) {
        return error->status;
    }
    result.device = smalti_renderer_name(renderer);
    result.scene_bytes = smalti_scene_byte_count(scene);
    print_timings(benchmark, &result);
    return SMALTI_OK;
}
