// Turns elements into boxes, and gathers the text between blocks.
#include <math.h>

#include "svg/html/boxes.h"
#include "svg/html/html.h"
#include "svg/input_limits.h"
#include "svg/omissions.h"
#include "svg/text/draw_text.h"

static const double medium_border = 3;

static void *allocate_zeroed(Page *page, size_t size) {
    void *memory = arena_allocate(&page->arena, size);
    svg_allocated(page->painter->svg, memory != NULL);
    return memory ? memset(memory, 0, size) : NULL;
}

static Box *add_box(Page *page, Box *parent, const Element *element) {
    Box *box = allocate_zeroed(page, sizeof *box);
    if (!box) {
        return NULL;
    }
    *box = (Box){element, .made_before = page->last_made};
    page->last_made = box;
    if (parent) {
        box->number = parent->last_child ? parent->last_child->number : 0;
        *(parent->last_child ? &parent->last_child->next : &parent->first_child) = box;
        parent->last_child = box;
    }
    return box;
}

static bool ends_with(const Box *box, char c) {
    return box->text.count > 0 && ARRAY_LAST(&box->text) == c;
}

static void drop_last_character(Box *box) {
    box->text.count--;
    size_t start = box->runs.count > 1 ? box->runs.items[box->runs.count - 2].end : 0;
    ARRAY_LAST(&box->runs).end--;
    box->runs.count -= ARRAY_LAST(&box->runs).end == start;
}

static void drop_last_space(Box *box) {
    if (ends_with(box, ' ') &&
        ARRAY_LAST(&box->runs).element->style.text.white_space < WHITE_SPACE_PRE) {
        drop_last_character(box);
    }
}

static Box *open_text(const Box *parent) {
    return parent->last_child && parent->last_child->holds_text ? parent->last_child : NULL;
}

static void add_character(Page *page, Box *parent, const Element *element, char c) {
    smalti_svg *svg = page->painter->svg;
    Box *box = open_text(parent);
    if (box && c == '\n') {
        drop_last_space(box);
    }
    box = box ? box : add_box(page, parent, parent->element);
    if (!box) {
        return;
    }
    box->holds_text = true;
    bool continues = box->runs.count > 0 && ARRAY_LAST(&box->runs).element == element;
    if (svg_allocated(svg, ARRAY_RESERVE(&box->runs, 1) && ARRAY_PUSH(&box->text, c))) {
        box->runs.count += !continues;
        ARRAY_LAST(&box->runs) = (Run){element, box->text.count};
    }
}

static void add_text(Page *page, Box *parent, const Element *element, const char *text) {
    Painter *painter = page->painter;
    WhiteSpace mode = element->style.text.white_space;
    size_t length = text && element->has_font ? strlen(text) : 0;
    if (!spend_on_text(painter, &element->instance, page->content_count, length) || length == 0) {
        return;
    }
    page->content_count += length;
    for (; *text && !svg_failed(painter->svg); text++) {
        const Box *box = open_text(parent);
        if (!is_space(*text) || mode >= WHITE_SPACE_PRE ||
            (*text == '\n' && mode == WHITE_SPACE_PRE_LINE)) {
            add_character(page, parent, element, *text);
        } else if (box && !ends_with(box, ' ') && !ends_with(box, '\n')) {
            add_character(page, parent, element, ' ');
        }
    }
}

static Element *make_element(Page *page, const Instance *parent, Node *node, const Style *style) {
    smalti_svg *svg = page->painter->svg;
    Element *element = allocate_zeroed(page, sizeof *element);
    if (!element) {
        return NULL;
    }
    element->style = *style;
    element->box_style = compute_box_style(svg, node, parent->style);
    element->instance = *parent;
    element->instance.node = node;
    element->instance.style = &element->style;
    element->instance.parent = parent;
    element->has_font =
        style->font_size.value > 0 && text_look_for(svg, &element->instance, &element->look);
    if (node->is_html && (element->box_style.floats || element->box_style.is_positioned ||
                          style->display == DISPLAY_OTHER || has_transform(style))) {
        svg_warn(svg, node->place,
                 "HTML is laid out without floats, positioning, grids and transforms");
    }
    warn_of_ignored_style(&element->instance);
    return element;
}

double border_width_of(const Element *element) {
    const BoxStyle *style = &element->box_style;
    Length width = style->border_width ? *style->border_width : PIXELS(medium_border);
    return style->has_border ? fmax(0, instance_pixels(&element->instance, width, AXIS_X)) : 0;
}

static void set_edges(Box *box) {
    const Element *element = box->element;
    for (int i = 0; i < EDGE_COUNT; i++) {
        box->margin[i] = instance_pixels(&element->instance, element->box_style.margin[i], AXIS_X);
        box->inset[i] =
            border_width_of(element) +
            fmax(0, instance_pixels(&element->instance, element->box_style.padding[i], AXIS_X));
    }
}

// With nothing between them, a block's margin and its child's are one margin.
static void collapse_margin(Box *box, Box *child, Edge edge) {
    Display display = box->element->style.display;
    if (child && box->inset[edge] == 0 &&
        (display == DISPLAY_BLOCK || display == DISPLAY_LIST_ITEM) &&
        child->element->style.display != DISPLAY_INLINE_BLOCK) {
        box->margin[edge] = fmax(box->margin[edge], child->margin[edge]);
        child->margin[edge] = 0;
    }
}

// A line feed at the very end starts no line, and one alone leaves an empty line.
static void finish_text(Box *parent) {
    for (Box *box = parent->first_child; box; box = box->next) {
        drop_last_space(box);
        if (ends_with(box, '\n')) {
            drop_last_character(box);
        }
    }
}

static void add_content(Page *page, Box *parent, const Element *element);

static void add_block(Page *page, Box *parent, const Element *element) {
    Box *box = add_box(page, parent, element);
    if (box) {
        box->number += element->style.display == DISPLAY_LIST_ITEM;
        set_edges(box);
        add_content(page, box, element);
        finish_text(box);
        collapse_margin(box, box->first_child, EDGE_TOP);
        collapse_margin(box, box->last_child, EDGE_BOTTOM);
    }
}

static bool is_blank(const char *text) {
    return !text || span_is_blank(span_of(text));
}

// An inline block with other content on its line is laid out as part of that line.
static bool is_block(const Box *parent, const Element *element) {
    const Node *node = element->instance.node;
    Display display = element->style.display;
    return parent->element->style.display == DISPLAY_FLEX || display > DISPLAY_INLINE_BLOCK ||
           (display == DISPLAY_INLINE_BLOCK && !open_text(parent) && !node->next &&
            is_blank(node->tail));
}

static void add_inline(Page *page, Box *parent, const Element *outer, Element *element) {
    static const double rises[] = {[VERTICAL_SUB] = -0.2, [VERTICAL_SUPER] = 1.0 / 3};
    double rise = rises[element->box_style.vertical_align];
    element->rise =
        outer->rise + (rise != 0 ? rise * outer->style.font_size.value + copysign(1, rise) : 0);
    if (element->has_font) {
        element->shade = background_of(&element->instance, &element->box_style);
    }
    element->shading = element->shade.alpha > 0 ? element : outer->shading;
    add_content(page, parent, element);
}

static void add_child(Page *page, Box *parent, const Element *outer, Node *node) {
    Painter *painter = page->painter;
    Style style;
    compute_style(outer->instance.document, node, &outer->style, &style);
    Element *element =
        painter_spend(painter, node, style_weight(&style)) && style.display != DISPLAY_NONE
            ? make_element(page, &outer->instance, node, &style)
            : NULL;
    if (!element || !painter_enter(painter, node, MARK_DRAWING)) {
        return;
    }
    if (has_tag(painter->svg, node, "br")) {
        if (element->has_font) {
            add_character(page, parent, element, '\n');
        }
    } else if (is_block(parent, element)) {
        add_block(page, parent, element);
    } else {
        add_inline(page, parent, outer, element);
    }
    painter_leave(painter, node, MARK_DRAWING);
}

static void add_content(Page *page, Box *parent, const Element *element) {
    const Node *node = element->instance.node;
    add_text(page, parent, element, node->text);
    for (Node *child = node->first_child;
         child && painter_spend(page->painter, child, child->weight); child = child->next) {
        if (child->is_html) {
            page->content_count += TEXT_BYTES_PER_SPAN;
            add_child(page, parent, element, child);
        }
        add_text(page, parent, element, child->tail);
    }
}

Box *build_boxes(Page *page, const Instance *object) {
    Element *element = make_element(page, object->parent, object->node, object->style);
    Box *root = element ? add_box(page, NULL, element) : NULL;
    if (root) {
        smalti_rect viewport = foreign_viewport(object);
        element->instance.transform = object->transform;
        element->instance.viewport = (smalti_point){viewport.width, viewport.height};
        element->style.display = DISPLAY_BLOCK;
        add_content(page, root, element);
        finish_text(root);
    }
    return svg_failed(page->painter->svg) ? NULL : root;
}

void page_free(Page *page) {
    for (Box *box = page->last_made; box; box = box->made_before) {
        smalti_paragraph_destroy(box->paragraph);
        ARRAY_FREE(&box->text);
        ARRAY_FREE(&box->runs);
    }
    arena_free(&page->arena);
}
