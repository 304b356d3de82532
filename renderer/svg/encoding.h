// The character encodings of a document.
#ifndef SMALTI_SVG_ENCODING_H
#define SMALTI_SVG_ENCODING_H

#include "svg/loader.h"

// The kind of UTF-16 that the first bytes show, with a byte order mark or without, or NULL.
const char *wide_encoding(Span data);

// Converts the loader's source to UTF-8, unless it is in ISO-8859-1, which its line index then
// says. It records an error when it returns false.
bool settle_encoding(Loader *loader);

#endif
