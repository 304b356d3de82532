// Block and flex layout. Widths go down the tree, and heights come back up.
#include <math.h>

#include "svg/html/boxes.h"

// Nothing is known of a length, or it is `auto`.
#define UNKNOWN (-1.0)

static double both_edges(const double edges[EDGE_COUNT], Axis axis) {
    return axis == AXIS_X ? edges[EDGE_LEFT] + edges[EDGE_RIGHT]
                          : edges[EDGE_TOP] + edges[EDGE_BOTTOM];
}

// As a size of the content. `whole` is what a percentage refers to.
static double content_size(const Box *box, const Length *length, Axis axis, double whole) {
    const Element *element = box->element;
    if (!length || box->holds_text || (has_percentage(*length) && whole < 0)) {
        return UNKNOWN;
    }
    double size = length_in_pixels(element->instance.document, &element->style, *length, whole);
    return fmax(0, size - (element->box_style.sizes_border_box ? both_edges(box->inset, axis) : 0));
}

static double stated_size(const Box *box, Axis axis, double whole) {
    const Element *element = box->element;
    const Span *text = element->style.geometry[axis == AXIS_X ? GEOMETRY_WIDTH : GEOMETRY_HEIGHT];
    Length length;
    bool is_stated =
        text && !box->holds_text && parse_length(*text, element->instance.document->dpi, &length);
    return content_size(box, is_stated ? &length : NULL, axis, whole);
}

// The stated size or else the natural one, within the least and the most.
static double used_size(const Box *box, Axis axis, double whole, double natural) {
    const BoxStyle *style = &box->element->box_style;
    double stated = stated_size(box, axis, whole);
    double most =
        content_size(box, axis == AXIS_X ? style->max_width : style->max_height, axis, whole);
    double least =
        content_size(box, axis == AXIS_X ? style->min_width : style->min_height, axis, whole);
    double size = stated >= 0 ? stated : fmax(natural, 0);
    return fmax(most >= 0 ? fmin(size, most) : size, least);
}

static double edges_across(const Box *box) {
    return both_edges(box->margin, AXIS_X) + both_edges(box->inset, AXIS_X);
}

static double outer_height(const Box *box) {
    return box->frame.height + both_edges(box->margin, AXIS_Y);
}

static bool is_flex(const Box *box) {
    return box->element->style.display == DISPLAY_FLEX;
}

static bool is_row(const Box *box) {
    return is_flex(box) && !box->element->box_style.is_column;
}

static void measure_box(Page *page, Box *box) {
    if (box->holds_text) {
        measure_lines(page, box);
    }
    for (Box *child = box->first_child; child && svg_may_go_on(page->painter->svg);
         child = child->next) {
        measure_box(page, child);
        double narrowest =
            used_size(child, AXIS_X, UNKNOWN, child->narrowest) + edges_across(child);
        double widest = used_size(child, AXIS_X, UNKNOWN, child->widest) + edges_across(child);
        box->narrowest = is_row(box) ? box->narrowest + narrowest : fmax(box->narrowest, narrowest);
        box->widest = is_row(box) ? box->widest + widest : fmax(box->widest, widest);
    }
}

static void place_content(Page *page, Box *box, double width, double outer_room);

// `room` is the size of the parent's content.
static void size_child(Page *page, Box *child, smalti_point room, double available, bool shrinks) {
    double width = available - edges_across(child);
    width = shrinks ? fmax(child->narrowest, fmin(child->widest, width)) : width;
    place_content(page, child, used_size(child, AXIS_X, room.x, width), room.y);
}

static double cross_share(const Box *flex) {
    uint8_t alignment = flex->element->box_style.align_items;
    return alignment == ITEMS_STRETCH ? 0 : (alignment - 1) / 2.0;
}

static double stack_children(Page *page, Box *box, smalti_point room) {
    double y = 0;
    double pending_margin = 0;
    for (Box *child = box->first_child; child; child = child->next) {
        Display display = child->holds_text ? DISPLAY_BLOCK : child->element->style.display;
        bool is_aligned = is_flex(box) && box->element->box_style.align_items != ITEMS_STRETCH;
        // The only cell of a table fills it.
        bool fills = display == DISPLAY_TABLE_CELL && box->element->style.display == DISPLAY_TABLE;
        child->least_height = fills ? room.y - both_edges(child->inset, AXIS_Y) : 0;
        size_child(page, child, room, room.x,
                   is_aligned || display == DISPLAY_INLINE_BLOCK || display == DISPLAY_TABLE ||
                       (display == DISPLAY_TABLE_CELL && !fills));
        double spare = room.x - child->frame.width - both_edges(child->margin, AXIS_X);
        double shift =
            display == DISPLAY_INLINE_BLOCK ? share_on_left(box->element) * fmax(spare, 0) : 0;
        double margin = child->margin[EDGE_TOP];
        y += is_flex(box) || margin < 0 ? pending_margin + margin : fmax(pending_margin, margin);
        child->frame.x = child->margin[EDGE_LEFT] + (is_aligned ? cross_share(box) * spare : shift);
        child->frame.y = y;
        y += child->frame.height;
        pending_margin = child->margin[EDGE_BOTTOM];
    }
    return y + pending_margin;
}

// Items that do not fit give up room in proportion to how much they can.
static double line_up_children(Page *page, Box *box, smalti_point room) {
    double slack = box->widest - box->narrowest;
    double ease = slack > 0 ? clamp_to_unit((room.x - box->narrowest) / slack) : 1;
    double x = 0;
    double height = 0;
    for (Box *child = box->first_child; child; child = child->next) {
        double width = child->narrowest + ease * (child->widest - child->narrowest);
        size_child(page, child, room, width + edges_across(child), true);
        child->frame.x = x + child->margin[EDGE_LEFT];
        x = child->frame.x + child->frame.width + child->margin[EDGE_RIGHT];
        height = fmax(height, outer_height(child));
    }
    for (Box *child = box->first_child; child; child = child->next) {
        child->frame.x += box->element->box_style.justify / 2.0 * (room.x - x);
    }
    return height;
}

static double distance_down(const Box *box, const Box *child, double height, double spare) {
    const BoxStyle *style = &box->element->box_style;
    if (is_row(box)) {
        return child->margin[EDGE_TOP] + cross_share(box) * (height - outer_height(child));
    }
    if (box->element->style.display == DISPLAY_TABLE_CELL && style->vertical_align <= PLACE_END) {
        return style->vertical_align / 2.0 * fmax(spare, 0);
    }
    return is_flex(box) ? style->justify / 2.0 * spare : 0;
}

static void place_content(Page *page, Box *box, double width, double outer_room) {
    if (!svg_may_go_on(page->painter->svg)) {
        return;
    }
    box->frame.width = width + both_edges(box->inset, AXIS_X);
    if (box->holds_text) {
        box->frame.height = wrap_lines(page, box);
        return;
    }
    smalti_point room = {width, stated_size(box, AXIS_Y, outer_room)};
    double natural = (is_row(box) ? line_up_children : stack_children)(page, box, room);
    double height = used_size(box, AXIS_Y, outer_room, fmax(natural, box->least_height));
    box->frame.height = height + both_edges(box->inset, AXIS_Y);
    for (Box *child = box->first_child; child; child = child->next) {
        child->frame.x += box->inset[EDGE_LEFT];
        child->frame.y +=
            box->inset[EDGE_TOP] + distance_down(box, child, height, height - natural);
    }
}

void place_boxes(Page *page, Box *root, smalti_point size) {
    measure_box(page, root);
    root->frame = rect_of_size(size);
    stack_children(page, root, size);
}
