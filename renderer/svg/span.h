// Pieces of text, and the tokens that SVG and CSS share. A take_ function moves the start of its
// span past what it read, and leaves the span alone if it fails.
#ifndef SMALTI_SVG_SPAN_H
#define SMALTI_SVG_SPAN_H

#include "base/scan.h"

// Tables of these end with a NULL name.
typedef struct {
    const char *name;
    uint8_t value;
} Keyword;

#define UTF8_MARK "\xef\xbb\xbf"

// The arguments for "%.*s", cut to a length that suits a message.
#define SPAN_FORMAT(span) (int)(span_length(span) < 120 ? span_length(span) : 120), (span).at

// The bytes of an object, as a key for a table.
#define SPAN_OVER(object) ((Span){(const char *)&(object), (const char *)(&(object) + 1)})

static inline bool is_quote(char c) {
    return c == '"' || c == '\'';
}

static inline bool is_word_character(char c) {
    return is_letter(c) || is_digit(c) || c == '-' || c == '_' || (unsigned char)c >= 0x80;
}

// -1 for any other character.
int hex_digit_value(char c);

Span span_trim(Span span);
bool span_is_blank(Span span);
bool spans_equal(Span a, Span b);
bool spans_equal_ignoring_case(Span a, Span b);

// These two ignore ASCII case.
bool span_is(Span span, const char *text);
bool take_prefix(Span *span, const char *prefix);

// Starts exactly at the span's start.
Span take_word(Span *span);

// The rest skip spaces first.

// All up to the next space.
Span take_token(Span *span);

bool take_keyword(Span *span, const char *keyword);
bool take_listed_keyword(Span *span, const Keyword *keywords, uint8_t *value);

// `name(arguments)`.
bool take_function(Span *span, Span *name, Span *arguments);

// Gives what lies between the quotes.
bool take_string(Span *span, Span *content);

// All before the first of `stops` that is outside strings and brackets, which is left unread.
// No stop is a letter, a digit or a hyphen.
Span take_until(Span *span, const char *stops);

// The next item of a list, trimmed, and the separator after it.
Span take_item(Span *span, char separator);

#endif
