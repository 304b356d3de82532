// The render command. Each worker loads, draws and writes whole files.
#include <pthread.h>
#include <stdio.h>
#include <unistd.h>

#include "drawing.h"
#include "easels.h"
#include "interruption.h"
#include "measure.h"
#include "outputs.h"

static const double progress_delay_us = 500000;
static const double progress_interval_us = 100000;

typedef struct {
    const Settings *settings;
    const Inputs *inputs;
    char **outputs;

    pthread_mutex_t tally; // Guards the rest.
    size_t finished, failures;
    double next_progress_us;
    bool shows_progress;
} Batch;

typedef struct {
    const Easel *easel;
    char **outputs; // One for each size.
} Destination;

static ExitStatus write_drawing(const Settings *settings, const Drawing *drawing, void *context) {
    const Destination *destination = context;
    const char *output = destination->outputs[drawing->size_index];
    smalti_renderer *renderer = begin_turn(destination->easel);
    smalti_render_options render = drawing->options;
    smalti_png_options options = {renderer, &render, .compression = settings->compression};
    smalti_error error;
    smalti_status status;
    if (is_standard_stream(output)) {
        status = smalti_scene_stream_png(drawing->scene, write_to_stream, stdout, &options, &error);
    } else {
        render.cancel = begin_writing();
        status = smalti_scene_write_png(drawing->scene, output, &options, &error);
        end_writing();
    }
    if (status == SMALTI_OK && !settings->quiet) {
        print_render_warnings(drawing, renderer);
    }
    end_turn(destination->easel);
    return status == SMALTI_OK ? STATUS_SUCCESS : library_error(drawing->name, &error);
}

// The cursor is left at the start of the line, so that a message takes the count's place.
static void count_file(Batch *batch, ExitStatus status) {
    pthread_mutex_lock(&batch->tally);
    batch->finished++;
    batch->failures += status != STATUS_SUCCESS;
    if (batch->shows_progress && measure_clock_us() >= batch->next_progress_us) {
        batch->next_progress_us = measure_clock_us() + progress_interval_us;
        fprintf(stderr, "%zu of %zu files\r", batch->finished, batch->inputs->count);
    }
    pthread_mutex_unlock(&batch->tally);
}

static void render_file(void *context, size_t index, const Easel *easel) {
    Batch *batch = context;
    Settings settings = *batch->settings;
    settings.svg.threads = easel->threads;
    Destination destination = {easel, batch->outputs + index * size_count(&settings)};
    count_file(batch, with_drawing(&settings, batch->inputs->items[index].path, write_drawing,
                                   &destination));
}

static ExitStatus summarize(const Batch *batch) {
    if (batch->shows_progress) {
        fputs("\033[K", stderr);
    }
    if (batch->failures > 0 && batch->inputs->count > 1) {
        fprintf(stderr, PROGRAM_NAME ": %zu of %zu files failed\n", batch->failures,
                batch->inputs->count);
    }
    return batch->failures > 0 ? STATUS_FAILURE : STATUS_SUCCESS;
}

static ExitStatus render_inputs(const Settings *settings, const Inputs *inputs, char **outputs) {
    Batch batch = {settings,
                   inputs,
                   outputs,
                   .tally = PTHREAD_MUTEX_INITIALIZER,
                   .next_progress_us = measure_clock_us() + progress_delay_us,
                   .shows_progress =
                       inputs->count > 1 && !settings->quiet && isatty(STDERR_FILENO)};
    ExitStatus status = run_at_easels(settings->renderer, inputs->count, render_file, &batch);
    return status == STATUS_SUCCESS ? summarize(&batch) : status;
}

ExitStatus run_render(const Settings *settings) {
    Inputs inputs = {0};
    ExitStatus listed = list_inputs(settings, &inputs);
    size_t output_count = inputs.count * size_count(settings);
    char **outputs = allocate_zeroed(output_count, sizeof *outputs);
    ExitStatus status = inputs.count > 0 ? plan_outputs(settings, &inputs, outputs) : listed;
    if (inputs.count > 0 && status == STATUS_SUCCESS) {
        status = worse_status(listed, render_inputs(settings, &inputs, outputs));
    }
    for (size_t i = 0; i < output_count; i++) {
        free(outputs[i]);
    }
    free(outputs);
    free_inputs(&inputs);
    return status;
}
