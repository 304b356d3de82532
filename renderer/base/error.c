#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/array.h"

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
};

const char *smalti_status_text(smalti_status status) {
    return (size_t)status < COUNT_OF(status_texts) ? status_texts[status] : "unknown status";
}

void describe_error(smalti_error *error, smalti_status status, const char *format, ...) {
    if (!error) {
        return;
    }
    *error = (smalti_error){.status = status};
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
}
