// What a gradient, pattern or filter inherits through href.
#ifndef SMALTI_SVG_TEMPLATE_H
#define SMALTI_SVG_TEMPLATE_H

#include "svg/document.h"

typedef struct {
    Node merged;   // It has the attributes of the whole chain, and the weight that they add.
    Node *content; // The first of the chain with children, or NULL.
    const smalti_stop *stops;
    size_t stop_count;
} Server;

bool is_gradient(const Node *node);

// Kept with the element. NULL after an error.
Server *prepare_server(smalti_svg *svg, Node *node);

#endif
