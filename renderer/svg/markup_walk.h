// A quick pass over the tags of a document, ahead of Expat. It takes no memory, so it can tell that
// a document is past a limit before anything is built.
#ifndef SMALTI_SVG_MARKUP_WALK_H
#define SMALTI_SVG_MARKUP_WALK_H

#include "svg/span.h"

typedef struct {
    size_t element_count;    // The text has at least this many.
    const char *crowded_tag; // The first with too many attributes, where the walk ended, or NULL.
    size_t depth;            // Of the first of the deepest tags.
    const char *deepest_tag;
} MarkupCounts;

// As it is written in the text.
typedef struct {
    const char *tag; // The "<" of its element.
    Span name, value;
    bool follows_attlist; // Such a declaration can change what any value means.
} WrittenAttribute;

typedef void AttributeVisitor(void *context, const WrittenAttribute *attribute);

// Whether a "<" comes first, after any byte order mark of UTF-8 and white space.
bool starts_like_markup(Span text);

// `visit` may be NULL.
MarkupCounts walk_markup(Span text, AttributeVisitor *visit, void *context);

#endif
