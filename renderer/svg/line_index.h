// Finds lines and columns, which are counted only when a message needs them.
#ifndef SMALTI_SVG_LINE_INDEX_H
#define SMALTI_SVG_LINE_INDEX_H

#include "svg/document.h"

typedef struct {
    uint32_t line, column; // From 1, or zeros for no place.
} Location;

// The locations of evenly spaced bytes. A zeroed index is empty.
typedef ARRAY(Location) LineIndex;

// `source` is UTF-8 or UTF-16, and the same in each call with one index.
Location locate(LineIndex *index, Span source, Place place);

#endif
