// Getting at the bytes of a document or a resource. Each function appends to `bytes`, which the
// caller frees, or records an error and returns false.
#ifndef SMALTI_SVG_BYTES_H
#define SMALTI_SVG_BYTES_H

#include "svg/document.h"

typedef ARRAY(char) Bytes;

static inline Span bytes_span(const Bytes *bytes) {
    return bytes->items ? (Span){bytes->items, bytes->items + bytes->count} : span_of("");
}

static inline void swap_bytes(Bytes *a, Bytes *b) {
    Bytes first = *a;
    *a = *b;
    *b = first;
}

bool bytes_append(smalti_svg *svg, Bytes *bytes, Span more);

// Makes room for that many more bytes, most of which will be written.
bool bytes_expect(smalti_svg *svg, Bytes *bytes, size_t size);

// Counts a file against the limit on input.
bool count_input(smalti_svg *svg, size_t size);
bool bytes_from_file(smalti_svg *svg, const char *path, Bytes *bytes);

bool is_gzip(Span data);
bool bytes_from_gzip(smalti_svg *svg, Span data, Bytes *bytes); // It replaces what they held.

// Replaces each %XX by its byte.
bool bytes_from_percent_encoding(smalti_svg *svg, Span text, Bytes *bytes);

// Reads a data URI, or a file under the resources folder. A relative link starts at `folder`.
bool bytes_from_link(smalti_svg *svg, const char *folder, Span link, Bytes *bytes);

// What the links in the file that `link` names are relative to.
const char *folder_of_link(smalti_svg *svg, const char *folder, Span link);

#endif
