// Filling in a caller's smalti_error.
#ifndef SMALTI_BASE_ERROR_H
#define SMALTI_BASE_ERROR_H

#include <smalti/core.h>

// Writes the error unless it is NULL.
void describe_error(smalti_error *error, smalti_status status, const char *format, ...)
    __attribute__((format(printf, 3, 4), cold));

// Describes an error and gives its status, for `return FAIL(...)`.
#define FAIL(error, status, ...)                                                                   \
    (describe_error((error), (status), __VA_ARGS__), (smalti_status)(status))
#define FAIL_MEMORY(error) FAIL((error), SMALTI_ERROR_MEMORY, "out of memory")

// Returns from the calling function with the status of a call that fails.
#define TRY(call)                                                                                  \
    do {                                                                                           \
        smalti_status tried = (call);                                                              \
        if (tried != SMALTI_OK) {                                                                  \
            return tried;                                                                          \
        }                                                                                          \
    } while (0)

static inline bool words_are_zero(const uint64_t *words, size_t count) {
    uint64_t bits = 0;
    for (size_t i = 0; i < count; i++) {
        bits |= words[i];
    }
    return bits == 0;
}

// Whether the reserved words of a public struct are all zero.
#define RESERVED_IS_ZERO(object)                                                                   \
    words_are_zero((object)->reserved, sizeof(object)->reserved / sizeof(uint64_t))

#endif
