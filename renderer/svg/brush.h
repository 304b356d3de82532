// Turns the value of fill or stroke into a paint.
#ifndef SMALTI_SVG_BRUSH_H
#define SMALTI_SVG_BRUSH_H

#include "svg/painter.h"

// A paint and what it points to.
typedef struct {
    smalti_paint paint;
    smalti_gradient gradient;
    smalti_pattern_paint pattern;
    smalti_transform transform;
    float opacity;
} Brush;

typedef enum {
    SERVER_PAINTS,
    SERVER_PAINTS_NOTHING,
    SERVER_UNUSABLE // The ink's fallback is painted.
} ServerResult;

// Returns false if there is nothing to paint.
bool make_brush(Painter *painter, const Instance *shape, const Ink *ink, double opacity,
                Brush *brush);

// Each sets the brush's transform to map into the user space of `user`.
ServerResult brush_from_gradient(Painter *painter, const Instance *user, Node *node, Brush *brush);
ServerResult brush_from_pattern(Painter *painter, const Instance *user, Node *node, Brush *brush);

// A gradient or pattern with what it inherits through href.
typedef struct {
    Node merged;   // It has the attributes of the whole chain.
    Node *content; // The first of the chain with children, or NULL.
    const smalti_stop *stops;
    size_t stop_count;
} Server;

// Kept with the element. NULL after an error.
Server *prepare_server(smalti_svg *svg, Node *node);

// The gradientTransform or patternTransform.
smalti_transform server_transform(const Instance *server, AttributeName name);

// Whether a gradient, pattern or filter has children that it draws.
bool has_content(Node *node);

// For an element whose chain of href is past the limit.
void fail_long_chain(smalti_svg *svg, const Node *node);

#endif
