// Sequences of canvas calls, on the CPU and on a Vulkan device if there is one.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "calls.h"
#include "support/picture.h"

enum {
    MOST_CALLS = 100,
    SIDE = 40
};

typedef struct {
    const uint8_t *next, *end;
} Input;

static uint8_t take_byte(Input *input) {
    return input->next < input->end ? *input->next++ : 0;
}

// Most bytes are a place on the canvas. The others begin a finer, a vast or a tiny number.
static double take_number(Input *input) {
    uint8_t first = take_byte(input);
    if (first < 192) {
        return first / 4.0;
    }
    if (first == UINT8_MAX) {
        static const double extremes[] = {(double)NAN, HUGE_VAL, 1e308,  5e-324,
                                          1e-200,      1e200,    3.4e38, 1e35};
        return extremes[take_byte(input) % LENGTH(extremes)];
    }
    double second = (int8_t)take_byte(input);
    return first < 224 ? second * (first - 191) / 37 : ldexp(second / 3, (first - 240) * 7);
}

static const Call *take_call(Input *input) {
    static const Call *const tables[] = {canvas_calls, path_calls, paint_calls, filter_calls};
    for (size_t left = take_byte(input), i = 0;; i = (i + 1) % LENGTH(tables)) {
        for (const Call *call = tables[i]; call->call; call++) {
            if (left-- == 0) {
                return call;
            }
        }
    }
}

static void make_call(Program *program, Input *input) {
    const Call *call = take_call(input);
    Values values = {0};
    for (size_t i = 0; i < call->number_count; i++) {
        values.number[i] = take_number(input);
        values.single[i] = (float)values.number[i];
    }
    for (size_t i = 0; i < call->choice_count && i < MOST_CHOICES; i++) {
        values.choice[i] = take_byte(input);
    }
    call->call(program, &values);
}

// Every argument starts as something that shows.
static void start_program(Program *program) {
    *program = (Program){.canvas = smalti_canvas_create(SIDE, SIDE),
                         .path = smalti_path_create(),
                         .paint.color = {0.9F, 0.5F, 0.1F, 0.8F},
                         .options = {.width = SIDE, .height = SIDE}};
    uint32_t pixels[IMAGE_SIDE * IMAGE_SIDE];
    for (uint32_t i = 0; i < LENGTH(pixels); i++) {
        pixels[i] = i * 0x9e3779b9U;
    }
    program->image.image = smalti_image_create(IMAGE_SIDE, IMAGE_SIDE, pixels, NULL, NULL);
    for (uint32_t i = 0; i < MOST_ITEMS; i++) {
        program->stops[i] = (smalti_stop){i / 4.0, smalti_rgb(pixels[i])};
    }
    smalti_path_circle(program->path, (smalti_point){21, 19}, 13);
    smalti_canvas_fill(program->canvas, program->path, &program->paint);
    program->inner = program->pattern.cell = smalti_canvas_finish(program->canvas, NULL);
}

static void free_program(Program *program) {
    smalti_canvas_destroy(program->canvas);
    smalti_path_destroy(program->path);
    smalti_scene_release(program->inner);
    smalti_image_release(program->image.image);
}

static smalti_renderer *gpu_renderer(void) {
    static smalti_renderer *gpu;
    static bool is_tried;
    if (!is_tried) {
        is_tried = true;
        smalti_error error;
        smalti_renderer_options options = {.backend = SMALTI_BACKEND_GPU};
        gpu = smalti_renderer_create(&options, &error);
        require(gpu || error.status == SMALTI_ERROR_NO_DEVICE, error.message);
        (void)fprintf(stderr, "The CPU is compared with %s.\n",
                      gpu ? smalti_renderer_name(gpu) : "no Vulkan device");
    }
    return gpu;
}

static void compare_with_gpu(const Program *program, const smalti_scene *scene, uint8_t *expected) {
    const smalti_render_options *options = &program->options;
    Picture actual = {options->width, options->height, blank_picture(options)};
    smalti_error error;
    if (smalti_render(gpu_renderer(), scene, options, actual.pixels, &program->layout, &error) ==
        SMALTI_OK) {
        REQUIRE(pictures_equal((Picture){actual.width, actual.height, expected}, actual, "GPU"));
    } else {
        // One tile may need more than the whole budget.
        require(error.status == SMALTI_ERROR_MEMORY || driver_cut_a_loop(&error), error.message);
    }
    picture_free(actual);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Program program;
    start_program(&program);
    Input input = {bytes, bytes + size};
    for (size_t i = 0; i < MOST_CALLS && input.next < input.end; i++) {
        make_call(&program, &input);
    }
    smalti_error error;
    smalti_scene *scene = finish_program(&program, &error);
    uint8_t *pixels = scene ? check_render(scene, program.options, program.layout) : NULL;
    if (!scene) {
        require_refusal(&error);
    } else if (pixels && gpu_renderer()) {
        compare_with_gpu(&program, scene, pixels);
    }
    free(pixels);
    smalti_scene_release(scene);
    free_program(&program);
    return 0;
}
