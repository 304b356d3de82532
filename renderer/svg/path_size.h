// Refuses too much path data before it is turned into paths, which take many times its bytes.
#ifndef SMALTI_SVG_PATH_SIZE_H
#define SMALTI_SVG_PATH_SIZE_H

#include "svg/abridgement.h"
#include "svg/document.h"

// Of one document's `d` and `points` attributes. `total` starts as zero.
typedef struct {
    smalti_svg *svg;
    size_t document_bytes;
    size_t total;
} ShapeTally;

// These fail the document and give false if it is past a limit.
bool tally_shape(ShapeTally *tally, Span text, bool is_points, Place place);
bool tally_lifted_shapes(ShapeTally *tally, const Abridgement *abridgement);

#endif
