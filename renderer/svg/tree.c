// Which elements are rendered, and with what style, geometry and transform.
#include "svg/html/html.h"
#include "svg/outline.h"
#include "svg/painter.h"

static const Role roles[ELEMENT_OTHER + 1] = {
    [ELEMENT_CIRCLE] = ROLE_SHAPE,    [ELEMENT_ELLIPSE] = ROLE_SHAPE,
    [ELEMENT_LINE] = ROLE_SHAPE,      [ELEMENT_PATH] = ROLE_SHAPE,
    [ELEMENT_POLYGON] = ROLE_SHAPE,   [ELEMENT_POLYLINE] = ROLE_SHAPE,
    [ELEMENT_RECT] = ROLE_SHAPE,      [ELEMENT_A] = ROLE_GROUP,
    [ELEMENT_G] = ROLE_GROUP,         [ELEMENT_SWITCH] = ROLE_GROUP,
    [ELEMENT_USE] = ROLE_GROUP,       [ELEMENT_SVG] = ROLE_VIEWPORT,
    [ELEMENT_SYMBOL] = ROLE_VIEWPORT, [ELEMENT_IMAGE] = ROLE_IMAGE,
    [ELEMENT_TEXT] = ROLE_TEXT,       [ELEMENT_FOREIGN_OBJECT] = ROLE_HTML};

Role role_of(const Node *node) {
    return roles[node->kind];
}

Instance document_instance(const Document *document, smalti_transform transform) {
    return (Instance){.document = document,
                      .style = document->outer_style,
                      .transform = transform,
                      .viewport = document->size};
}

Instance resource_instance(Painter *painter, const Instance *user, Node *resource) {
    const Style *style = tree_style(painter->svg, user->document, resource);
    painter_spend(painter, user->node, resource->weight + style_weight(style));
    return (Instance){.document = user->document,
                      .node = resource,
                      .style = style,
                      .parent = user,
                      .transform = user->transform,
                      .viewport = user->viewport,
                      .referenced = true};
}

// "en" suits a reader of "en-GB", and "en-GB" a reader of "en".
static bool shares_language(Span wanted, Span offered) {
    for (Span rest = wanted; !span_is_empty(rest);) {
        if (lists_language(offered, take_item(&rest, ','))) {
            return true;
        }
    }
    while (!span_is_empty(offered)) {
        if (lists_language(wanted, take_item(&offered, ','))) {
            return true;
        }
    }
    return false;
}

// HTML is the one extension. SVG 2 has no requiredFeatures.
bool passes_conditions(const smalti_svg *svg, const Node *node) {
    const Attribute *languages = find_attribute(node, ATTRIBUTE_SYSTEM_LANGUAGE);
    return (!node_has(node, ATTRIBUTE_REQUIRED_EXTENSIONS) ||
            node_attribute_is(node, ATTRIBUTE_REQUIRED_EXTENSIONS, HTML_NAMESPACE)) &&
           (!languages ||
            shares_language(span_of(svg->options.languages), attribute_value(languages)));
}

static bool may_be_child(const Instance *parent, const Node *node) {
    bool is_used = node_is(parent->node, ELEMENT_USE);
    if (parent->clipping) {
        return role_of(node) == ROLE_SHAPE || node_is(node, ELEMENT_TEXT) ||
               (node_is(node, ELEMENT_USE) && !is_used);
    }
    return role_of(node) != ROLE_NONE && (is_used || !node_is(node, ELEMENT_SYMBOL));
}

static bool is_unitless(const Node *node) {
    return node_is(node, ELEMENT_PATH) || node_is(node, ELEMENT_POLYGON) ||
           node_is(node, ELEMENT_POLYLINE);
}

// Geometry with no units is the same in every instance, so a glyph, say, is read once.
static const smalti_path *find_or_build_path(Painter *painter, const Instance *shape) {
    Node *node = shape->node;
    bool is_constant = is_unitless(node) && !shape->style->geometry[GEOMETRY_D];
    if (is_constant && node->prepared) {
        return node->prepared;
    }
    Outline outline = {.path = painter_scratch_path(painter)};
    if (!outline.path) {
        return NULL;
    }
    outline_shape(&outline, shape);
    smalti_svg *svg = painter->svg;
    smalti_path *kept = is_constant && shape->referenced ? svg_allocate(svg, sizeof *kept) : NULL;
    if (kept && svg_allocated(svg, keep_path(&svg->arena, outline.path, kept))) {
        node->prepared = kept;
    }
    return outline.path;
}

static const smalti_path *shape_path(Painter *painter, const Instance *shape) {
    const smalti_path *path = find_or_build_path(painter, shape);
    smalti_status status = smalti_path_status(path);
    if (status != SMALTI_OK) {
        svg_allocated(painter->svg, status != SMALTI_ERROR_MEMORY);
        svg_fail(painter->svg, shape->node->place, SMALTI_ERROR_INPUT,
                 "the numbers of a shape are too large or too small to compute with");
        return NULL;
    }
    return path;
}

static bool apply_own_transform(Painter *painter, Instance *instance) {
    const Style *style = instance->style;
    bool is_use = node_is(instance->node, ELEMENT_USE);
    smalti_point offset = {0, 0};
    if (is_use) {
        offset = attribute_point(instance, ATTRIBUTE_X, ATTRIBUTE_Y);
    }
    if (has_transform(style) && !node_is(instance->node, ELEMENT_SYMBOL)) {
        smalti_rect box = reference_box(painter, instance, style->transform_box);
        if (style->transform_box != BOX_VIEW) {
            box.x += offset.x;
            box.y += offset.y;
        }
        if (!transform_instance(instance, own_transform(instance, box))) {
            return false;
        }
    }
    return !is_use ||
           transform_instance(instance, smalti_transform_translation(offset.x, offset.y));
}

bool open_instance(Painter *painter, const Instance *parent, Node *node, Style *style,
                   Instance *instance) {
    if (!painter_spend(painter, node, node->weight) || !may_be_child(parent, node) ||
        !passes_conditions(painter->svg, node)) {
        return false;
    }
    painter->detours += node->uses_variables;
    compute_style(parent->document, node, parent->style, style);
    if ((style_weight(style) > 0 && !painter_spend(painter, node, style_weight(style))) ||
        (style->display == DISPLAY_NONE && !node_is(node, ELEMENT_SYMBOL))) {
        return false;
    }
    *instance = *parent;
    instance->node = node;
    instance->style = style;
    instance->parent = parent;
    if (node_is(parent->node, ELEMENT_USE)) {
        instance->context = parent;
        instance->referenced = true;
    }
    if (role_of(node) == ROLE_SHAPE) {
        instance->path = shape_path(painter, instance);
    }
    return !svg_failed(painter->svg) && apply_own_transform(painter, instance);
}

// HTML that cannot be laid out gives way to its fallback, if it has one.
static Node *chosen_child(Painter *painter, const Node *node) {
    Node *chosen = NULL;
    for (Node *child = node->first_child; child && painter_spend(painter, child, child->weight);
         child = child->next) {
        if (role_of(child) != ROLE_NONE && passes_conditions(painter->svg, child)) {
            chosen = child;
            if (role_of(child) != ROLE_HTML || html_is_supported(painter, child)) {
                break;
            }
        }
    }
    return chosen;
}

Node *first_rendered_child(Painter *painter, const Node *node) {
    if (node_is(node, ELEMENT_USE)) {
        return node->target;
    }
    return node_is(node, ELEMENT_SWITCH) ? chosen_child(painter, node) : node->first_child;
}

Node *next_rendered_child(const Node *node, const Node *child) {
    return node_is(node, ELEMENT_USE) || node_is(node, ELEMENT_SWITCH) ? NULL : child->next;
}
