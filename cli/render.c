// The render command. Each worker loads, draws and writes whole files.
#include <pthread.h>
#include <stdio.h>
#include <unistd.h>

#include "base/workers.h"
#include "drawing.h"
#include "measure.h"
#include "outputs.h"

static const double progress_delay_us = 500000;
static const double progress_interval_us = 100000;

typedef struct {
    const Settings *settings;
    const Inputs *inputs;
    char **outputs;
    smalti_renderer **renderers; // One for each worker, or one that they take turns with.
    size_t renderer_count;
    pthread_mutex_t turn;

    pthread_mutex_t tally; // Guards the rest.
    size_t finished, failures;
    double next_progress_us;
    bool shows_progress;
} Batch;

typedef struct {
    Batch *batch;
    smalti_renderer *renderer;
    char **outputs; // One for each size.
} Destination;

static ExitStatus write_drawing(const Settings *settings, const Drawing *drawing, void *context) {
    const Destination *destination = context;
    Batch *batch = destination->batch;
    const char *output = destination->outputs[drawing->size_index];
    smalti_png_options options = {.renderer = destination->renderer,
                                  .render = &drawing->options,
                                  .compression = settings->compression};
    smalti_error error;
    if (batch->renderer_count == 1) {
        pthread_mutex_lock(&batch->turn);
    }
    smalti_status status =
        is_standard_stream(output)
            ? smalti_scene_stream_png(drawing->scene, write_to_stream, stdout, &options, &error)
            : smalti_scene_write_png(drawing->scene, output, &options, &error);
    if (batch->renderer_count == 1) {
        pthread_mutex_unlock(&batch->turn);
    }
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

static void render_file(void *context, size_t index, uint32_t worker) {
    Batch *batch = context;
    const Settings *settings = batch->settings;
    Destination destination = {batch, batch->renderers[worker % batch->renderer_count],
                               batch->outputs + index * size_count(settings)};
    count_file(batch, with_drawing(settings, batch->inputs->items[index].path, write_drawing,
                                   &destination));
}

// Only the first renderer may open a device. The threads are shared out among all.
static ExitStatus create_renderers(Batch *batch, uint32_t threads) {
    smalti_renderer_options options = batch->settings->renderer;
    options.threads = threads / (uint32_t)batch->renderer_count;
    for (size_t i = 0; i < batch->renderer_count; i++) {
        smalti_error error;
        batch->renderers[i] = smalti_renderer_create(&options, &error);
        if (!batch->renderers[i]) {
            return library_error(PROGRAM_NAME, &error);
        }
        options.backend = SMALTI_BACKEND_CPU;
    }
    return STATUS_SUCCESS;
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

static Workers *create_workers(uint32_t count) {
    Workers *workers = workers_create(count);
    require_memory(workers != NULL);
    return workers;
}

static ExitStatus render_inputs(const Settings *settings, const Inputs *inputs, char **outputs) {
    Workers *workers = create_workers(settings->renderer.threads);
    uint32_t threads = workers_count(workers);
    if (inputs->count < threads) {
        workers_destroy(workers);
        workers = create_workers((uint32_t)inputs->count);
    }
    Settings of_each_file = *settings;
    of_each_file.svg.threads = threads / workers_count(workers);
    Batch batch = {
        &of_each_file,
        inputs,
        outputs,
        .renderers = allocate_zeroed(workers_count(workers), sizeof(smalti_renderer *)),
        .renderer_count =
            settings->renderer.backend == SMALTI_BACKEND_GPU ? 1 : workers_count(workers),
        .turn = PTHREAD_MUTEX_INITIALIZER,
        .tally = PTHREAD_MUTEX_INITIALIZER,
        .next_progress_us = measure_clock_us() + progress_delay_us,
        .shows_progress = inputs->count > 1 && !settings->quiet && isatty(STDERR_FILENO)};
    ExitStatus status = create_renderers(&batch, threads);
    if (status == STATUS_SUCCESS) {
        workers_run(workers, inputs->count, render_file, &batch);
        status = summarize(&batch);
    }
    for (size_t i = 0; i < batch.renderer_count; i++) {
        smalti_renderer_destroy(batch.renderers[i]);
    }
    free(batch.renderers);
    workers_destroy(workers);
    return status;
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
