#include "base/cancel.h"

#include <stdlib.h>

smalti_cancel *smalti_cancel_create(smalti_error *error) {
    smalti_cancel *cancel = calloc(1, sizeof *cancel);
    if (!cancel) {
        (void)FAIL_MEMORY(error);
    }
    return cancel;
}

void smalti_cancel_destroy(smalti_cancel *cancel) {
    free(cancel);
}

void smalti_cancel_request(smalti_cancel *cancel) {
    cancel->is_requested = true;
}

void smalti_cancel_reset(smalti_cancel *cancel) {
    cancel->is_requested = false;
}

bool smalti_cancel_is_requested(const smalti_cancel *cancel) {
    return is_cancelled(cancel);
}
