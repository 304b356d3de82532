#include "frames.h"
#include "pipeline/frame.h"
#include "render/renderer.h"

smalti_renderer *renew(void **state, uint64_t budget, bool stages_uploads) {
    smalti_renderer *renderer = *state;
    Gpu *gpu = (Gpu *)renderer->backends.gpu;
    while (gpu->frames.count > 0) {
        frame_destroy(gpu->frames.items[--gpu->frames.count]);
    }
    workspace_free(&gpu->workspace);
    gpu->workspace = (Workspace){0};
    gpu->budget = gpu->backend.image_budget = budget;
    gpu->resident_memory = stages_uploads ? MEMORY_DEVICE : MEMORY_SHARED;
    assert_int_equal(workspace_create(gpu, &gpu->workspace, NULL), SMALTI_OK);
    return renderer;
}

int renew_with_defaults(void **state) {
    renew(state, AMPLE_BUDGET, false);
    return 0;
}
