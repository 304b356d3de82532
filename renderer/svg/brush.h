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

// The gradientTransform or patternTransform.
smalti_transform server_transform(const Instance *server, AttributeName name);

#endif
