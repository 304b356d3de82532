#include "svg/line_index.h"

#include "svg/abridgement.h"

enum {
    SPACING = 1024,
    BYTE_ORDER_MARK = 0xfeff
};

// Gives zero past the end.
static uint32_t unit_at(Span source, size_t offset, size_t size) {
    if (offset + size > span_length(source)) {
        return 0;
    }
    const uint8_t *bytes = (const uint8_t *)source.at + offset;
    if (size == 1) {
        return bytes[0];
    }
    bool is_big_endian = source.at[0] == '\xfe' || source.at[0] == '\0';
    return (uint32_t)bytes[!is_big_endian] << 8 | bytes[is_big_endian];
}

static bool takes_column(uint32_t unit, size_t size, size_t offset) {
    if (size == 1) {
        return (unit & 0xc0) != 0x80 && (offset > 0 || unit != (uint8_t)UTF8_MARK[0]);
    }
    return (unit & 0xfc00) != 0xdc00 && (offset > 0 || unit != BYTE_ORDER_MARK);
}

// A carriage return ends a line unless a line feed follows it.
static Location advance(const LineIndex *index, Location location, Span source, size_t start,
                        size_t end) {
    size_t size = is_wide(source) ? 2 : 1;
    for (size_t offset = start; offset < end; offset += size) {
        uint32_t unit = unit_at(source, offset, size);
        if (unit == '\n' || (unit == '\r' && unit_at(source, offset + size, size) != '\n')) {
            location = (Location){location.line + 1, 1};
        } else {
            location.column +=
                (size == 1 && index->counts_bytes) || takes_column(unit, size, offset);
        }
    }
    return location;
}

// With no memory for the index, the answer is the same but takes longer.
Location locate(LineIndex *index, Span source, Place place) {
    if (place.byte == 0) {
        return (Location){0};
    }
    size_t offset = MIN(place.byte - 1, span_length(source));
    size_t known = MIN(offset / SPACING, index->marks.count);
    Location location = known > 0 ? index->marks.items[known - 1] : (Location){1, 1};
    for (; known < offset / SPACING && ARRAY_RESERVE(&index->marks, 1); known++) {
        location = advance(index, location, source, known * SPACING, (known + 1) * SPACING);
        index->marks.items[index->marks.count++] = location;
    }
    return advance(index, location, source, known * SPACING, offset);
}
