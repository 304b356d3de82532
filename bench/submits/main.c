// Draws very heavy scenes on the GPU, and times the longest submit of each. It fails if a picture
// differs from the CPU's. Arguments name the scenes to draw, where not all are wanted.
#include <smalti/smalti.h>
#include <stdio.h>

#include "base/clock.h"
#include "pipeline/gpu.h"
#include "render/renderer.h"

enum {
    SIDE = 2048,
    PICTURE_BYTES = 4 * SIDE * SIDE,
    PATH_SHAPES = 1000
};

static const smalti_rect page = {0, 0, SIDE, SIDE};

static smalti_paint tint(uint32_t index) {
    return (smalti_paint){.color = smalti_rgba(0x3f71d9 * (index + 1), 0.3F)};
}

static void fill_page(smalti_canvas *canvas, uint32_t index) {
    smalti_paint paint = tint(index);
    smalti_canvas_fill_rect(canvas, page, &paint);
}

static void blend_layer(smalti_canvas *canvas, uint32_t index) {
    smalti_canvas_begin_layer(canvas, 0.5F, &(smalti_layer){.blend = SMALTI_BLEND_HUE});
    fill_page(canvas, index);
    smalti_canvas_end_layer(canvas);
}

static void nest_layers(smalti_canvas *canvas, uint32_t index) {
    enum {
        DEPTH = 2000
    };
    for (uint32_t level = 0; level < DEPTH; level++) {
        smalti_paint paint = tint(index + level);
        smalti_canvas_begin_layer(canvas, 0.99F, NULL);
        smalti_canvas_fill_rect(canvas, (smalti_rect){0, 0, 512, 512}, &paint);
    }
    for (uint32_t level = 0; level < DEPTH; level++) {
        smalti_canvas_end_layer(canvas);
    }
}

static void fill_gradient(smalti_canvas *canvas, uint32_t index) {
    smalti_stop stops[] = {{0, tint(index).color}, {1, tint(index + 1).color}};
    smalti_gradient gradient = {.kind = SMALTI_GRADIENT_RADIAL,
                                .end = {index, 0},
                                .end_radius = 2 * SIDE,
                                .stops = stops,
                                .stop_count = COUNT_OF(stops),
                                .space = SMALTI_SPACE_OKLAB};
    smalti_canvas_fill_rect(canvas, page, &(smalti_paint){.gradient = &gradient});
}

static void fill_image(smalti_canvas *canvas, uint32_t index) {
    uint32_t pixels[] = {0x40102030 + index, 0x40302010, 0x40203010, 0x40103020};
    smalti_image_paint paint = {.image = smalti_image_create(2, 2, pixels, NULL, NULL),
                                .sampling = SMALTI_SAMPLING_BICUBIC};
    smalti_canvas_draw_image(canvas, &paint, page);
    smalti_image_release(paint.image);
}

static void filter_page(smalti_canvas *canvas, uint32_t index, smalti_primitive primitive) {
    smalti_filter filter = {.primitives = &primitive, .primitive_count = 1, .region = &page};
    smalti_canvas_begin_layer(canvas, 0.5F, &(smalti_layer){.filter = &filter});
    fill_page(canvas, index);
    smalti_canvas_end_layer(canvas);
}

static void convolve(smalti_canvas *canvas, uint32_t index) {
    enum {
        KERNEL = SMALTI_MAX_KERNEL_SIDE
    };
    static const float weights[KERNEL * KERNEL] = {1, 2, 3};
    filter_page(canvas, index,
                (smalti_primitive){.kind = SMALTI_PRIMITIVE_CONVOLVE,
                                   .convolve = {KERNEL, KERNEL, weights, .preserves_alpha = true}});
}

static void dilate(smalti_canvas *canvas, uint32_t index) {
    filter_page(
        canvas, index,
        (smalti_primitive){.kind = SMALTI_PRIMITIVE_MORPHOLOGY, .morphology = {{500, 500}, true}});
}

static void make_noise(smalti_canvas *canvas, uint32_t index) {
    filter_page(canvas, index,
                (smalti_primitive){.kind = SMALTI_PRIMITIVE_TURBULENCE,
                                   .turbulence = {{0.01, 0.02}, 16, .seed = (int32_t)index}});
}

static void stroke_circles(smalti_canvas *canvas, uint32_t index) {
    smalti_paint paint = tint(index);
    smalti_path *path = smalti_path_create();
    for (uint32_t i = 0; i < PATH_SHAPES; i++) {
        smalti_path_circle(path, (smalti_point){i * 37 % SIDE, (i * 91 + index) % SIDE}, 20);
    }
    smalti_canvas_stroke(canvas, path, 3, &(smalti_stroke){.join = SMALTI_JOIN_ROUND}, &paint);
    smalti_path_destroy(path);
}

static void stroke_wide_zigzag(smalti_canvas *canvas, uint32_t index) {
    smalti_paint paint = tint(index);
    smalti_path *path = smalti_path_create();
    smalti_path_move_to(path, 0, -990);
    for (uint32_t i = 1; i < PATH_SHAPES; i++) {
        smalti_path_line_to(path, i, -990.0 - i % 2 * 9);
    }
    smalti_canvas_stroke(canvas, path, 2000, &(smalti_stroke){.join = SMALTI_JOIN_ROUND}, &paint);
    smalti_path_destroy(path);
}

static void fill_slivers(smalti_canvas *canvas, uint32_t index) {
    smalti_paint paint = tint(index);
    smalti_path *path = smalti_path_create();
    for (uint32_t i = 0; i < PATH_SHAPES; i++) {
        smalti_path_rect(path, (smalti_rect){1 + i * 0.013, 1, 0.01, 14});
    }
    smalti_canvas_fill(canvas, path, &paint);
    smalti_path_destroy(path);
}

static void fill_dot(smalti_canvas *canvas, uint32_t index) {
    smalti_paint paint = tint(index);
    smalti_canvas_fill_rect(canvas, (smalti_rect){1 + index % 13, 1 + index % 11, 1.5, 1.5},
                            &paint);
}

typedef struct {
    const char *name;
    void (*draw)(smalti_canvas *canvas, uint32_t index);
    uint32_t count;
    smalti_antialias antialias;
} Load;

static const Load loads[] = {
    {"fills", fill_page, 10000, SMALTI_ANTIALIAS_AREA},
    {"seamless-fills", fill_page, 300, SMALTI_ANTIALIAS_SEAMLESS},
    {"blended-layers", blend_layer, 2000, SMALTI_ANTIALIAS_AREA},
    {"nested-layers", nest_layers, 1, SMALTI_ANTIALIAS_AREA},
    {"gradients", fill_gradient, 1000, SMALTI_ANTIALIAS_AREA},
    {"bicubic-images", fill_image, 1000, SMALTI_ANTIALIAS_AREA},
    {"convolutions", convolve, 1, SMALTI_ANTIALIAS_AREA},
    {"dilations", dilate, 20, SMALTI_ANTIALIAS_AREA},
    {"turbulences", make_noise, 20, SMALTI_ANTIALIAS_AREA},
    {"strokes", stroke_circles, 1500, SMALTI_ANTIALIAS_AREA},
    {"wide-strokes", stroke_wide_zigzag, 100, SMALTI_ANTIALIAS_AREA},
    {"lines-in-a-tile", fill_slivers, 3000, SMALTI_ANTIALIAS_AREA},
    {"draws-in-a-tile", fill_dot, 490000, SMALTI_ANTIALIAS_AREA},
};

static Device *device;
static PFN_vkQueueSubmit real_submit;
static double longest_us;

static VkResult submit_and_time(VkQueue queue, uint32_t count, const VkSubmitInfo *submits,
                                VkFence fence) {
    double start_us = clock_us();
    VkResult result = real_submit(queue, count, submits, fence);
    if (result == VK_SUCCESS) {
        result = device->vulkan.WaitForFences(device->handle, 1, &fence, VK_TRUE, UINT64_MAX);
    }
    longest_us = fmax(longest_us, clock_us() - start_us);
    return result;
}

// The first frame compiles the kernels and warms the clocks.
static smalti_status measure(smalti_renderer *gpu, smalti_renderer *cpu, const smalti_scene *scene,
                             const Load *load, smalti_error *error) {
    static uint8_t pictures[2][PICTURE_BYTES];
    smalti_render_options options = {.antialias = load->antialias,
                                     .limits = &(smalti_limits){.filter_work = UINT64_MAX}};
    TRY(smalti_render(gpu, scene, &options, pictures[0], NULL, error));
    longest_us = 0;
    double start_us = clock_us();
    TRY(smalti_render_and_discard(gpu, scene, &options, error));
    const smalti_render_report *report = smalti_renderer_report(gpu);
    printf("| %s | %u | %.0f | %u | %u | %.1f |\n", load->name, load->count,
           (clock_us() - start_us) / 1000, report->regions, report->submits, longest_us / 1000);
    TRY(smalti_render(cpu, scene, &options, pictures[1], NULL, error));
    return memcmp(pictures[0], pictures[1], PICTURE_BYTES) == 0
               ? SMALTI_OK
               : FAIL(error, SMALTI_ERROR_DIFFERENT, "the GPU's picture differs from the CPU's");
}

static bool run_load(smalti_renderer *gpu, smalti_renderer *cpu, const Load *load) {
    smalti_error error;
    smalti_canvas *canvas = smalti_canvas_create(SIDE, SIDE);
    for (uint32_t i = 0; i < load->count; i++) {
        load->draw(canvas, i);
    }
    smalti_scene *scene = smalti_canvas_finish(canvas, &error);
    bool is_whole = scene && measure(gpu, cpu, scene, load, &error) == SMALTI_OK;
    if (!is_whole) {
        fprintf(stderr, "%s: %s\n", load->name, error.message);
    }
    smalti_scene_release(scene);
    smalti_canvas_destroy(canvas);
    return is_whole;
}

static bool run_loads(smalti_renderer *gpu, smalti_renderer *cpu, const char *const *names,
                      uint32_t name_count) {
    device = &((Gpu *)gpu->backends.gpu)->device;
    real_submit = device->vulkan.QueueSubmit;
    device->vulkan.QueueSubmit = submit_and_time;
    printf("%s\n\n| scene | count | frame, ms | regions | submits | longest, ms |\n"
           "| --- | --: | --: | --: | --: | --: |\n",
           smalti_renderer_name(gpu));
    bool is_whole = true;
    for (const Load *load = loads; load < loads + COUNT_OF(loads); load++) {
        if (name_count == 0 || names_include(names, name_count, load->name)) {
            is_whole &= run_load(gpu, cpu, load);
        }
    }
    return is_whole;
}

int main(int count, char **words) {
    smalti_error error;
    smalti_renderer *gpu =
        smalti_renderer_create(&(smalti_renderer_options){.backend = SMALTI_BACKEND_GPU}, &error);
    smalti_renderer *cpu =
        smalti_renderer_create(&(smalti_renderer_options){.backend = SMALTI_BACKEND_CPU}, &error);
    if (!gpu || !cpu) {
        fprintf(stderr, "%s\n", error.message);
    }
    bool is_whole =
        gpu && cpu && run_loads(gpu, cpu, (const char *const *)words + 1, (uint32_t)count - 1);
    smalti_renderer_destroy(gpu);
    smalti_renderer_destroy(cpu);
    return !is_whole;
}
