// Warnings about what an element asks for and does not get.
#ifndef SMALTI_SVG_OMISSIONS_H
#define SMALTI_SVG_OMISSIONS_H

#include "svg/instance.h"

// Of an element that is about to be drawn.
void warn_if_left_out(smalti_svg *svg, const Node *node);
void warn_of_ignored_style(const Instance *instance);

void warn_of_property(const Instance *instance, const char *name);

// Of a gradient or pattern in its own style.
void warn_of_ignored_transform(const Instance *server);

#endif
