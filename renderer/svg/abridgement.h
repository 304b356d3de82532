// A document with its plain attribute values left empty. They are most of a large file, and
// Expat would pass over each of their bytes several times to find nothing to do. It still reads all
// the markup, and finds every error: no value that could hold one is lifted out.
#ifndef SMALTI_SVG_ABRIDGEMENT_H
#define SMALTI_SVG_ABRIDGEMENT_H

#include "base/array.h"
#include "svg/markup_walk.h"

// It is as XML would give it, except that `d` and `points` keep their tabs and line ends.
typedef struct {
    uint32_t start, length; // In the source.
    uint32_t tag;           // Where its start tag begins in the abridged text.
    uint32_t ordinal : 30;  // Among the tag's attributes, other than those that declare namespaces.
    uint32_t is_path_data : 1, is_points : 1;
} LiftedValue;

typedef struct {
    Span source;
    size_t length;             // Of the abridged text.
    ARRAY(LiftedValue) lifted; // In order.
    MarkupCounts counts;
} Abridgement;

typedef enum {
    VALUE_OTHER,
    VALUE_PATH_DATA,
    VALUE_POINTS
} ValueKind;

ValueKind value_kind(const WrittenAttribute *attribute);

// Whether its value is left out of the abridged text. It must not declare a namespace.
bool is_lifted(const WrittenAttribute *attribute);

// `text` has room for the whole source. Returns false if memory ran out.
bool abridge(Span source, char *text, Abridgement *abridgement);

static inline Span lifted_text(const Abridgement *abridgement, const LiftedValue *value) {
    const char *start = abridgement->source.at + value->start;
    return (Span){start, start + value->length};
}

#endif
