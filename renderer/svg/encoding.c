#include "svg/encoding.h"

#include <errno.h>
#include <iconv.h>

enum {
    MOST_UTF8_BYTES_PER_BYTE = 4
};

// A document starts with a character of ASCII, and has none that is zero.
const char *wide_encoding(Span data) {
    if (take_prefix(&data, "\xff\xfe")) {
        return "UTF-16LE";
    }
    if (take_prefix(&data, "\xfe\xff")) {
        return "UTF-16BE";
    }
    if (span_length(data) < 4 || !data.at[0] == !data.at[1] || !(data.at[2] || data.at[3])) {
        return NULL;
    }
    return data.at[0] ? "UTF-16LE" : "UTF-16BE";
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

bool convert_source(Loader *loader, const char *encoding) {
    smalti_svg *svg = loader->svg;
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        if (svg_allocated(svg, errno != ENOMEM)) {
            svg_fail(svg, (Place){1}, SMALTI_ERROR_INPUT,
                     "the document is in an unknown encoding, \"%s\"", encoding);
        }
        return false;
    }
    Bytes utf8 = {0};
    if (bytes_expect(svg, &utf8, span_length(loader->source) * MOST_UTF8_BYTES_PER_BYTE)) {
        bool is_valid = convert(converter, loader->source, &utf8);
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
