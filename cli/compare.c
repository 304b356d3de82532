// The compare command: two PNG files, or the GPU against the CPU.
#include <stdio.h>
#include <stdlib.h>

#include "drawing.h"

enum {
    UNDRAWN_BYTE = 0xa5
};

// Prints the verdict. Uses up `first`, if a picture of the difference is wanted.
static ExitStatus conclude(const Settings *settings, Difference difference,
                           const smalti_bitmap *first, const smalti_bitmap *second) {
    if (difference.pixel_count == 0) {
        printf("equal (%u x %u pixels)\n", first->width, first->height);
    } else {
        printf("%zu of %zu pixels differ, by up to %u of 255; the first is at %u,%u\n",
               difference.pixel_count, bitmap_size(first) / 4, difference.largest,
               difference.first_x, difference.first_y);
    }
    if (settings->difference_path) {
        mark_difference(first, second, &settings->tolerance);
        smalti_error error;
        if (smalti_bitmap_write_png(first, settings->difference_path, NULL, &error) != SMALTI_OK) {
            return library_error(PROGRAM_NAME, &error);
        }
    }
    return difference.pixel_count == 0 ? STATUS_SUCCESS : STATUS_DIFFERENT;
}

static ExitStatus read_picture(const char *path, smalti_bitmap *bitmap) {
    smalti_error error;
    if (smalti_bitmap_read_png(path, bitmap, &error) != SMALTI_OK) {
        return library_error(path, &error);
    }
    // Programs leave all manner of colours in pixels that cannot be seen.
    for (size_t i = 0; i < bitmap_size(bitmap); i += 4) {
        if (bitmap->pixels[i + 3] == 0) {
            memset(bitmap->pixels + i, 0, 4);
        }
    }
    return STATUS_SUCCESS;
}

static ExitStatus compare_bitmaps(const Settings *settings, const smalti_bitmap *first,
                                  const smalti_bitmap *second) {
    if (first->width != second->width || first->height != second->height) {
        printf("the sizes differ: %u x %u and %u x %u\n", first->width, first->height,
               second->width, second->height);
        return STATUS_DIFFERENT;
    }
    return conclude(settings, find_difference(first, second, &settings->tolerance), first, second);
}

static ExitStatus compare_files(const Settings *settings) {
    if (settings->groups_given & ~(unsigned)GROUP_DIFFERENCE) {
        return usage_error("comparing two files takes only --diff, --threshold and --ignore");
    }
    smalti_bitmap first = {0};
    smalti_bitmap second = {0};
    ExitStatus status = read_picture(settings->inputs[0], &first);
    status = worse_status(status, read_picture(settings->inputs[1], &second));
    if (status == STATUS_SUCCESS) {
        status = compare_bitmaps(settings, &first, &second);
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
    memset(side->picture.pixels, UNDRAWN_BYTE, bitmap_size(&side->picture));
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
    uint32_t run = 0;
    Difference difference = {0};
    for (; run < runs && difference.pixel_count == 0; run++) {
        if (!draw_side(&sides->gpu, drawing, &error)) {
            return library_error(drawing->name, &error);
        }
        difference =
            find_difference(&sides->cpu.picture, &sides->gpu.picture, &settings->tolerance);
    }
    printf("%s: the CPU and %s, run %u of %u: ", drawing->name,
           smalti_renderer_name(sides->gpu.renderer), run, runs);
    return conclude(settings, difference, &sides->cpu.picture, &sides->gpu.picture);
}

static smalti_bitmap blank_picture(smalti_region region) {
    return (smalti_bitmap){region.width, region.height,
                           allocate_zeroed((size_t)region.width * region.height, 4)};
}

static ExitStatus compare_drawing(const Settings *settings, const Drawing *drawing, void *context) {
    Sides *sides = context;
    smalti_error error;
    smalti_region region;
    if (smalti_render_region(drawing->scene, &drawing->options, &region, &error) != SMALTI_OK) {
        return library_error(drawing->name, &error);
    }
    sides->cpu.picture = blank_picture(region);
    sides->gpu.picture = blank_picture(region);
    ExitStatus status = compare_runs(settings, drawing, sides);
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

ExitStatus run_compare(const Settings *settings) {
    return settings->input_count == 2 ? compare_files(settings) : compare_backends(settings);
}
