// Judging how a call ended.
#ifndef SMALTI_TESTS_LIMITS_OUTCOME_H
#define SMALTI_TESTS_LIMITS_OUTCOME_H

#include <smalti/smalti.h>
#include <string.h>

#include "support/picture.h"

static inline void check_success(smalti_error error, const char *label) {
    if (error.status != SMALTI_OK) {
        fail_msg("\"%s\" for %s", error.message, label);
    }
}

static inline void check_past_limit(smalti_error error, const char *words, const char *label) {
    if (error.status != SMALTI_ERROR_LIMIT || !strstr(error.message, words)) {
        fail_msg("wanted a limit and \"%s\", got status %d and \"%s\" for %s", words, error.status,
                 error.message, label);
    }
}

#endif
