// The public renderer: checks a render's options, and plans and draws each part of the picture.
#include "render/renderer.h"

#include "base/error.h"
#include "base/float_mode.h"
#include "base/limit_table.h"
#include "render/damage.h"
#include "render/parts.h"
#include "scene/encode.h"

typedef struct {
    smalti_renderer *renderer;
    Request whole;
    smalti_error *error;
} Repair;

static smalti_status draw_damaged_part(void *context, smalti_region part) {
    const Repair *repair = context;
    return draw_in_parts(repair->renderer, part_of(repair->whole, part), repair->error);
}

smalti_status renderer_draw(smalti_renderer *renderer, Request request, smalti_error *error) {
    USE_DEFAULT_FLOAT_MODE();
    renderer->report = (smalti_render_report){0};
    renderer->planner.drawn_samples = 0;
    request.whole_pixels = region_pixels(request.region);
    return for_each_damaged_part(request.options, request.region, draw_damaged_part,
                                 &(Repair){renderer, request, error});
}

smalti_renderer *smalti_renderer_create(const smalti_renderer_options *options,
                                        smalti_error *error) {
    USE_DEFAULT_FLOAT_MODE();
    smalti_renderer *renderer = calloc(1, sizeof *renderer);
    if (!renderer) {
        (void)FAIL_MEMORY(error);
        return NULL;
    }
    options = options ? options : &(smalti_renderer_options){0};
    if (backends_open(&renderer->backends, options, error) != SMALTI_OK) {
        smalti_renderer_destroy(renderer);
        return NULL;
    }
    return renderer;
}

void smalti_renderer_destroy(smalti_renderer *renderer) {
    if (!renderer) {
        return;
    }
    backends_close(&renderer->backends);
    planner_free(&renderer->planner);
    free(renderer);
}

static smalti_status check_options(const smalti_render_options *options, smalti_error *error) {
    if (options->antialias > SMALTI_ANTIALIAS_SEAMLESS || options->timing > SMALTI_TIMING_STAGES ||
        !RESERVED_IS_ZERO(options)) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT,
                    "the render's options have an unknown value or a reserved word set");
    }
    if (!color_is_finite(options->background) ||
        (options->view && !transform_is_finite(options->view))) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "the view or the background is not finite");
    }
    if (options->load && options->background.alpha > 0) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT,
                    "a render that loads its target cannot have a background");
    }
    TRY(check_limits(options->limits, error));
    return check_damage(options, error);
}

smalti_status smalti_region_of_render(const smalti_scene *scene,
                                      const smalti_render_options *options, smalti_region *region,
                                      smalti_error *error) {
    USE_DEFAULT_FLOAT_MODE();
    options = options ? options : &(smalti_render_options){0};
    if (!scene || !region) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "the %s is NULL", scene ? "region" : "scene");
    }
    TRY(check_options(options, error));
    double width = options->width ? options->width : ceil(scene->width);
    double height = options->height ? options->height : ceil(scene->height);
    if (MAX(width, height) > SMALTI_MAX_PICTURE_SIDE) {
        return FAIL(error, SMALTI_ERROR_LIMIT,
                    "the picture size %.10g x %.10g is past the limit of %u pixels a side", width,
                    height, SMALTI_MAX_PICTURE_SIDE);
    }
    smalti_region whole = {0, 0, (uint32_t)width, (uint32_t)height};
    *region = region_is_zero(options->region) ? whole : options->region;
    if (!region_fits(*region, whole.width, whole.height)) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT,
                    "the region %u,%u,%u,%u is empty or not inside the picture of %u x %u",
                    region->x, region->y, region->width, region->height, whole.width, whole.height);
    }
    return check_limit(options->limits, LIMIT_PICTURE_PIXELS, region_pixels(*region), error);
}

// With no pixels, the picture stays in the backend's memory.
static smalti_status render_into(smalti_renderer *renderer, const smalti_scene *scene,
                                 const smalti_render_options *options, void *pixels,
                                 const smalti_pixel_layout *layout, smalti_error *error) {
    USE_DEFAULT_FLOAT_MODE();
    if (!renderer) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "the renderer is NULL");
    }
    options = options ? options : &(smalti_render_options){0};
    if (options->load && !pixels) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "there are no pixels to load");
    }
    Request request = {.scene = scene, .options = options};
    smalti_pixel_layout resolved;
    TRY(smalti_region_of_render(scene, options, &request.region, error));
    TRY(resolve_pixel_layout(layout, request.region.width, &resolved, error));
    request.target = (Target){
        .pixels = pixels,
        .stride = resolved.stride,
        .format = (resolved.order == SMALTI_ORDER_BGRA ? FORMAT_BGRA : 0) |
                  (resolved.alpha == SMALTI_ALPHA_PREMULTIPLIED ? FORMAT_PREMULTIPLIED : 0) |
                  (options->load ? FORMAT_LOAD : 0)};
    return renderer_draw(renderer, request, error);
}

smalti_status smalti_render(smalti_renderer *renderer, const smalti_scene *scene,
                            const smalti_render_options *options, void *pixels,
                            const smalti_pixel_layout *layout, smalti_error *error) {
    return pixels ? render_into(renderer, scene, options, pixels, layout, error)
                  : FAIL(error, SMALTI_ERROR_ARGUMENT, "the pixels are NULL");
}

smalti_status smalti_render_and_discard(smalti_renderer *renderer, const smalti_scene *scene,
                                        const smalti_render_options *options, smalti_error *error) {
    return render_into(renderer, scene, options, NULL, NULL, error);
}

const smalti_render_report *smalti_renderer_report(const smalti_renderer *renderer) {
    return &renderer->report;
}

const char *smalti_renderer_name(const smalti_renderer *renderer) {
    return leading_backend(&renderer->backends)->name;
}

void smalti_renderer_evict(smalti_renderer *renderer) {
    Backend *gpu = renderer->backends.gpu;
    if (gpu) {
        gpu->evict(gpu);
    }
}

size_t smalti_renderer_save_cache(smalti_renderer *renderer, void *bytes, size_t capacity) {
    Backend *gpu = renderer->backends.gpu;
    return gpu ? gpu->save_cache(gpu, bytes, capacity) : 0;
}
