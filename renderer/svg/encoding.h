// The character encodings of a document. All that Expat is not given as they are become UTF-8.
#ifndef SMALTI_SVG_ENCODING_H
#define SMALTI_SVG_ENCODING_H

#include "svg/loader.h"

// The kind of UTF-16 that the first bytes show, with a byte order mark or without, or NULL.
const char *wide_encoding(Span data);

bool has_utf8_mark(Span data);

// Replaces the loader's source by its UTF-8, or records an error and returns false.
bool convert_source(Loader *loader, const char *encoding);

#endif
