// Inflates a gzip file, member by member.
#include <endian.h>

#include "svg/bytes.h"
#include "svg/gzip/inflater.h"
#include "svg/input_limits.h"

enum {
    DEFLATE_BEST_RATIO = 1032,
    STEP_MIB = 4
};

bool is_gzip(Span data) {
    return take_prefix(&data, "\x1f\x8b");
}

// The last member ends with its size. That is only a hint, since anything may follow or precede.
static size_t likely_size(Span data) {
    uint32_t stated = 0;
    if (span_length(data) >= sizeof stated) {
        memcpy(&stated, data.end - sizeof stated, sizeof stated);
    }
    size_t size = le32toh(stated);
    return size <= MIN(span_length(data) * DEFLATE_BEST_RATIO, MIB(MAX_INFLATED_MIB)) ? size : 0;
}

// Returns whether there is more to inflate.
static bool inflate_step(smalti_svg *svg, Inflater *inflater, Span *data, Bytes *bytes) {
    uint32_t offered = (uint32_t)MIN(bytes->capacity - bytes->count, MIB(STEP_MIB));
    uint32_t room = offered;
    InflateResult result = inflater_run(inflater, data, bytes->items + bytes->count, &room);
    bytes->count += offered - room;
    svg->inflated_bytes += offered - room;
    if (svg->inflated_bytes > MIB(MAX_INFLATED_MIB)) {
        svg_fail(svg, (Place){0}, SMALTI_ERROR_LIMIT,
                 "the gzip data inflates past the limit of %d MiB", MAX_INFLATED_MIB);
    } else if (result == INFLATE_ENDED) {
        // Another member may follow. Anything else is padding, which gzip ignores too.
        inflater_reset(inflater);
        return is_gzip(*data);
    } else if (result == INFLATE_DAMAGED) {
        svg_fail(svg, (Place){0}, SMALTI_ERROR_INPUT,
                 "damaged gzip data: it is invalid or does not match its checksum");
    } else if (svg_allocated(svg, result != INFLATE_OUT_OF_MEMORY) && room > 0) {
        svg_fail(svg, (Place){0}, SMALTI_ERROR_INPUT, "damaged gzip data: it is truncated");
    }
    return !svg_failed(svg);
}

bool bytes_from_gzip(smalti_svg *svg, Span data, Bytes *bytes) {
    Inflater *inflater = inflater_create();
    if (!svg_allocated(svg, inflater != NULL)) {
        return false;
    }
    bool more = bytes_expect(svg, bytes, likely_size(data) + 1);
    while (more && svg_allocated(svg, ARRAY_RESERVE(bytes, 1))) {
        more = inflate_step(svg, inflater, &data, bytes);
    }
    inflater_destroy(inflater);
    return !svg_failed(svg);
}
