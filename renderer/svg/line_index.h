// Finds lines and columns, which are counted only when a message needs them.
#ifndef SMALTI_SVG_LINE_INDEX_H
#define SMALTI_SVG_LINE_INDEX_H

#include "svg/document.h"

typedef struct {
    uint32_t line, column; // From 1, or zeros for no place.
} Location;

// A zeroed index is empty, and is for UTF-8.
typedef struct {
    ARRAY(Location) marks; // Of evenly spaced bytes.
    bool counts_bytes;     // Each is a character, as in ISO-8859-1.
} LineIndex;

// `source` is the same in each call with one index.
Location locate(LineIndex *index, Span source, Place place);

#endif
