// The bench command.
#include <limits.h>
#include <stdio.h>

#include "devices.h"
#include "drawing.h"
#include "escapes.h"
#include "measure.h"

enum {
    DEFAULT_RUNS = 51
};

// A shared renderer would report the memory that an earlier scene made it take.
static bool measure_drawing(const smalti_renderer_options *options, const Drawing *drawing,
                            Benchmark *benchmark, smalti_error *error) {
    if (measure_first_frames(options, drawing->scene, &drawing->options, &benchmark->setup,
                             error) != SMALTI_OK) {
        return false;
    }
    smalti_renderer *renderer = smalti_renderer_create(options, error);
    bool measured = renderer && measure_scene(renderer, drawing->scene, &drawing->options,
                                              benchmark, error) == SMALTI_OK;
    smalti_renderer_destroy(renderer);
    return measured;
}

static ExitStatus bench_drawing(const Settings *settings, const Drawing *drawing, void *context) {
    char name[NAME_MAX + 1];
    Stem stem = stem_of(drawing->name);
    snprintf(name, sizeof name, "%.*s", stem.length, stem.start);
    char *readable = readable_line(name);
    Benchmark benchmark = {.name = readable,
                           .runs = settings->runs ? settings->runs : DEFAULT_RUNS,
                           .json = settings->json,
                           .times_png = true,
                           .setup = {.load_us = drawing->load_us, .encode_us = drawing->encode_us}};
    smalti_error error;
    bool measured = measure_drawing(context, drawing, &benchmark, &error);
    free(readable);
    return measured ? STATUS_SUCCESS : library_error(drawing->name, &error);
}

ExitStatus run_bench(const Settings *settings) {
    smalti_renderer_options options = settings->renderer;
    // The library's automatic backend could change from the CPU to a GPU between two frames.
    if (options.backend == SMALTI_BACKEND_AUTO) {
        options.backend = has_hardware_device() ? SMALTI_BACKEND_GPU : SMALTI_BACKEND_CPU;
    }
    ExitStatus status = STATUS_SUCCESS;
    for (size_t i = 0; i < settings->input_count; i++) {
        const char *input = settings->inputs[i];
        status = worse_status(status, with_drawing(settings, input, bench_drawing, &options));
    }
    return status;
}
