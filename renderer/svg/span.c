#include "svg/span.h"

int hex_digit_value(char c) {
    if (is_digit(c)) {
        return c - '0';
    }
    c = lower_case(c);
    return c >= 'a' && c <= 'f' ? c - 'a' + 10 : -1;
}

Span span_trim(Span span) {
    skip_spaces(&span);
    while (span.at < span.end && is_space(span.end[-1])) {
        span.end--;
    }
    return span;
}

bool span_is_blank(Span span) {
    skip_spaces(&span);
    return span_is_empty(span);
}

bool spans_equal(Span a, Span b) {
    return span_length(a) == span_length(b) && memcmp(a.at, b.at, span_length(a)) == 0;
}

bool spans_equal_ignoring_case(Span a, Span b) {
    if (span_length(a) != span_length(b)) {
        return false;
    }
    while (a.at < a.end && lower_case(*a.at) == lower_case(*b.at)) {
        a.at++;
        b.at++;
    }
    return span_is_empty(a);
}

bool take_prefix(Span *span, const char *prefix) {
    const char *at = span->at;
    for (; *prefix; prefix++, at++) {
        if (at == span->end || lower_case(*at) != lower_case(*prefix)) {
            return false;
        }
    }
    span->at = at;
    return true;
}

bool span_is(Span span, const char *text) {
    return take_prefix(&span, text) && span_is_empty(span);
}

Span take_word(Span *span) {
    const char *start = span->at;
    while (is_word_character(span_peek(*span))) {
        span->at++;
    }
    return (Span){start, span->at};
}

Span take_token(Span *span) {
    skip_spaces(span);
    const char *start = span->at;
    while (span->at < span->end && !is_space(*span->at)) {
        span->at++;
    }
    return (Span){start, span->at};
}

bool take_keyword(Span *span, const char *keyword) {
    Span rest = *span;
    skip_spaces(&rest);
    if (!take_prefix(&rest, keyword) || is_word_character(span_peek(rest))) {
        return false;
    }
    *span = rest;
    return true;
}

bool take_listed_keyword(Span *span, const Keyword *keywords, uint8_t *value) {
    for (; keywords->name; keywords++) {
        if (take_keyword(span, keywords->name)) {
            *value = keywords->value;
            return true;
        }
    }
    return false;
}

bool take_function(Span *span, Span *name, Span *arguments) {
    Span rest = *span;
    skip_spaces(&rest);
    *name = take_word(&rest);
    skip_spaces(&rest);
    if (!take_character(&rest, '(')) {
        return false;
    }
    *arguments = span_trim(take_until(&rest, ")"));
    if (!take_character(&rest, ')')) {
        return false;
    }
    *span = rest;
    return true;
}

static void skip_escaped_character(Span *span) {
    take_character(span, '\\');
    span->at += !span_is_empty(*span);
}

bool take_string(Span *span, Span *content) {
    Span rest = *span;
    skip_spaces(&rest);
    char quote = span_peek(rest);
    if (!is_quote(quote)) {
        return false;
    }
    const char *start = ++rest.at;
    while (rest.at < rest.end && *rest.at != quote && *rest.at != '\n') {
        skip_escaped_character(&rest);
    }
    *content = (Span){start, rest.at};
    take_character(&rest, quote);
    *span = rest;
    return true;
}

static bool is_among(char c, const char *set) {
    while (*set && *set != c) {
        set++;
    }
    return *set != '\0';
}

// Moves to the next character that could be a stop or start a string, bracket or escape. Returns
// whether there is one.
static bool skip_ordinary(Span *span) {
    const char *at = span->at;
    while (at < span->end && (((uint8_t)(*at - 'a') <= 'z' - 'a') | is_digit(*at) | (*at == '-'))) {
        at++;
    }
    span->at = at;
    return at < span->end;
}

Span take_until(Span *span, const char *stops) {
    const char *start = span->at;
    size_t depth = 0;
    while (skip_ordinary(span) && (depth > 0 || !is_among(*span->at, stops))) {
        char c = *span->at;
        if (is_quote(c)) {
            Span content;
            take_string(span, &content);
            continue;
        }
        if (c == '(' || c == '[' || c == '{') {
            depth++;
        } else if (depth > 0 && (c == ')' || c == ']' || c == '}')) {
            depth--;
        }
        skip_escaped_character(span);
    }
    return (Span){start, span->at};
}

Span take_item(Span *span, char separator) {
    Span item = take_until(span, (char[]){separator, '\0'});
    take_character(span, separator);
    return span_trim(item);
}
