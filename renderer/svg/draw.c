// Walks the rendered elements in painter's order.
#include "svg/effects.h"
#include "svg/html/box_style.h"
#include "svg/html/html.h"
#include "svg/omissions.h"
#include "svg/text/draw_text.h"
#include "svg/viewport.h"

static void draw_viewport(Painter *painter, const Instance *instance) {
    smalti_rect viewport = viewport_rect(instance);
    Instance inside = *instance;
    if (!enter_viewport(&inside, viewport)) {
        return;
    }
    bool is_clipped = instance->parent->node && !instance->style->overflows;
    if (is_clipped) {
        smalti_canvas_save(painter->canvas);
        painter_clip_rect(painter, instance, clipped_viewport(instance, viewport));
    }
    draw_children(painter, &inside);
    if (is_clipped) {
        smalti_canvas_restore(painter->canvas);
    }
}

// A use element whose target is still being drawn would contain itself, and shows nothing.
static void draw_container(Painter *painter, const Instance *instance) {
    if (painter_spend_as_before(painter, instance) ||
        !painter_enter(painter, instance->node, MARK_DRAWING)) {
        return;
    }
    size_t work = painter->work;
    size_t detours = painter->detours;
    if (role_of(instance->node) == ROLE_VIEWPORT) {
        draw_viewport(painter, instance);
    } else {
        draw_children(painter, instance);
    }
    painter_leave(painter, instance->node, MARK_DRAWING);
    painter_note_spending(painter, instance, work, detours);
    painter_excuse(painter, instance, work, node_is(instance->node, ELEMENT_USE));
}

static void draw_content(Painter *painter, const Instance *instance, double opacity,
                         void *context) {
    (void)context;
    Role role = role_of(instance->node);
    if (role == ROLE_GROUP || role == ROLE_VIEWPORT) {
        draw_container(painter, instance);
    } else if (role == ROLE_TEXT) {
        draw_text_element(painter, instance);
    } else if (role == ROLE_HTML) {
        draw_foreign_object(painter, instance);
    } else if (instance->style->visible) {
        (role == ROLE_SHAPE ? draw_shape : draw_image_element)(painter, instance, opacity);
    }
}

static void draw_sibling(Painter *painter, const Instance *parent, Node *node, HeldClip *held) {
    warn_if_left_out(painter->svg, node);
    size_t scratch_used = painter->scratch_used;
    Style style;
    Instance instance;
    if (open_instance(painter, parent, node, &style, &instance)) {
        draw_with_effects(painter, &instance, held, draw_content, NULL);
    }
    painter->scratch_used = scratch_used;
}

void draw_child(Painter *painter, const Instance *parent, Node *node) {
    HeldClip held = {0};
    draw_sibling(painter, parent, node, &held);
    release_clip(painter, &held);
}

// Gives NULL unless the parent is an ancestor of the one element that is being drawn.
static Node *child_toward_focus(const Painter *painter, const Instance *parent) {
    Node *child = parent->referenced ? NULL : painter->focus;
    while (child && child->parent != parent->node) {
        child = child->parent;
    }
    return child;
}

void draw_children(Painter *painter, const Instance *parent) {
    const Node *only = child_toward_focus(painter, parent);
    HeldClip held = {0};
    for (Node *child = first_rendered_child(painter, parent->node);
         child && !svg_failed(painter->svg); child = next_rendered_child(parent->node, child)) {
        if (!only || child == only) {
            draw_sibling(painter, parent, child, &held);
        }
    }
    release_clip(painter, &held);
}

static void draw_background(Painter *painter, const Instance *origin) {
    const Document *document = origin->document;
    Instance root = *origin;
    root.node = document->root;
    root.style = tree_style(painter->svg, document, root.node);
    BoxStyle box = compute_box_style(painter->svg, root.node, origin->style);
    smalti_paint paint = {.color = background_of(&root, &box)};
    if (paint.color.alpha > 0 && root.style->display != DISPLAY_NONE) {
        painter_place(painter, origin);
        smalti_canvas_fill_rect(painter->canvas, rect_of_size(document->size), &paint);
    }
}

// A document is an isolated group: nothing in it blends with what lies beneath it.
void draw_document(Painter *painter, const Document *document, smalti_transform transform) {
    Instance origin = document_instance(document, transform);
    if (document->blends) {
        smalti_canvas_begin_layer(painter->canvas, 1, NULL);
    }
    if (!painter->focus || document != &painter->svg->document) {
        draw_background(painter, &origin);
    }
    draw_child(painter, &origin, document->root);
    if (document->blends) {
        smalti_canvas_end_layer(painter->canvas);
    }
}
