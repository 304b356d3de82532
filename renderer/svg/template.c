#include "svg/template.h"

#include "svg/filter/builder.h"
#include "svg/input_limits.h"

bool is_gradient(const Node *node) {
    return node_is(node, ELEMENT_LINEAR_GRADIENT) || node_is(node, ELEMENT_RADIAL_GRADIENT);
}

static Node *template_of(const Node *node) {
    bool fits = is_gradient(node) ? is_gradient(node->target) : node_is(node->target, node->kind);
    return fits ? node->target : NULL;
}

static bool is_content(const Node *parent, const Node *child) {
    if (node_is(parent, ELEMENT_FILTER)) {
        return is_primitive(child);
    }
    return is_gradient(parent) ? node_is(child, ELEMENT_STOP) : role_of(child) != ROLE_NONE;
}

static bool has_content(Node *node) {
    if (!(node->marks & (MARK_EMPTY_TEMPLATE | MARK_FULL_TEMPLATE))) {
        const Node *child = node->first_child;
        while (child && !is_content(node, child)) {
            child = child->next;
        }
        node->marks |= child ? MARK_FULL_TEMPLATE : MARK_EMPTY_TEMPLATE;
    }
    return node->marks & MARK_FULL_TEMPLATE;
}

// Between the two kinds of gradient, only what both have is inherited.
static bool is_inherited(const Node *heir, const Node *template, uint32_t name) {
    if (heir->kind == template->kind) {
        return name < ATTRIBUTE_FIRST_PROPERTY;
    }
    return name == ATTRIBUTE_GRADIENT_UNITS || name == ATTRIBUTE_GRADIENT_TRANSFORM ||
           name == ATTRIBUTE_SPREAD_METHOD;
}

static void inherit_from(Server *server, Node *template, Attribute *attributes) {
    Node *merged = &server->merged;
    merged->weight += template->weight - 1;
    for (uint32_t i = 0; i < template->attribute_count; i++) {
        uint32_t name = template->attributes[i].name;
        if (is_inherited(merged, template, name) && !node_has(merged, name)) {
            attributes[merged->attribute_count++] = template->attributes[i];
        }
    }
    if (!server->content && has_content(template)) {
        server->content = template;
    }
}

// Stops at the end of the chain, or where it comes back to an element that it has passed.
static void inherit_from_chain(smalti_svg *svg, Server *server, Node *node, Attribute *attributes) {
    int length = 0;
    for (Node *link = node; link && !(link->marks & MARK_TEMPLATE); link = template_of(link)) {
        if (++length > MAX_TEMPLATES) {
            svg_fail(svg, node->place, SMALTI_ERROR_LIMIT,
                     "a chain of gradients, patterns or filters is longer than the limit of %d",
                     MAX_TEMPLATES);
            break;
        }
        link->marks ^= MARK_TEMPLATE;
        inherit_from(server, link, attributes);
    }
    for (Node *link = node; link && link->marks & MARK_TEMPLATE; link = template_of(link)) {
        link->marks ^= MARK_TEMPLATE;
    }
}

Server *prepare_server(smalti_svg *svg, Node *node) {
    if (node->prepared) {
        return node->prepared;
    }
    Attribute attributes[ATTRIBUTE_FIRST_PROPERTY];
    Server server = {.merged = {.kind = node->kind, .attributes = attributes}};
    inherit_from_chain(svg, &server, node, attributes);
    server.merged.attributes =
        svg_copy(svg, attributes, server.merged.attribute_count * sizeof *attributes);
    node->prepared = svg_failed(svg) ? NULL : svg_copy(svg, &server, sizeof server);
    return node->prepared;
}
