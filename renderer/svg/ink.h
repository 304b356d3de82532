// The value of a property that gives a colour or a paint.
#ifndef SMALTI_SVG_INK_H
#define SMALTI_SVG_INK_H

#include "svg/document.h"

typedef enum {
    INK_NONE,
    INK_COLOR,
    INK_CURRENT_COLOR,
    INK_CONTEXT_FILL,
    INK_CONTEXT_STROKE
} InkKind;

// The value of fill or stroke. With a server, the rest is its fallback.
typedef struct {
    Node *server;
    union {
        smalti_color color;
        // With INK_CURRENT_COLOR: a colour made from it or from the colour scheme, if not NULL.
        Span formula;
        Span broken_link; // With INK_NONE: a link to no element that had no fallback, or empty.
    };
    InkKind kind;
} Ink;

#endif
