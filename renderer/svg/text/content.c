// Collects a text element's characters, collapses their white space, and gives them the values of
// the x, y, dx, dy and rotate lists.
#include "svg/input_limits.h"
#include "svg/text/draw_text.h"
#include "svg/text/layout.h"

static bool keeps_spaces(const Part *part) {
    return part->style.text.white_space >= WHITE_SPACE_PRE;
}

static bool ends_in_space(const Layout *layout) {
    return layout->text.count > 0 && ARRAY_LAST(&layout->text) == ' ' &&
           is_drawn(ARRAY_LAST(&layout->letters).part);
}

// Each character may go through the list of families.
bool spend_on_text(Painter *painter, const Instance *owner, size_t held, size_t length) {
    if (held + length > MIB(MAX_TEXT_MIB)) {
        svg_fail(painter->svg, owner->node->place, SMALTI_ERROR_LIMIT,
                 "the text of one element is past the limit of %d MiB", MAX_TEXT_MIB);
    }
    size_t weight = 1 + (size_t)owner->style->inherited_weight;
    return painter_spend(painter, owner->node, length * weight / TEXT_BYTES_PER_ELEMENT);
}

static bool add_characters(Layout *layout, Part *part, const char *text) {
    smalti_svg *svg = layout->painter->svg;
    size_t length = text ? strlen(text) : 0;
    if (!spend_on_text(layout->painter, &part->instance,
                       layout->text.count + (layout->parts.count - 1) * TEXT_BYTES_PER_SPAN,
                       length) ||
        !svg_allocated(svg, ARRAY_RESERVE(&layout->text, length) &&
                                ARRAY_RESERVE(&layout->letters, length))) {
        return false;
    }
    for (size_t i = 0; i < length; i++) {
        bool collapses = is_space(text[i]) && !keeps_spaces(part) &&
                         (layout->text.count == 0 || ends_in_space(layout));
        if (!collapses) {
            layout->text.items[layout->text.count++] = (char)(is_space(text[i]) ? ' ' : text[i]);
            layout->letters.items[layout->letters.count++] = (Letter){.part = part};
        }
    }
    return true;
}

static bool add_all_characters(Layout *layout, Part *part, const Node *node) {
    bool added = painter_spend(layout->painter, part->instance.node, 1) &&
                 add_characters(layout, part, node->text);
    for (const Node *child = node->first_child; child && added; child = child->next) {
        added =
            add_all_characters(layout, part, child) && add_characters(layout, part, child->tail);
    }
    return added;
}

static Part *add_part(Layout *layout, Part *parent, const Instance *instance) {
    Part *part = arena_allocate(&layout->arena, sizeof *part);
    if (!part || !ARRAY_PUSH(&layout->parts, part)) {
        svg_allocated(layout->painter->svg, false);
        return NULL;
    }
    *part = (Part){*instance, *instance->style, .parent = parent, .first = layout->text.count};
    part->instance.style = &part->style;
    part->depth = parent ? parent->depth + 1 : 0;
    part->shift = length_in_pixels(instance->document, &part->style,
                                   part->style.own_text.shift.length, part->style.font_size.value);
    part->path = parent ? parent->path : NULL;
    part->embedding = parent ? parent->embedding : NULL;
    if (part->style.own_text.bidi != BIDI_NORMAL) {
        part->embedding = part;
    }
    if (node_is(instance->node, ELEMENT_TEXT_PATH)) {
        part->path = part;
        measure_text_path(layout, part);
    }
    return part;
}

static bool may_be_in(const Part *parent, const Node *node) {
    if (node_is(node, ELEMENT_TEXT_PATH)) {
        return !parent->parent || (!parent->path && node_is(parent->instance.node, ELEMENT_A));
    }
    return node_is(node, ELEMENT_TSPAN) || node_is(node, ELEMENT_TREF) || node_is(node, ELEMENT_A);
}

static bool gather_part(Layout *layout, Part *part);

static bool gather_child(Layout *layout, Part *parent, Node *node) {
    if (!painter_spend(layout->painter, node, node->weight)) {
        return false;
    }
    if (!may_be_in(parent, node) || !passes_conditions(layout->painter->svg, node)) {
        return true;
    }
    Style style;
    Instance instance = parent->instance;
    compute_style(instance.document, node, &parent->style, &style);
    if (!painter_spend(layout->painter, node, style_weight(&style))) {
        return false;
    }
    instance.node = node;
    instance.style = &style;
    style.text.vertical = layout->is_vertical;
    return style.display == DISPLAY_NONE ||
           gather_part(layout, add_part(layout, parent, &instance));
}

static bool gather_part(Layout *layout, Part *part) {
    if (!part) {
        return false;
    }
    Node *node = part->instance.node;
    bool gathered = true;
    if (!node_is(node, ELEMENT_TREF)) {
        gathered = add_characters(layout, part, node->text);
        for (Node *child = node->first_child; child && gathered; child = child->next) {
            gathered =
                gather_child(layout, part, child) && add_characters(layout, part, child->tail);
        }
    } else if (node->target && !node_is(node->target, ELEMENT_OTHER)) {
        gathered = add_all_characters(layout, part, node->target);
        layout->borrowed_length += layout->text.count - part->first;
    }
    part->end = layout->text.count;
    return gathered;
}

static bool take_list_value(const Part *part, ListKind kind, Span *list, double *value) {
    Length length;
    skip_spaces(list);
    if (kind == LIST_ROTATE ? !take_number(list, value)
                            : !take_length(list, part->instance.document->dpi, &length)) {
        return false;
    }
    if (kind != LIST_ROTATE) {
        *value = instance_pixels(&part->instance, length, kind % 2 == 0 ? AXIS_X : AXIS_Y);
    }
    skip_separator(list);
    return true;
}

static bool is_list(const Part *part, ListKind kind, Span list) {
    double value = 0;
    while (take_list_value(part, kind, &list, &value)) {
    }
    return span_is_empty(list);
}

// The last angle goes on to the end of its element.
static void apply_list(Layout *layout, const Part *part, ListKind kind) {
    static const AttributeName names[] = {ATTRIBUTE_X, ATTRIBUTE_Y, ATTRIBUTE_DX, ATTRIBUTE_DY,
                                          ATTRIBUTE_ROTATE};
    Span list = node_attribute(part->instance.node, names[kind]);
    size_t reach = kind == LIST_ROTATE ? part->end - MIN(part->first, part->end) : 0;
    if (span_is_blank(list) || !is_list(part, kind, list) ||
        !painter_spend(layout->painter, part->instance.node, reach / LIST_ITEMS_PER_ELEMENT)) {
        return;
    }
    double value = 0;
    for (size_t i = part->first; i < part->end; i++) {
        bool continues_character = (layout->text.items[i] & 0xc0) == 0x80;
        if (continues_character) {
            continue;
        }
        if (!take_list_value(part, kind, &list, &value) && kind != LIST_ROTATE) {
            return;
        }
        layout->letters.items[i].values[kind] = value;
        layout->letters.items[i].given |= (uint8_t)(1 << kind);
    }
}

bool gather_content(Layout *layout, const Instance *text) {
    layout->is_vertical = text->style->text.vertical;
    if (!gather_part(layout, add_part(layout, NULL, text)) || svg_failed(layout->painter->svg)) {
        return false;
    }
    if (ends_in_space(layout) && !keeps_spaces(ARRAY_LAST(&layout->letters).part)) {
        layout->letters.count = --layout->text.count;
    }
    for (size_t i = 0; i < layout->parts.count; i++) {
        Part *part = layout->parts.items[i];
        part->end = MIN(part->end, layout->text.count);
        const Node *node = part->instance.node;
        bool has_lists = !node_is(node, ELEMENT_TEXT_PATH) && !node_is(node, ELEMENT_A);
        for (int kind = 0; has_lists && kind < LIST_COUNT; kind++) {
            apply_list(layout, part, (ListKind)kind);
        }
    }
    return true;
}

bool resolve_look(const Layout *layout, Part *part) {
    if (!part->has_look) {
        part->has_look = text_look_for(layout->painter->svg, &part->instance, &part->look);
    }
    return part->has_look;
}

void layout_free(Layout *layout) {
    for (size_t i = 0; i < layout->parts.count; i++) {
        smalti_ruler_destroy(layout->parts.items[i]->ruler);
    }
    for (size_t i = 0; i < layout->paragraphs.count; i++) {
        smalti_paragraph_destroy(layout->paragraphs.items[i]);
    }
    ARRAY_FREE(&layout->parts);
    ARRAY_FREE(&layout->text);
    ARRAY_FREE(&layout->letters);
    ARRAY_FREE(&layout->paragraphs);
    ARRAY_FREE(&layout->placed);
    arena_free(&layout->arena);
}
