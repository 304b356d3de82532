// Stands in for the Vulkan pipeline, which this build leaves out.
#include "base/error.h"
#include "scene/backend.h"

smalti_status gpu_backend_create(const smalti_renderer_options *options, Backend **backend,
                                 smalti_error *error) {
    (void)options, (void)backend;
    return FAIL(error, SMALTI_ERROR_ARGUMENT, "this build has no GPU backend");
}
