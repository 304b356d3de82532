// The limits that a document's text is held to before anything is built from it.
#ifndef SMALTI_SVG_MARKUP_LIMITS_H
#define SMALTI_SVG_MARKUP_LIMITS_H

#include "svg/abridgement.h"
#include "svg/document.h"

#define COUNTED_ATTRIBUTES "attributes on one element"

// Of one document's `d` and `points` attributes. `total` starts as zero.
typedef struct {
    smalti_svg *svg;
    Span source;
    size_t total;
} ShapeTally;

// Each of these fails the document and gives false if it is past a limit.

// One or the other counts the tags, and tallies the shapes that are lifted. The first takes no
// memory.
bool check_before_abridging(ShapeTally *shapes);
bool check_after_abridging(ShapeTally *shapes, const Abridgement *abridgement);

bool tally_shape(ShapeTally *shapes, Span text, bool is_points, Place place);

// For a shape in CSS, which is held to the limit of one shape alone.
bool check_shape_size(smalti_svg *svg, size_t command_count, Place place);
bool check_path_data(smalti_svg *svg, Span text, Place place);

#endif
