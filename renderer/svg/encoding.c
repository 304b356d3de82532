#include "svg/encoding.h"

#include <errno.h>
#include <iconv.h>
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

bool has_utf8_mark(Span data) {
    return take_prefix(&data, UTF8_MARK);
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

bool convert_source(Loader *loader, const char *encoding) {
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
        loader->lines.counts_bytes = false;
        if (!is_valid) {
            svg_fail(svg, (Place){(uint32_t)span_length(loader->source) + 1}, SMALTI_ERROR_INPUT,
                     "malformed XML: the text is not valid %s", encoding);
        }
    }
    ARRAY_FREE(&utf8);
    (void)iconv_close(converter);
    return !svg_failed(svg);
}
