// Inflates a gzip file, member by member.
#include <endian.h>

#include "svg/bytes.h"
#include "svg/gzip/inflater.h"

enum {
    DEFLATE_BEST_RATIO = 1032,
    LEAST_ROOM = 64 << 10,
    MOST_STEP_BYTES = 16 << 20
};

bool is_gzip(Span data) {
    return take_prefix(&data, "\x1f\x8b");
}

// The last member ends with its size. That is only a hint, since anything may follow or precede.
static size_t likely_size(const smalti_svg *svg, Span data) {
    uint32_t stated = 0;
    if (span_length(data) >= sizeof stated) {
        memcpy(&stated, data.end - sizeof stated, sizeof stated);
    }
    size_t size = le32toh(stated);
    return size <= MIN(span_length(data) * DEFLATE_BEST_RATIO, svg->limits[LIMIT_INFLATED_BYTES])
               ? size
               : 0;
}

// Returns whether there is more to inflate. Output that reaches the end of the room starts over.
static bool inflate_step(smalti_svg *svg, Inflater *inflater, Span *data, Bytes *bytes,
                         size_t *size) {
    size_t start = *size % bytes->capacity;
    uint32_t room = (uint32_t)MIN(bytes->capacity - start, MOST_STEP_BYTES);
    uint32_t offered = room;
    InflateResult result = inflater_run(inflater, data, bytes->items + start, &room);
    *size += offered - room;
    if (!svg_is_within(svg, (Place){0}, LIMIT_INFLATED_BYTES, svg->inflated_bytes + *size) ||
        !svg_may_go_on(svg)) {
        return false;
    }
    if (result == INFLATE_ENDED) {
        // Another member may follow. Anything else is padding, which gzip ignores too.
        inflater_reset(inflater);
        return is_gzip(*data);
    }
    if (result == INFLATE_DAMAGED) {
        svg_fail(svg, (Place){0}, SMALTI_ERROR_INPUT,
                 "damaged gzip data: it is invalid or does not match its checksum");
    } else if (svg_allocated(svg, result != INFLATE_OUT_OF_MEMORY) && room > 0) {
        svg_fail(svg, (Place){0}, SMALTI_ERROR_INPUT, "damaged gzip data: it is truncated");
    }
    return !svg_failed(svg);
}

// Returns the true size. The bytes are right only if they had room for it.
static size_t inflate_all(smalti_svg *svg, Inflater *inflater, Span data, size_t expected,
                          Bytes *bytes) {
    ARRAY_FREE(bytes);
    size_t size = 0;
    bool more = bytes_expect(svg, bytes, MAX(expected + 1, (size_t)LEAST_ROOM));
    while (more) {
        more = inflate_step(svg, inflater, &data, bytes, &size);
    }
    return size;
}

// Memory is taken only for a size that was stated or measured, so a refusal takes little. A block
// of the wrong size is not kept, since the limit counts only what is in it.
bool bytes_from_gzip(smalti_svg *svg, Span data, Bytes *bytes) {
    Inflater *inflater = inflater_create();
    if (!svg_allocated(svg, inflater != NULL)) {
        return false;
    }
    size_t expected = likely_size(svg, data);
    size_t size = inflate_all(svg, inflater, data, expected, bytes);
    if (size != expected && !svg_failed(svg)) {
        size = inflate_all(svg, inflater, data, size, bytes);
    }
    inflater_destroy(inflater);
    svg->inflated_bytes += size;
    bytes->count = svg_failed(svg) ? 0 : size;
    return !svg_failed(svg);
}
