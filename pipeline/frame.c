// A renderer on a caller's device, and the life of its frames.
#include "pipeline/frame.h"

#include <inttypes.h>

#include "base/float_mode.h"
#include "render/damage.h"
#include "render/renderer.h"

// Every device allows 4,096 allocations, and half are left to the caller.
_Static_assert(SMALTI_MAX_FRAMES *WORKSPACE_BUFFERS <= 4096 / 2, "a buffer is an allocation");

// Waiting stalls the caller's queue, so it is left for a bound that takes milliseconds to find.
static const CountingLimits lent_limits = {.bound_bytes = UINT64_MAX, .scene_words = 1 << 21};

smalti_status renderer_create_on(DeviceSource source, const smalti_renderer_options *options,
                                 smalti_renderer **renderer, smalti_error *error) {
    USE_DEFAULT_FLOAT_MODE();
    smalti_renderer_options chosen = options ? *options : (smalti_renderer_options){0};
    if (chosen.backend != SMALTI_BACKEND_AUTO && chosen.backend != SMALTI_BACKEND_GPU) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "the renderer's options ask for no GPU");
    }
    chosen.backend = SMALTI_BACKEND_GPU;
    smalti_renderer *made = calloc(1, sizeof *made);
    smalti_status status =
        made ? gpu_create(source, &chosen, &made->backends.gpu, error) : FAIL_MEMORY(error);
    if (status == SMALTI_OK) {
        status = backends_open(&made->backends, &chosen, error);
    }
    if (status != SMALTI_OK) {
        smalti_renderer_destroy(made);
        return status;
    }
    *renderer = made;
    return SMALTI_OK;
}

smalti_renderer *smalti_renderer_create_on_device(const smalti_vulkan_device *device,
                                                  const smalti_renderer_options *options,
                                                  smalti_error *error) {
    smalti_renderer *renderer = NULL;
    if (!device || !device->get_instance_proc_addr || !device->instance ||
        !device->physical_device || !device->device || !device->queue ||
        !device->lock_queue != !device->unlock_queue || !RESERVED_IS_ZERO(device)) {
        describe_error(error, SMALTI_ERROR_ARGUMENT,
                       "the device lacks a handle or a function, or has a reserved word set");
    } else {
        renderer_create_on((DeviceSource){.lent = device}, options, &renderer, error);
    }
    return renderer;
}

void frame_destroy(smalti_frame *frame) {
    const Device *device = &frame->workspace.gpu->device;
    textures_free(&frame->textures, device);
    stopwatch_free(device, &frame->stopwatch);
    workspace_free(&frame->workspace);
    ARRAY_FREE(&frame->steps);
    ARRAY_FREE(&frame->parts);
    free(frame);
}

// Taking the first keeps a program with few frames in flight to the same few.
static smalti_status find_released_frame(Gpu *gpu, smalti_frame **found, smalti_error *error) {
    for (size_t i = 0; i < gpu->frames.count; i++) {
        if (gpu->frames.items[i]->state == FRAME_RELEASED) {
            *found = gpu->frames.items[i];
            return SMALTI_OK;
        }
    }
    if (gpu->frames.count == SMALTI_MAX_FRAMES) {
        return FAIL(error, SMALTI_ERROR_LIMIT,
                    "the frames that have not been released are at the limit of %u",
                    SMALTI_MAX_FRAMES);
    }
    smalti_frame *frame = ARRAY_RESERVE(&gpu->frames, 1) ? calloc(1, sizeof *frame) : NULL;
    if (!frame) {
        return FAIL_MEMORY(error);
    }
    smalti_status status = workspace_create(gpu, &frame->workspace, error);
    if (status != SMALTI_OK) {
        frame_destroy(frame);
        return status;
    }
    *found = gpu->frames.items[gpu->frames.count++] = frame;
    return SMALTI_OK;
}

bool format_bits(VkFormat format, uint32_t *bits) {
    bool is_bgra = format == VK_FORMAT_B8G8R8A8_UNORM || format == VK_FORMAT_B8G8R8A8_SRGB;
    *bits = is_bgra ? FORMAT_BGRA : 0;
    return is_bgra || format == VK_FORMAT_R8G8B8A8_UNORM || format == VK_FORMAT_R8G8B8A8_SRGB;
}

static smalti_status choose_format(const smalti_frame_options *options, bool loads,
                                   uint32_t *format, smalti_error *error) {
    if (!format_bits(options->format ? options->format : VK_FORMAT_R8G8B8A8_UNORM, format)) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT,
                    "the target's format, %d, is not R8G8B8A8 or B8G8R8A8 in UNORM or SRGB",
                    options->format);
    }
    if (options->alpha > SMALTI_ALPHA_PREMULTIPLIED || !RESERVED_IS_ZERO(options)) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT,
                    "the frame's options have an unknown value or a reserved word set");
    }
    *format |= (options->alpha == SMALTI_ALPHA_PREMULTIPLIED ? FORMAT_PREMULTIPLIED : 0) |
               (loads ? FORMAT_LOAD : 0);
    return SMALTI_OK;
}

// One pass draws the bounds of all the parts, and just the parts are copied from it.
static smalti_status add_part(void *context, smalti_region part) {
    smalti_frame *frame = context;
    smalti_region drawn = frame->parts.count > 0 ? frame->drawn : part;
    uint32_t right = MAX(drawn.x + drawn.width, part.x + part.width);
    uint32_t bottom = MAX(drawn.y + drawn.height, part.y + part.height);
    uint32_t x = MIN(drawn.x, part.x);
    uint32_t y = MIN(drawn.y, part.y);
    frame->drawn = (smalti_region){x, y, right - x, bottom - y};
    return ARRAY_PUSH(&frame->parts, part) ? SMALTI_OK : SMALTI_ERROR_MEMORY;
}

// All of a frame's intermediate images are reserved at once, so it cannot be drawn in halves.
static smalti_status check_images(smalti_frame *frame, const Planner *planner,
                                  smalti_error *error) {
    const Backend *backend = &frame->workspace.gpu->backend;
    uint64_t bytes = planner->plan.image_words * sizeof(uint32_t);
    if (bytes <= backend->image_limit &&
        (bytes <= backend->image_budget || !planner->has_filters)) {
        return SMALTI_OK;
    }
    frame->report.needed_bytes = bytes;
    return FAIL(error, SMALTI_ERROR_MEMORY,
                "the images of filters and patterns need %" PRIu64
                " bytes, which is past the budget or the device's limit",
                bytes);
}

static smalti_status plan_and_prepare(smalti_frame *frame, Request request,
                                      const smalti_frame_options *options, CountingLimits limits,
                                      smalti_error *error) {
    Planner *planner = &frame->renderer->planner;
    frame->region = request.region;
    frame->loads = request.options->load;
    frame->keeps_pixels = request.options->load || request.options->damage;
    frame->steps.count = frame->parts.count = frame->textures.copies.count = 0;
    if (for_each_damaged_part(request.options, request.region, add_part, frame) != SMALTI_OK) {
        return FAIL_MEMORY(error);
    }
    if (frame->parts.count == 0) {
        return SMALTI_OK;
    }
    request.region = frame->drawn;
    TRY(make_plan(planner, &request, error));
    TRY(check_images(frame, planner, error));
    return workspace_settle(&frame->workspace,
                            frame_prepare(frame, &planner->plan, options, limits, error));
}

smalti_status renderer_prepare(smalti_renderer *renderer, const smalti_scene *scene,
                               const smalti_render_options *options,
                               const smalti_frame_options *frame_options, CountingLimits limits,
                               smalti_frame **frame, smalti_error *error) {
    USE_DEFAULT_FLOAT_MODE();
    Request request = {.scene = scene, .options = options, .allows_textures = true};
    smalti_frame *found = NULL;
    renderer->report = (smalti_render_report){0};
    TRY(smalti_region_of_render(scene, options, &request.region, error));
    TRY(choose_format(frame_options, options->load, &request.target.format, error));
    TRY(check_textures(frame_options, error));
    TRY(find_released_frame((Gpu *)renderer->backends.gpu, &found, error));
    found->renderer = renderer;
    found->report = (smalti_render_report){.backend = SMALTI_BACKEND_GPU};
    smalti_status status = plan_and_prepare(found, request, frame_options, limits, error);
    found->report.device_bytes = workspace_bytes(&found->workspace);
    renderer->report = found->report;
    TRY(status);
    found->state = FRAME_PREPARED;
    *frame = found;
    return SMALTI_OK;
}

smalti_frame *smalti_frame_prepare(smalti_renderer *renderer, const smalti_scene *scene,
                                   const smalti_render_options *options,
                                   const smalti_frame_options *frame_options, smalti_error *error) {
    const Gpu *gpu = renderer ? (Gpu *)renderer->backends.gpu : NULL;
    smalti_frame *frame = NULL;
    if (!gpu || !gpu->device.lent.device) {
        describe_error(error, SMALTI_ERROR_ARGUMENT,
                       "frames need a renderer from smalti_renderer_create_on_device");
    } else {
        renderer_prepare(renderer, scene, options ? options : &(smalti_render_options){0},
                         frame_options ? frame_options : &(smalti_frame_options){0}, lent_limits,
                         &frame, error);
    }
    return frame;
}

smalti_status smalti_frame_check(smalti_frame *frame, smalti_error *error) {
    if (!frame || frame->state != FRAME_RECORDED) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "the frame is NULL, or has not been recorded");
    }
    const Outcome *outcome = workspace_outcome(&frame->workspace);
    frame->renderer->report = frame->report;
    if (frame->parts.count == 0) {
        return SMALTI_OK;
    }
    if (outcome->counters.list_count == NOT_RUN) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "the frame's commands have not run");
    }
    TRY(workspace_check_loops(&frame->workspace, error));
    if (outcome->ran_short) {
        return FAIL(error, SMALTI_ERROR_DEVICE, "the device made more geometry than is possible");
    }
    return report_times(&frame->workspace.gpu->device, &frame->stopwatch, &frame->renderer->report,
                        error);
}

void smalti_frame_release(smalti_frame *frame) {
    if (frame) {
        frame->state = FRAME_RELEASED;
    }
}
