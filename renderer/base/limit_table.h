// The limits that a caller can set. Each function takes NULL for the defaults.
#ifndef SMALTI_BASE_LIMIT_TABLE_H
#define SMALTI_BASE_LIMIT_TABLE_H

#include <smalti/limits.h>

typedef enum {
    LIMIT_INPUT_BYTES,
    LIMIT_INFLATED_BYTES,
    LIMIT_ENTITY_BYTES,
    LIMIT_VARIABLE_BYTES,
    LIMIT_NESTING,
    LIMIT_ELEMENTS,
    LIMIT_EXPANSION,
    LIMIT_STYLE_STEPS,
    LIMIT_IMAGE_PIXELS,
    LIMIT_PICTURE_PIXELS,
    LIMIT_FILTER_WORK,
    LIMIT_DASHES,
    LIMIT_EDGES,
    LIMIT_COUNT
} Limit;

// Of the reserved words.
smalti_status check_limits(const smalti_limits *limits, smalti_error *error);

uint64_t limit_value(const smalti_limits *limits, Limit limit);

// Gives SMALTI_ERROR_LIMIT, with a message that says what is past the limit and how to raise it.
smalti_status fail_limit(const smalti_limits *limits, Limit limit, smalti_error *error);

static inline smalti_status check_limit(const smalti_limits *limits, Limit limit, uint64_t amount,
                                        smalti_error *error) {
    return amount > limit_value(limits, limit) ? fail_limit(limits, limit, error) : SMALTI_OK;
}

#endif
