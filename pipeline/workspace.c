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

void workspace_free(Workspace *workspace) {
    if (!workspace->gpu) {
        return;
    }
    const Device *device = &workspace->gpu->device;
    Buffer *buffers[] = {&workspace->control_source, &workspace->control, &workspace->work,
                         &workspace->target,         &workspace->outcome, &workspace->readback};
    for (size_t i = 0; i < COUNT_OF(buffers); i++) {
        buffer_free(device, buffers[i]);
    }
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

// The device may have had no room for the capacities, and the next frame may need less.
void workspace_reset(Workspace *workspace) {
    residency_evict(&workspace->residency);
    workspace->capacities = (Pools){{0}};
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
