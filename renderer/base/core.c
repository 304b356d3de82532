#include <smalti/core.h>

#include "base/array.h"

#define TEXT_OF(word) #word
#define DOTTED(major, minor, patch) TEXT_OF(major) "." TEXT_OF(minor) "." TEXT_OF(patch)

const char *smalti_version(void) {
    return DOTTED(SMALTI_VERSION_MAJOR, SMALTI_VERSION_MINOR, SMALTI_VERSION_PATCH);
}

uint32_t smalti_pixel_revision(void) {
    return 1;
}

static const char *const status_texts[] = {
    [SMALTI_OK] = "success",
    [SMALTI_ERROR_ARGUMENT] = "invalid argument",
    [SMALTI_ERROR_MEMORY] = "out of memory",
    [SMALTI_ERROR_LIMIT] = "past a limit",
    [SMALTI_ERROR_INPUT] = "malformed input",
    [SMALTI_ERROR_IO] = "cannot read or write a file",
    [SMALTI_ERROR_NO_DEVICE] = "no usable Vulkan device",
    [SMALTI_ERROR_DEVICE] = "the Vulkan device failed",
    [SMALTI_ERROR_DEVICE_LOST] = "the Vulkan device was lost",
    [SMALTI_ERROR_OUTDATED] = "the window changed during the frame",
    [SMALTI_ERROR_NO_SIZE] = "the window has no size",
    [SMALTI_ERROR_DIFFERENT] = "the pictures differ",
    [SMALTI_ERROR_CANCELLED] = "cancelled",
};

const char *smalti_status_text(smalti_status status) {
    return (size_t)status < COUNT_OF(status_texts) ? status_texts[status] : "unknown status";
}
