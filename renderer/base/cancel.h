// Watching a caller's request to cancel. Each function takes NULL for none.
#ifndef SMALTI_BASE_CANCEL_H
#define SMALTI_BASE_CANCEL_H

#include <smalti/cancel.h>
#include <stdatomic.h>

#include "base/error.h"

struct smalti_cancel {
    atomic_bool is_requested;
};

static inline bool is_cancelled(const smalti_cancel *cancel) {
    return cancel && atomic_load_explicit(&cancel->is_requested, memory_order_relaxed);
}

static inline smalti_status check_cancel(const smalti_cancel *cancel, smalti_error *error) {
    return is_cancelled(cancel) ? FAIL(error, SMALTI_ERROR_CANCELLED, "the call was cancelled")
                                : SMALTI_OK;
}

#endif
