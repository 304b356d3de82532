// Changes XML by its elements, attributes and numbers, since a blind change seldom stays well
// formed.
#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "mutator.h"

typedef struct {
    const uint8_t *start, *end;
} Span;

// The piece of its kind that starts at `at`, which is inside the text. Its start is NULL if none.
typedef Span Finder(Span text, const uint8_t *at);

static size_t size_of(Span span) {
    return (size_t)(span.end - span.start);
}

static const uint8_t *find_byte(Span text, const uint8_t *from, uint8_t byte) {
    return memchr(from, byte, (size_t)(text.end - from));
}

static Span value_at(Span text, const uint8_t *at) {
    if (at - text.start < 2 || at[-2] != '=' || (at[-1] != '"' && at[-1] != '\'')) {
        return (Span){0};
    }
    const uint8_t *end = find_byte(text, at, at[-1]);
    return (Span){end ? at : NULL, end};
}

// With the space before it.
static Span attribute_at(Span text, const uint8_t *at) {
    const uint8_t *sign = at + 1;
    while (sign < text.end && (isalnum(*sign) || *sign == '-' || *sign == ':')) {
        sign++;
    }
    Span value = *at == ' ' && text.end - sign > 2 ? value_at(text, sign + 2) : (Span){0};
    return value.start ? (Span){at, value.end + 1} : (Span){0};
}

static Span element_at(Span text, const uint8_t *at) {
    int depth = 0;
    for (const uint8_t *tag = *at == '<' ? at : NULL; tag && depth >= 0;) {
        const uint8_t *end = find_byte(text, tag, '>');
        if (!end) {
            break;
        }
        depth += tag[1] == '/' ? -1 : isalpha(tag[1]) && end[-1] != '/';
        if (depth == 0) {
            return (Span){at, end + 1};
        }
        tag = find_byte(text, end, '<');
    }
    return (Span){0};
}

static Span number_at(Span text, const uint8_t *at) {
    const uint8_t *end = at;
    while (end < text.end && (isdigit(*end) || *end == '.')) {
        end++;
    }
    return end > at && (at == text.start || !isalnum(at[-1])) ? (Span){at, end} : (Span){0};
}

// The empty place after a tag, where text or an element may go.
static Span content_at(Span text, const uint8_t *at) {
    return at > text.start && at[-1] == '>' ? (Span){at, at} : (Span){0};
}

// The empty place at the end of an opening tag.
static Span tag_end_at(Span text, const uint8_t *at) {
    const uint8_t *end = *at == '<' ? find_byte(text, at, '>') : NULL;
    if (!end || !isalpha(at[1])) {
        return (Span){0};
    }
    end -= end[-1] == '/';
    return (Span){end, end};
}

// In a text with no such piece, an empty one at its end.
static Span choose(Span text, Finder *finder, unsigned *seed) {
    Span chosen = {text.end, text.end};
    int count = 0;
    for (const uint8_t *at = text.start; at < text.end; at++) {
        Span piece = finder(text, at);
        chosen = piece.start && rand_r(seed) % ++count == 0 ? piece : chosen;
    }
    return chosen;
}

// Writes the text with `piece` in place of `gap`. Gives 0 if that does not fit.
static size_t splice(Span text, Span gap, Span piece, uint8_t *result, size_t capacity) {
    const Span parts[] = {{text.start, gap.start}, piece, {gap.end, text.end}};
    size_t size = size_of(text) - size_of(gap) + size_of(piece);
    if (size == 0 || size > capacity) {
        return 0;
    }
    uint8_t *joined = malloc(size);
    uint8_t *next = joined;
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        next = mempcpy(next, parts[i].start, size_of(parts[i]));
    }
    memcpy(result, joined, size);
    free(joined);
    return size;
}

size_t LLVMFuzzerCustomCrossOver(const uint8_t *bytes, size_t size, const uint8_t *other,
                                 size_t other_size, uint8_t *result, size_t capacity,
                                 unsigned seed) {
    static const struct {
        Finder *gap, *piece;
    } ways[] = {{content_at, element_at},
                {element_at, element_at},
                {tag_end_at, attribute_at},
                {attribute_at, attribute_at},
                {value_at, value_at}};
    size_t way = (size_t)rand_r(&seed) % (sizeof ways / sizeof *ways);
    Span text = {bytes, bytes + size};
    Span piece = choose((Span){other, other + other_size}, ways[way].piece, &seed);
    return splice(text, choose(text, ways[way].gap, &seed), piece, result, capacity);
}

static size_t change_blindly(Span text, Span gap, uint8_t *result, size_t capacity) {
    uint8_t *bytes = memcpy(malloc(size_of(gap) + ROOM_TO_GROW), gap.start, size_of(gap));
    size_t size = LLVMFuzzerMutate(bytes, size_of(gap), size_of(gap) + ROOM_TO_GROW);
    size = splice(text, gap, (Span){bytes, bytes + size}, result, capacity);
    free(bytes);
    return size;
}

static size_t change_number(Span text, uint8_t *result, size_t capacity, unsigned *seed) {
    uint8_t digits[32];
    int length = snprintf((char *)digits, sizeof digits, "%g", awkward_number(seed));
    return splice(text, choose(text, number_at, seed), (Span){digits, digits + length}, result,
                  capacity);
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed) {
    Span text = {bytes, bytes + size};
    int way = rand_r(&seed) % 16;
    if (way < 2) {
        return LLVMFuzzerMutate(bytes, size, capacity);
    }
    if (way < 4) {
        Span gap = choose(text, way == 2 ? element_at : attribute_at, &seed);
        return splice(text, gap, (Span){bytes, bytes}, bytes, capacity);
    }
    if (way < 6) {
        return LLVMFuzzerCustomCrossOver(bytes, size, bytes, size, bytes, capacity, seed);
    }
    if (way < 10) {
        return change_number(text, bytes, capacity, &seed);
    }
    return change_blindly(text, choose(text, way < 12 ? content_at : value_at, &seed), bytes,
                          capacity);
}
