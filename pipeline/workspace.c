#include "pipeline/gpu.h"

smalti_status workspace_create(Gpu *gpu, Workspace *workspace, smalti_error *error) {
    Device *device = &gpu->device;
    workspace->gpu = gpu;
    workspace->residency.memory = gpu->resident_memory;
    workspace->residency.uploader.workers = gpu->workers;
    TRY(bindings_create(device, gpu->kernels.set_layout, &workspace->bindings, error));
    TRY(bindings_create(device, gpu->kernels.set_layout, &workspace->atlas_bindings, error));
    TRY(buffer_reserve(device, &workspace->outcome, MEMORY_HOST, sizeof(Outcome), error));
    *workspace_outcome(workspace) = (Outcome){0};
    return SMALTI_OK;
}

static uint64_t buffer_limit(const Workspace *workspace) {
    return workspace->gpu->device.capabilities.info.max_buffer_bytes;
}

void workspace_note_shortage(Workspace *workspace, uint64_t work_bytes) {
    workspace->most_work_bytes = work_bytes / 4 * 3;
}

bool workspace_has_shortage(const Workspace *workspace) {
    return workspace->most_work_bytes < buffer_limit(workspace);
}

void workspace_make_room(Workspace *workspace) {
    const Device *device = &workspace->gpu->device;
    buffer_free(device, &workspace->work);
    buffer_free(device, &workspace->target);
    buffer_free(device, &workspace->readback);
    workspace->most_work_bytes = buffer_limit(workspace);
}

void workspace_free(Workspace *workspace) {
    if (!workspace->gpu) {
        return;
    }
    const Device *device = &workspace->gpu->device;
    workspace_make_room(workspace);
    buffer_free(device, &workspace->control_source);
    buffer_free(device, &workspace->control);
    buffer_free(device, &workspace->outcome);
    residency_free(device, &workspace->residency);
    bindings_free(device, &workspace->bindings);
    bindings_free(device, &workspace->atlas_bindings);
}

static void bind_buffers(Workspace *workspace, Bindings *bindings, const Buffer *target) {
    const Buffer *buffers[] = {[BINDING_CONFIG] = &workspace->control,
                               [BINDING_CONTROL] = &workspace->control,
                               [BINDING_RESIDENT] = &workspace->residency.buffer,
                               [BINDING_WORK] = &workspace->work,
                               [BINDING_TARGET] = target,
                               [BINDING_OUTCOME] = &workspace->outcome};
    for (Binding binding = 0; binding < COUNT_OF(buffers); binding++) {
        bindings_set(&workspace->gpu->device, bindings, binding, buffers[binding]);
    }
}

void workspace_bind(Workspace *workspace) {
    bind_buffers(workspace, &workspace->bindings, &workspace->target);
    bind_buffers(workspace, &workspace->atlas_bindings, &workspace->residency.buffer);
}

// The next frame may need less than the capacities. Cancelling spoils only an upload that is
// unsent.
smalti_status workspace_settle(Workspace *workspace, smalti_status status) {
    bool is_sound = status == SMALTI_OK ||
                    (status == SMALTI_ERROR_CANCELLED && !workspace->residency.uploader.is_staged);
    if (!is_sound) {
        residency_evict(&workspace->residency);
        workspace->capacities = (Pools){{0}};
    }
    if (status == SMALTI_ERROR_MEMORY) {
        const Device *device = &workspace->gpu->device;
        workspace_make_room(workspace);
        buffer_free(device, &workspace->residency.buffer);
        buffer_free(device, &workspace->residency.uploader.staging);
    }
    return status;
}

// The buffers of earlier frames may be what leaves no room.
smalti_status workspace_load(Workspace *workspace, const Plan *plan, smalti_error *error) {
    Device *device = &workspace->gpu->device;
    workspace->most_work_bytes = buffer_limit(workspace);
    smalti_status status = residency_load(device, &workspace->residency, plan, NULL);
    return workspace_settle(workspace, status) == SMALTI_OK
               ? SMALTI_OK
               : residency_load(device, &workspace->residency, plan, error);
}

uint64_t workspace_bytes(const Workspace *workspace) {
    return workspace->residency.buffer.size + workspace->control.size + workspace->work.size;
}

smalti_status workspace_check_loops(const Workspace *workspace, smalti_error *error) {
    if (!workspace_outcome(workspace)->loop_was_cut) {
        return SMALTI_OK;
    }
    return FAIL(
        error, SMALTI_ERROR_DEVICE,
        "the driver %.200s ends long shader loops early, and this scene is too heavy for it",
        workspace->gpu->device.capabilities.info.driver);
}
