// Draws the boxes of a foreignObject.
#include "svg/html/boxes.h"
#include "svg/html/html.h"

static void draw_decoration(Painter *painter, const Element *element, smalti_rect frame) {
    const BoxStyle *style = &element->box_style;
    smalti_color background = background_of(&element->instance, style);
    double border = border_width_of(element);
    double radius = MAX(0, length_in_pixels(element->instance.document, &element->style,
                                            style->radius, frame.width));
    smalti_path *path = background.alpha > 0 || border > 0 ? painter_scratch_path(painter) : NULL;
    if (!path) {
        return;
    }
    painter_place(painter, &element->instance);
    smalti_canvas_set_fill_rule(painter->canvas, SMALTI_FILL_EVEN_ODD);
    smalti_path_round_rect(path, frame, radius);
    smalti_canvas_fill(painter->canvas, path, &(smalti_paint){.color = background});
    if (border > 0) {
        const Ink *ink =
            style->border_color.kind == INK_NONE ? &element->style.color : &style->border_color;
        smalti_path_round_rect(path, rect_inset(frame, (double[]){border, border, border, border}),
                               MAX(radius - border, 0));
        smalti_canvas_fill(painter->canvas, path,
                           &(smalti_paint){.color = ink_color(&element->style, ink)});
    }
    painter->scratch_used--;
}

static void draw_box(const Page *page, const Box *box, smalti_point outer_corner) {
    Painter *painter = page->painter;
    const Style *style = &box->element->style;
    smalti_point corner = {outer_corner.x + box->frame.x, outer_corner.y + box->frame.y};
    if (box->holds_text) {
        draw_lines(page, box, corner);
        return;
    }
    smalti_rect frame = {corner.x, corner.y, box->frame.width, box->frame.height};
    // The foreignObject's own opacity is applied with its other effects.
    bool fades = style->opacity < 1 && box->element->instance.node->is_html;
    if (fades) {
        smalti_canvas_begin_layer(painter->canvas, (float)style->opacity, NULL);
    } else {
        smalti_canvas_save(painter->canvas);
    }
    if (style->visible) {
        draw_decoration(painter, box->element, frame);
    }
    if (style->visible && style->display == DISPLAY_LIST_ITEM) {
        draw_list_marker(page, box, corner);
    }
    if (!style->overflows) {
        painter_clip_rect(painter, &box->element->instance, frame);
    }
    for (const Box *child = box->first_child; child && svg_may_go_on(painter->svg);
         child = child->next) {
        draw_box(page, child, corner);
    }
    (fades ? smalti_canvas_end_layer : smalti_canvas_restore)(painter->canvas);
}

void draw_foreign_object(Painter *painter, const Instance *object) {
    smalti_rect viewport = foreign_viewport(object);
    if (!rect_has_area(viewport)) {
        return;
    }
    html_is_supported(painter, object->node);
    Page page = {.painter = painter};
    Box *root = build_boxes(&page, object);
    if (root && painter->canvas) {
        place_boxes(&page, root, (smalti_point){viewport.width, viewport.height});
        draw_box(&page, root, (smalti_point){viewport.x, viewport.y});
    }
    page_free(&page);
}
