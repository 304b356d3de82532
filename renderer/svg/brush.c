#include "svg/brush.h"

#include "svg/template.h"

smalti_transform server_transform(const Instance *server, AttributeName name) {
    smalti_rect box = rect_of_size(server->viewport);
    return about_origin(server, read_transform(server, node_attribute(server->node, name)), box);
}

static ServerResult brush_from_server(Painter *painter, const Instance *user, Node *server,
                                      Brush *brush) {
    if (is_gradient(server)) {
        return brush_from_gradient(painter, user, server, brush);
    }
    if (node_is(server, ELEMENT_MESH_GRADIENT) || node_is(server, ELEMENT_HATCH)) {
        svg_warn(painter->svg, server->place, "<%s> is not supported, and is left out",
                 node_is(server, ELEMENT_HATCH) ? "hatch" : "meshgradient");
    }
    return node_is(server, ELEMENT_PATTERN) ? brush_from_pattern(painter, user, server, brush)
                                            : SERVER_UNUSABLE;
}

// A context paint lies in the user space of the element that it comes from.
static bool move_into_shape(const Instance *owner, const Instance *shape, Brush *brush) {
    smalti_transform from_canvas;
    if (owner != shape && smalti_transform_invert(shape->transform, &from_canvas)) {
        brush->transform = smalti_transform_multiply(
            smalti_transform_multiply(from_canvas, owner->transform), brush->transform);
    }
    brush->paint.transform = &brush->transform;
    return is_invertible(brush->transform);
}

static bool is_context_ink(const Ink *ink) {
    return !ink->server && (ink->kind == INK_CONTEXT_FILL || ink->kind == INK_CONTEXT_STROKE);
}

bool make_brush(Painter *painter, const Instance *shape, const Ink *ink, double opacity,
                Brush *brush) {
    const Instance *owner = shape;
    while (is_context_ink(ink) && owner->context) {
        owner = owner->context;
        ink = ink->kind == INK_CONTEXT_FILL ? &owner->style->fill : &owner->style->stroke;
    }
    brush->opacity = (float)opacity;
    brush->paint = (smalti_paint){.opacity = &brush->opacity};
    ServerResult result = brush_from_server(painter, owner, ink->server, brush);
    if (result != SERVER_UNUSABLE) {
        return result == SERVER_PAINTS && move_into_shape(owner, shape, brush);
    }
    if (owner != shape) {
        painter_spend(painter, shape->node, owner->style->inherited_weight);
    }
    brush->paint.color = ink_color(owner->style, ink);
    return ink->kind == INK_COLOR || ink->kind == INK_CURRENT_COLOR;
}
