// A link to another file that cannot be read was reported while loading, and is not again here.
#include "svg/omissions.h"

#include "svg/painter.h"

void warn_if_left_out(smalti_svg *svg, const Node *node) {
    if (node_is(node, ELEMENT_FLOW_ROOT)) {
        svg_warn(svg, node->place, "<flowRoot> is not supported, and its text is left out");
    } else if (node_is(node, ELEMENT_USE) && !node->target && span_peek(node_href(node)) == '#') {
        svg_warn(svg, node->place, "<use> of \"%.*s\" is left out: no element has that id",
                 SPAN_FORMAT(node_href(node)));
    }
}

static void warn_if_server_is_missing(const Instance *instance, const Ink *ink, const char *what) {
    if (ink->kind == INK_NONE && span_peek(ink->broken_link) == '#') {
        svg_warn(instance->document->svg, instance->node->place,
                 "a %s of url(%.*s) is left out: no element has that id", what,
                 SPAN_FORMAT(ink->broken_link));
    }
}

void warn_of_property(const Instance *instance, const char *name) {
    svg_warn(instance->document->svg, instance->node->place, "%s is not supported, and is ignored",
             name);
}

void warn_of_ignored_style(const Instance *instance) {
    const Style *style = instance->style;
    if (style->has_offset_path) {
        warn_of_property(instance, "offset-path");
    }
    if (style->has_backdrop_filter) {
        warn_of_property(instance, "backdrop-filter");
    }
    Role role = role_of(instance->node);
    if ((role == ROLE_SHAPE || role == ROLE_TEXT) && style->visible && !instance->clipping) {
        warn_if_server_is_missing(instance, &style->fill, "fill");
        warn_if_server_is_missing(instance, &style->stroke, "stroke");
    }
}

// Browsers ignore the attribute of that name here too.
void warn_of_ignored_transform(const Instance *server) {
    if (has_transform(server->style) && !node_has(server->node, ATTRIBUTE_TRANSFORM)) {
        warn_of_property(server, "a CSS transform on a gradient or pattern");
    }
}
