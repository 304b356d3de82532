#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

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
