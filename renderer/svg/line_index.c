#include "svg/line_index.h"

enum {
    SPACING = 1024
};

static bool starts_utf8_character(uint8_t byte, size_t offset) {
    return (byte & 0xc0) != 0x80 && (offset > 0 || byte != (uint8_t)UTF8_MARK[0]);
}

// A carriage return ends a line unless a line feed follows it.
static Location advance(const LineIndex *index, Location location, Span source, size_t start,
                        size_t end) {
    for (size_t offset = start; offset < end; offset++) {
        char c = source.at[offset];
        Span after = {source.at + offset + 1, source.end};
        if (c == '\n' || (c == '\r' && span_peek(after) != '\n')) {
            location = (Location){location.line + 1, 1};
        } else {
            location.column += index->counts_bytes || starts_utf8_character((uint8_t)c, offset);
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
