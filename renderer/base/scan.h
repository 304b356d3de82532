// Scans text for SVG's numbers and separators. A take_ function moves the start of its span past
// what it read, and leaves the span alone if it fails.
#ifndef SMALTI_BASE_SCAN_H
#define SMALTI_BASE_SCAN_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    const char *at, *end;
} Span;

static inline Span span_of(const char *text) {
    return (Span){text, text + strlen(text)};
}

static inline size_t span_length(Span span) {
    return (size_t)(span.end - span.at);
}

static inline bool span_is_empty(Span span) {
    return span.at == span.end;
}

static inline char span_peek(Span span) {
    if (span_is_empty(span)) {
        return '\0';
    }
    return *span.at;
}

static inline bool is_space(char c) {
    return c <= ' ' && (c == ' ' || c == '\n' || c == '\t' || c == '\r' || c == '\f');
}

static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline char lower_case(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline bool is_letter(char c) {
    return lower_case(c) >= 'a' && lower_case(c) <= 'z';
}

static inline void skip_spaces(Span *span) {
    while (span->at < span->end && is_space(*span->at)) {
        span->at++;
    }
}

static inline bool take_character(Span *span, char c) {
    bool found = span->at < span->end && *span->at == c;
    span->at += found;
    return found;
}

// Skips spaces with at most one comma among them, and says whether there was one.
static inline bool skip_separator(Span *span) {
    skip_spaces(span);
    bool comma = take_character(span, ',');
    skip_spaces(span);
    return comma;
}

// Starts exactly at the span's start. A number past the range of a float is not one.
bool take_number(Span *span, double *number);

// Skips spaces, reads numbers with their separators, and returns how many there were.
size_t take_numbers(Span *span, double *numbers, size_t most);

#endif
