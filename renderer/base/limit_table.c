#include "base/limit_table.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "base/error.h"

#define MI (UINT64_C(1) << 20)
#define GI (UINT64_C(1) << 30)
#define TI (UINT64_C(1) << 40)

#define ROW(field, name, default_value, greatest_value, unit, complaint)                           \
    {                                                                                              \
        {name, offsetof(smalti_limits, field), default_value, greatest_value}, #field, unit,       \
            complaint                                                                              \
    }

// docs/limits.md has the same table. A NULL unit is bytes.
static const struct {
    smalti_limit_info info;
    const char *field, *unit, *complaint;
} rows[LIMIT_COUNT] = {
    ROW(input_bytes, "input-bytes", 224 * MI, 4 * GI, NULL, "the input's size is"),
    ROW(inflated_bytes, "inflated-bytes", 192 * MI, 4 * GI, NULL, "the input inflates"),
    ROW(entity_bytes, "entity-bytes", 32 * MI, GI, NULL, "XML entities expand"),
    ROW(variable_bytes, "variable-bytes", 192 * MI, 4 * GI, NULL, "custom properties expand"),
    ROW(nesting, "nesting", 1024, 4096, "levels", "elements and references are nested"),
    ROW(elements, "elements", 8000000, GI, "elements", "the document is"),
    ROW(expansion, "expansion", 3000000, TI, "elements",
        "use elements and other references expand"),
    ROW(style_steps, "style-steps", 20000000, TI, "steps", "the style sheets go"),
    ROW(image_pixels, "image-pixels", 256 * MI, TI, "pixels", "the images' size is"),
    ROW(picture_pixels, "picture-pixels", 4 * GI, TI, "pixels", "the picture's size is"),
    ROW(filter_work, "filter-work", 16 * GI, 16 * TI, "samples",
        "the work of filters and patterns is"),
    ROW(dashes, "dashes", 4000000, GI, "dashes", "the dashed strokes in view are"),
    ROW(edges, "edges", 16 * MI, TI, "edges", "curves and strokes flatten"),
};

_Static_assert(offsetof(smalti_limits, reserved) == LIMIT_COUNT * sizeof(uint64_t),
               "each field has a row");

const smalti_limit_info *smalti_limit_get_info(size_t index) {
    return index < LIMIT_COUNT ? &rows[index].info : NULL;
}

smalti_status check_limits(const smalti_limits *limits, smalti_error *error) {
    return !limits || RESERVED_IS_ZERO(limits)
               ? SMALTI_OK
               : FAIL(error, SMALTI_ERROR_ARGUMENT, "the limits' reserved words are not zero");
}

uint64_t limit_value(const smalti_limits *limits, Limit limit) {
    const smalti_limit_info *info = &rows[limit].info;
    uint64_t value = 0;
    if (limits) {
        memcpy(&value, (const char *)limits + info->offset, sizeof value);
    }
    return value == 0 ? info->default_value : MIN(value, info->greatest_value);
}

smalti_status fail_limit(const smalti_limits *limits, Limit limit, smalti_error *error) {
    uint64_t value = limit_value(limits, limit);
    bool is_in_mib = !rows[limit].unit && value % MI == 0;
    const char *unit = rows[limit].unit ? rows[limit].unit : is_in_mib ? "MiB" : "bytes";
    char advice[100];
    (void)snprintf(advice, sizeof advice,
                   value < rows[limit].info.greatest_value
                       ? "to raise it, use --limit %s=N or smalti_limits.%s"
                       : "--limit %s and smalti_limits.%s go no higher",
                   rows[limit].info.name, rows[limit].field);
    return FAIL(error, SMALTI_ERROR_LIMIT, "%s past the limit of %" PRIu64 " %s; %s",
                rows[limit].complaint, is_in_mib ? value / MI : value, unit, advice);
}
