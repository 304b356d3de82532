#include "svg/encoding.h"

#include <errno.h>
#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    MOST_UTF8_BYTES_PER_BYTE = 4
};

static bool may_start_document(char c) {
    return c == '<' || is_space(c);
}

const char *wide_encoding(Span data) {
    if (take_prefix(&data, "\xff\xfe")) {
        return "UTF-16LE";
    }
    if (take_prefix(&data, "\xfe\xff")) {
        return "UTF-16BE";
    }
    // With a zero next, the converted text would again look wide to Expat.
    if (span_length(data) < 4 || !(data.at[2] || data.at[3])) {
        return NULL;
    }
    if (may_start_document(data.at[0]) && !data.at[1]) {
        return "UTF-16LE";
    }
    return !data.at[0] && may_start_document(data.at[1]) ? "UTF-16BE" : NULL;
}

// Empty if the document does not start with a declaration that has one. Expat checks the syntax.
static Span declared_encoding(Span data) {
    static const char key[] = "encoding";
    const char *end = take_prefix(&data, "<?xml") && is_space(span_peek(data))
                          ? memchr(data.at, '>', span_length(data))
                          : NULL;
    const char *found = end ? memmem(data.at, (size_t)(end - data.at), key, strlen(key)) : NULL;
    if (!found) {
        return span_of("");
    }
    Span rest = {found + strlen(key), end};
    while (!span_is_empty(rest) && !is_word_character(*rest.at)) {
        rest.at++;
    }
    const char *start = rest.at;
    while (is_word_character(span_peek(rest)) || span_peek(rest) == '.') {
        rest.at++;
    }
    return (Span){start, rest.at};
}

// UTF-16 that is declared in single bytes is a program's string that was saved as UTF-8.
static bool means_utf8(Span name) {
    static const char *const names[] = {"",         "utf-8",    "us-ascii", "utf-16",
                                        "utf-16le", "utf-16be", "unicode"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (span_is(name, names[i])) {
            return true;
        }
    }
    return false;
}

// It stops at the first fault, and then gives false.
static bool convert(iconv_t converter, Span text, Bytes *utf8) {
    char *input = (char *)text.at;
    char *output = utf8->items;
    size_t left = span_length(text);
    size_t room = utf8->capacity;
    size_t result = iconv(converter, &input, &left, &output, &room);
    utf8->count = (size_t)(output - utf8->items);
    return result != (size_t)-1;
}

// It lasts as long as its document.
static void give_back_room(Bytes *bytes) {
    char *shrunk = realloc(bytes->items, bytes->count + 1);
    if (shrunk) {
        bytes->items = shrunk;
        bytes->capacity = bytes->count + 1;
    }
}

static bool convert_source(Loader *loader, const char *encoding) {
    smalti_svg *svg = loader->svg;
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        if (svg_allocated(svg, errno != ENOMEM)) {
            svg_fail(svg, (Place){1}, SMALTI_ERROR_INPUT,
                     "the XML declaration or byte order mark names an unknown encoding, \"%s\"",
                     encoding);
        }
        return false;
    }
    Bytes utf8 = {0};
    if (svg_allocated(
            svg, ARRAY_RESERVE(&utf8, span_length(loader->source) * MOST_UTF8_BYTES_PER_BYTE))) {
        bool is_valid = convert(converter, loader->source, &utf8);
        give_back_room(&utf8);
        loader_swap_source(loader, &utf8);
        if (!is_valid) {
            svg_fail(svg, (Place){(uint32_t)span_length(loader->source) + 1}, SMALTI_ERROR_INPUT,
                     "malformed XML: the text is not valid %s", encoding);
        }
    }
    ARRAY_FREE(&utf8);
    (void)iconv_close(converter);
    return !svg_failed(svg);
}

// A byte order mark outranks the declaration, which editors leave as it was when they convert.
bool settle_encoding(Loader *loader) {
    const char *wide = wide_encoding(loader->source);
    if (wide) {
        return convert_source(loader, wide);
    }
    Span declared = declared_encoding(loader->source);
    loader->lines.counts_bytes = span_is(declared, "iso-8859-1");
    if (loader->lines.counts_bytes || means_utf8(declared)) {
        return true;
    }
    char name[64];
    (void)snprintf(name, sizeof name, "%.*s", SPAN_FORMAT(declared));
    return convert_source(loader, name);
}
