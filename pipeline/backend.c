// The GPU backend: opens a device, and follows a plan.
#include <stdio.h>

#include "pipeline/filters.h"
#include "pipeline/frame.h"
#include "pipeline/self_test.h"

// An atlas is unlike the picture, so each is sized by its own counts from the plan before.
static smalti_status draw_atlas(Workspace *workspace, const Frame *atlas, size_t round,
                                smalti_render_report *report, smalti_error *error) {
    History *kept =
        &workspace->atlas_histories[MIN(round, COUNT_OF(workspace->atlas_histories) - 1)];
    History picture = workspace->latest;
    workspace->latest = *kept;
    smalti_status status = draw_frame(workspace, atlas, report, error);
    *kept = workspace->latest;
    workspace->latest = picture;
    return status;
}

static smalti_status load_and_draw(Workspace *workspace, const Plan *plan,
                                   smalti_render_report *report, smalti_error *error) {
    TRY(workspace_load(workspace, plan, error));
    report->uploaded_bytes += workspace->residency.uploader.total_size;
    for (size_t i = 0; i < plan->rounds.count; i++) {
        const Round *round = &plan->rounds.items[i];
        if (!region_is_zero(round->atlas.region)) {
            TRY(draw_atlas(workspace, &round->atlas, i, report, error));
        }
        if (round->first_batch < round->end_batch) {
            TRY(run_filters(workspace, plan, round, report, error));
        }
    }
    return draw_frame(workspace, &plan->frame, report, error);
}

static smalti_status draw(Backend *backend, const Plan *plan, smalti_render_report *report,
                          smalti_error *error) {
    Workspace *workspace = &((Gpu *)backend)->workspace;
    smalti_status status =
        workspace_settle(workspace, load_and_draw(workspace, plan, report, error));
    report->backend = SMALTI_BACKEND_GPU;
    report->device_bytes = workspace_bytes(workspace);
    return status;
}

static void evict(Backend *backend) {
    Gpu *gpu = (Gpu *)backend;
    residency_evict(&gpu->workspace.residency);
    for (size_t i = 0; i < gpu->frames.count; i++) {
        gpu->frames.items[i]->must_evict = true;
    }
}

static size_t save_cache(Backend *backend, void *bytes, size_t capacity) {
    const Gpu *gpu = (Gpu *)backend;
    return kernels_save_cache(&gpu->device, &gpu->kernels, bytes, capacity);
}

static void destroy(Backend *backend) {
    Gpu *gpu = (Gpu *)backend;
    for (size_t i = 0; i < gpu->frames.count; i++) {
        frame_destroy(gpu->frames.items[i]);
    }
    ARRAY_FREE(&gpu->frames);
    workspace_free(&gpu->workspace);
    workers_destroy(gpu->workers);
    stopwatch_free(&gpu->device, &gpu->stopwatch);
    kernels_destroy(&gpu->device, &gpu->kernels);
    device_close(&gpu->device);
    free(gpu);
}

static smalti_status open_device(Device *device, DeviceSource source,
                                 const smalti_renderer_options *options, smalti_error *error) {
    if (source.lent) {
        return device_borrow(device, source.lent, options, error);
    }
    return source.instance
               ? device_open_for_surface(device, source.instance, source.surface, options, error)
               : device_open(device, options, error);
}

static smalti_status open_gpu(Gpu *gpu, DeviceSource source, const smalti_renderer_options *options,
                              smalti_error *error) {
    Device *device = &gpu->device;
    TRY(open_device(device, source, options, error));
    TRY(kernels_create(device, &gpu->kernels, options, error));
    TRY(run_self_test(device, &gpu->kernels, error));
    bool writes_directly = has_shared_memory(device) && !options->portable_shaders;
    gpu->resident_memory = writes_directly ? MEMORY_SHARED : MEMORY_DEVICE;
    gpu->workers = workers_create(options->threads);
    gpu->budget = working_budget(options);
    gpu->pace_ns = PACE_NS;
    // The other half of the resident buffer is left for scenes and images.
    gpu->backend.image_limit =
        MIN(device->capabilities.info.max_buffer_bytes / 2, MOST_IMAGE_BYTES);
    gpu->backend.image_budget = gpu->budget;
    (void)snprintf(gpu->backend.name, sizeof gpu->backend.name, "%s%s",
                   device->capabilities.info.name,
                   device->capabilities.has_subgroups ? "" : ", portable shaders");
    return gpu->workers ? workspace_create(gpu, &gpu->workspace, error) : FAIL_MEMORY(error);
}

smalti_status gpu_create(DeviceSource source, const smalti_renderer_options *options,
                         Backend **backend, smalti_error *error) {
    Gpu *gpu = calloc(1, sizeof *gpu);
    if (!gpu) {
        return FAIL_MEMORY(error);
    }
    gpu->backend =
        (Backend){.draw = draw, .destroy = destroy, .evict = evict, .save_cache = save_cache};
    smalti_status status = open_gpu(gpu, source, options, error);
    if (status == SMALTI_OK) {
        *backend = &gpu->backend;
        return SMALTI_OK;
    }
    bool is_absent = status == SMALTI_ERROR_NO_DEVICE && !gpu->device.was_chosen;
    destroy(&gpu->backend);
    return is_absent && options->backend == SMALTI_BACKEND_AUTO ? SMALTI_OK : status;
}

smalti_status gpu_backend_create(const smalti_renderer_options *options, Backend **backend,
                                 smalti_error *error) {
    return gpu_create((DeviceSource){0}, options, backend, error);
}
