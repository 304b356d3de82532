// linearGradient and radialGradient.
#include "svg/brush.h"
#include "svg/input_limits.h"
#include "svg/omissions.h"
#include "svg/template.h"

static smalti_stop read_stop(Painter *painter, const Document *document, const Node *node,
                             const Style *parent) {
    Style style;
    compute_style(document, node, parent, &style);
    painter_spend(painter, node, style_weight(&style));
    smalti_stop stop = {.color = ink_color(&style, &style.stop_color)};
    stop.color.alpha *= (float)style.stop_opacity;
    Span offset = node_attribute(node, ATTRIBUTE_OFFSET);
    if (!take_fraction(&offset, &stop.offset) || !span_is_blank(offset)) {
        stop.offset = 0;
    }
    return stop;
}

static void read_stops(Painter *painter, const Document *document, Server *server) {
    smalti_svg *svg = painter->svg;
    size_t count = 0;
    for (const Node *child = server->content->first_child; child; child = child->next) {
        count += node_is(child, ELEMENT_STOP);
    }
    const Style *style = tree_style(svg, document, server->content);
    smalti_stop *stops = svg_allocate(svg, count * sizeof *stops);
    if (svg_failed(svg)) {
        return;
    }
    size_t read = 0;
    for (const Node *child = server->content->first_child; child && !svg_failed(svg);
         child = child->next) {
        if (node_is(child, ELEMENT_STOP)) {
            stops[read++] = read_stop(painter, document, child, style);
        }
    }
    server->stops = svg_failed(svg) ? NULL : stops;
    server->stop_count = count;
}

// Many gradients take their stops from one template, which keeps them.
static const Server *stops_of(Painter *painter, const Document *document, const Server *server) {
    Server *owner =
        server && server->content ? prepare_server(painter->svg, server->content) : NULL;
    if (owner && !owner->stops) {
        read_stops(painter, document, owner);
    }
    return owner && owner->stops ? owner : NULL;
}

static void read_line(const Instance *frame, smalti_gradient *gradient) {
    gradient->kind = SMALTI_GRADIENT_LINEAR;
    gradient->start = attribute_point(frame, ATTRIBUTE_X1, ATTRIBUTE_Y1);
    gradient->end = (smalti_point){length_or(frame, ATTRIBUTE_X2, AXIS_X, PERCENT(100)),
                                   length_or(frame, ATTRIBUTE_Y2, AXIS_Y, PIXELS(0))};
}

static void read_circles(const Instance *frame, smalti_gradient *gradient) {
    gradient->kind = SMALTI_GRADIENT_RADIAL;
    gradient->end = (smalti_point){length_or(frame, ATTRIBUTE_CX, AXIS_X, PERCENT(50)),
                                   length_or(frame, ATTRIBUTE_CY, AXIS_Y, PERCENT(50))};
    gradient->end_radius = size_or(frame, ATTRIBUTE_R, AXIS_DIAGONAL, PERCENT(50));
    gradient->start = gradient->end;
    // With no radius the two circles stay the same, which paints the last stop.
    if (gradient->end_radius > 0) {
        find_length(frame, ATTRIBUTE_FX, AXIS_X, &gradient->start.x);
        find_length(frame, ATTRIBUTE_FY, AXIS_Y, &gradient->start.y);
        find_size(frame, ATTRIBUTE_FR, AXIS_DIAGONAL, &gradient->start_radius);
    }
}

static smalti_extend spread_of(const Node *node) {
    if (node_attribute_is(node, ATTRIBUTE_SPREAD_METHOD, "reflect")) {
        return SMALTI_EXTEND_REFLECT;
    }
    return node_attribute_is(node, ATTRIBUTE_SPREAD_METHOD, "repeat") ? SMALTI_EXTEND_REPEAT
                                                                      : SMALTI_EXTEND_PAD;
}

ServerResult brush_from_gradient(Painter *painter, const Instance *user, Node *node, Brush *brush) {
    Server *server = prepare_server(painter->svg, node);
    const Server *owner = stops_of(painter, user->document, server);
    if (!owner ||
        !painter_spend(painter, user->node,
                       server->merged.weight + owner->stop_count / LIST_ITEMS_PER_ELEMENT)) {
        return SERVER_UNUSABLE;
    }
    Instance frame = resource_instance(painter, user, node);
    warn_of_ignored_transform(&frame);
    frame.node = &server->merged;
    brush->transform = server_transform(&frame, ATTRIBUTE_GRADIENT_TRANSFORM);
    if (has_box_units(frame.node, ATTRIBUTE_GRADIENT_UNITS, true)) {
        smalti_transform to_box;
        if (!box_transform(painter, user, &to_box)) {
            return SERVER_UNUSABLE;
        }
        brush->transform = smalti_transform_multiply(to_box, brush->transform);
        frame.viewport = (smalti_point){1, 1};
    }
    if (owner->stop_count == 1) {
        brush->paint.color = owner->stops[0].color;
        return SERVER_PAINTS;
    }
    brush->gradient = (smalti_gradient){.extend = spread_of(frame.node),
                                        .stops = owner->stops,
                                        .stop_count = owner->stop_count,
                                        .space = frame.style->color_space};
    (node_is(node, ELEMENT_LINEAR_GRADIENT) ? read_line : read_circles)(&frame, &brush->gradient);
    brush->paint.gradient = &brush->gradient;
    return SERVER_PAINTS;
}
