// The basic shapes of CSS, as clip-path takes them.
#ifndef SMALTI_SVG_BASIC_SHAPE_H
#define SMALTI_SVG_BASIC_SHAPE_H

#include "svg/instance.h"

// Whether it is valid. One that is past the limit of path data also fails the document.
bool check_basic_shape(const Loader *loader, Span text);

// The box that the shape is laid out in.
ReferenceBox basic_shape_box(Span text);

// Adds the shape to `path`, and returns its fill rule.
smalti_fill_rule add_basic_shape(smalti_path *path, Span text, const Instance *instance,
                                 smalti_rect box, smalti_point *origin);

#endif
