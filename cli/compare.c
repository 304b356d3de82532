// The compare command: two PNG files, or the GPU against the CPU.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "drawing.h"
#include "outputs.h"

enum {
    UNDRAWN_BYTE = 0xa5
};

typedef struct {
    const smalti_bitmap *first, *second;
    smalti_tolerance tolerance;
} Pair;

static size_t pixel_count(const smalti_bitmap *bitmap) {
    return (size_t)bitmap->width * bitmap->height;
}

static bool are_equal(const Pair *pair) {
    return smalti_bitmap_compare(pair->first, pair->second, &pair->tolerance, NULL, NULL, NULL) ==
           SMALTI_OK;
}

// Prints the verdict, and writes the picture of the difference if it is wanted.
static ExitStatus conclude(const Settings *settings, const Pair *pair) {
    smalti_difference difference;
    smalti_bitmap marked = {0};
    smalti_error error;
    smalti_status status =
        smalti_bitmap_compare(pair->first, pair->second, &pair->tolerance, &difference,
                              settings->difference_path ? &marked : NULL, &error);
    if (status == SMALTI_OK) {
        printf("equal (%u x %u pixels)\n", pair->first->width, pair->first->height);
    } else if (status != SMALTI_ERROR_DIFFERENT) {
        return library_error(PROGRAM_NAME, &error);
    } else if (difference.pixel_count == 0) {
        puts(error.message);
    } else {
        printf("%" PRIu64 " of %zu pixels differ, by up to %u of 255; the first is at %u,%u\n",
               difference.pixel_count, pixel_count(pair->first), difference.largest,
               difference.first_x, difference.first_y);
    }
    ExitStatus outcome = status == SMALTI_OK ? STATUS_SUCCESS : STATUS_DIFFERENT;
    if (marked.pixels) {
        outcome = worse_status(outcome, write_picture(settings->difference_path, &marked, NULL));
    } else if (settings->difference_path) {
        input_error(settings->difference_path, "warning: it is not written for two sizes");
    }
    smalti_bitmap_free(&marked);
    return outcome;
}

static const char *path_of_input(const Settings *settings, size_t index) {
    return is_standard_stream(settings->inputs[index]) ? "/dev/stdin" : settings->inputs[index];
}

static ExitStatus compare_files(const Settings *settings) {
    if (settings->groups_given & ~(unsigned)(GROUP_DIFFERENCE | GROUP_LIMITS)) {
        return usage_error("comparing two files takes only the comparison options and --limit");
    }
    smalti_bitmap first = {0};
    smalti_bitmap second = {0};
    ExitStatus status = read_picture(path_of_input(settings, 0), &settings->limits, &first);
    status =
        worse_status(status, read_picture(path_of_input(settings, 1), &settings->limits, &second));
    if (status == STATUS_SUCCESS) {
        status = conclude(settings, &(Pair){&first, &second, settings->tolerance});
    }
    smalti_bitmap_free(&first);
    smalti_bitmap_free(&second);
    return status;
}

typedef struct {
    smalti_renderer *renderer;
    smalti_bitmap picture;
} Side;

typedef struct {
    Side cpu, gpu;
} Sides;

static bool draw_side(const Side *side, const Drawing *drawing, smalti_error *error) {
    // A run that left pixels unwritten would otherwise pass on those of the run before.
    memset(side->picture.pixels, UNDRAWN_BYTE, 4 * pixel_count(&side->picture));
    return smalti_render(side->renderer, drawing->scene, &drawing->options, side->picture.pixels,
                         NULL, error) == SMALTI_OK;
}

static ExitStatus compare_runs(const Settings *settings, const Drawing *drawing,
                               const Sides *sides) {
    smalti_error error;
    if (!draw_side(&sides->cpu, drawing, &error)) {
        return library_error(drawing->name, &error);
    }
    uint32_t runs = settings->runs ? settings->runs : 1;
    Pair pair = {&sides->cpu.picture, &sides->gpu.picture, settings->tolerance};
    pair.tolerance.hidden_colors = true;
    uint32_t run = 0;
    do {
        if (!draw_side(&sides->gpu, drawing, &error)) {
            return library_error(drawing->name, &error);
        }
    } while (++run < runs && are_equal(&pair));
    printf("%s: the CPU and %s, run %u of %u: ", drawing->name,
           smalti_renderer_name(sides->gpu.renderer), run, runs);
    return conclude(settings, &pair);
}

static ExitStatus compare_drawing(const Settings *settings, const Drawing *drawing, void *context) {
    Sides *sides = context;
    ExitStatus status = allocate_picture(drawing, UINT64_MAX, &sides->cpu.picture);
    if (status == STATUS_SUCCESS) {
        status = allocate_picture(drawing, UINT64_MAX, &sides->gpu.picture);
    }
    status = status == STATUS_SUCCESS ? compare_runs(settings, drawing, sides) : status;
    free(sides->cpu.picture.pixels);
    free(sides->gpu.picture.pixels);
    return status;
}

static bool open_side(Side *side, smalti_renderer_options options, smalti_backend backend,
                      smalti_error *error) {
    options.backend = backend;
    side->renderer = smalti_renderer_create(&options, error);
    return side->renderer != NULL;
}

static ExitStatus compare_backends(const Settings *settings) {
    if (settings->renderer.backend == SMALTI_BACKEND_CPU) {
        return usage_error("comparing the backends needs a GPU, so it cannot take --backend cpu");
    }
    Sides sides = {0};
    smalti_error error;
    bool opened = open_side(&sides.cpu, settings->renderer, SMALTI_BACKEND_CPU, &error) &&
                  open_side(&sides.gpu, settings->renderer, SMALTI_BACKEND_GPU, &error);
    ExitStatus status = opened
                            ? with_drawing(settings, settings->inputs[0], compare_drawing, &sides)
                            : library_error(PROGRAM_NAME, &error);
    smalti_renderer_destroy(sides.cpu.renderer);
    smalti_renderer_destroy(sides.gpu.renderer);
    return status;
}

static ExitStatus check_difference_path(const Settings *settings) {
    const char *path = settings->difference_path;
    if (path && is_standard_stream(path)) {
        return usage_error("--diff needs a file, since standard output has the verdict");
    }
    ExitStatus status = STATUS_SUCCESS;
    for (size_t i = 0; path && i < settings->input_count && status == STATUS_SUCCESS; i++) {
        status = check_png_output(path_of_input(settings, i), path);
    }
    return status;
}

ExitStatus run_compare(const Settings *settings) {
    ExitStatus status = check_difference_path(settings);
    if (status != STATUS_SUCCESS) {
        return status;
    }
    return settings->input_count == 2 ? compare_files(settings) : compare_backends(settings);
}
