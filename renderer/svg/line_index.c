#include "svg/line_index.h"

enum {
    SPACING = 1024
};

// A carriage return ends a line unless a line feed follows it. Nothing here branches on a byte, so
// that the counts compile to vector code.
static bool ends_line(char c, char next) {
    return (c == '\n') | ((c == '\r') & (next != '\n'));
}

static bool follows_line_end(Span source, size_t offset) {
    return ends_line(source.at[offset - 1], span_peek((Span){source.at + offset, source.end}));
}

static uint32_t count_line_ends(Span source, size_t start, size_t end) {
    uint32_t count = start < end && follows_line_end(source, end);
    for (size_t offset = start; offset + 1 < end; offset++) {
        count += ends_line(source.at[offset], source.at[offset + 1]);
    }
    return count;
}

static uint32_t count_utf8_characters(Span source, size_t start, size_t end) {
    uint32_t count = 0;
    start += start == 0 && span_peek(source) == UTF8_MARK[0];
    for (size_t offset = start; offset < end; offset++) {
        count += (source.at[offset] & 0xc0) != 0x80;
    }
    return count;
}

static Location advance(const LineIndex *index, Location location, Span source, size_t start,
                        size_t end) {
    uint32_t line_ends = count_line_ends(source, start, end);
    if (line_ends > 0) {
        location = (Location){location.line + line_ends, 1};
        start = end;
        while (!follows_line_end(source, start)) {
            start--;
        }
    }
    location.column +=
        index->counts_bytes ? (uint32_t)(end - start) : count_utf8_characters(source, start, end);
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
