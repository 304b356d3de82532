// What primitives read: named results, the standard inputs, and the content of feImage.
#include "svg/brush.h"
#include "svg/filter/builder.h"

// The nearest ancestor that starts a background, or NULL. None lies outside a mask or the like.
static const Instance *background_root(const Instance *user) {
    const Instance *ancestor = user->parent;
    for (; ancestor && ancestor->node && role_of(ancestor->node) != ROLE_NONE;
         ancestor = ancestor->parent) {
        if (ancestor->style->filter.background.is_new || ancestor->style->isolated) {
            return ancestor;
        }
    }
    return NULL;
}

// They are cut off from the root, so their own backgrounds are empty. Otherwise each element that
// reads its background would double the work.
static void draw_earlier_siblings(Painter *painter, const Instance *instance) {
    Style style = *instance->parent->style;
    style.filter.background.is_new = false;
    style.isolated = false;
    Instance parent = *instance->parent;
    parent.style = &style;
    parent.parent = NULL;
    parent.referenced = true;
    for (Node *child = first_rendered_child(painter, parent.node);
         child && child != instance->node && !svg_failed(painter->svg);
         child = next_rendered_child(parent.node, child)) {
        draw_child(painter, &parent, child);
    }
}

static void draw_background(Builder *builder, const void *subject) {
    const Instance *root = subject;
    if (root->style->filter.background.limit) {
        painter_clip_rect(builder->painter, root, *root->style->filter.background.limit);
    }
    for (const Instance *outer = root; outer != builder->user;) {
        const Instance *inner = builder->user;
        size_t steps = 0;
        for (; inner->parent != outer; steps++) {
            inner = inner->parent;
        }
        painter_spend(builder->painter, inner->node, steps / 16);
        draw_earlier_siblings(builder->painter, inner);
        outer = inner;
    }
}

static void read_background(Builder *builder, smalti_primitive *primitive) {
    const Instance *root = background_root(builder->user);
    smalti_transform *to_user = builder_allocate(builder, sizeof *to_user);
    if (root && to_user && smalti_transform_invert(builder->user->transform, to_user)) {
        record_image(builder, draw_background, root, primitive);
    }
    if (primitive->kind == SMALTI_PRIMITIVE_IMAGE) {
        primitive->image.transform = to_user;
    }
}

static void draw_ink(Builder *builder, const void *ink) {
    Brush brush;
    if (make_brush(builder->painter, builder->user, ink, 1, &brush)) {
        smalti_canvas_fill_rect(builder->painter->canvas, builder->region, &brush.paint);
    }
}

static int32_t made_input(Builder *builder, MadeInput which) {
    if (builder->made_inputs[which] != 0) {
        return builder->made_inputs[which];
    }
    const Style *style = builder->user->style;
    smalti_primitive primitive = TRANSPARENT_PRIMITIVE;
    if (which == MADE_BACKGROUND_ALPHA) {
        primitive = (smalti_primitive){.kind = SMALTI_PRIMITIVE_COLOR_MATRIX,
                                       .input = made_input(builder, MADE_BACKGROUND),
                                       .color_matrix[18] = 1};
    } else if (which == MADE_BACKGROUND) {
        read_background(builder, &primitive);
    } else {
        record_image(builder, draw_ink, which == MADE_FILL ? &style->fill : &style->stroke,
                     &primitive);
    }
    return builder->made_inputs[which] = builder_add(builder, &primitive);
}

// A name that no earlier primitive has counts as no name.
static int32_t find_input(Builder *builder, Span name) {
    static const char *const made_names[MADE_COUNT] = {"BackgroundImage", "BackgroundAlpha",
                                                       "FillPaint", "StrokePaint"};
    if (spans_equal(name, span_of("SourceGraphic"))) {
        return SMALTI_INPUT_SOURCE;
    }
    if (spans_equal(name, span_of("SourceAlpha"))) {
        return SMALTI_INPUT_SOURCE_ALPHA;
    }
    for (MadeInput which = 0; which < MADE_COUNT; which++) {
        if (spans_equal(name, span_of(made_names[which]))) {
            return made_input(builder, which);
        }
    }
    painter_spend(builder->painter, builder->user->node, builder->results.count / 64);
    for (size_t i = builder->results.count; i-- > 0;) {
        if (spans_equal(name, builder->results.items[i].name)) {
            return builder->results.items[i].number;
        }
    }
    return builder->previous;
}

int32_t read_input(Builder *builder, const Node *node, AttributeName name) {
    int32_t input = find_input(builder, span_trim(node_attribute(node, name)));
    const smalti_rect *subregion =
        input > 0 ? builder->primitives.items[input - 1].subregion : NULL;
    smalti_rect region = subregion ? *subregion : builder->region;
    builder->input_regions =
        builder->input_count++ > 0 ? rect_union(builder->input_regions, region) : region;
    return input;
}

static void draw_target(Builder *builder, const void *subject) {
    const Instance *element = subject;
    Node *target = element->node->target;
    Instance parent = *element;
    if (target->parent) {
        parent.style = tree_style(builder->painter->svg, element->document, target->parent);
    }
    draw_child(builder->painter, &parent, target);
}

// Draws it as an image element that fills its viewport.
static void draw_picture(Builder *builder, const void *subject) {
    static const AttributeName kept[] = {ATTRIBUTE_HREF, ATTRIBUTE_XLINK_HREF,
                                         ATTRIBUTE_PRESERVE_ASPECT_RATIO};
    Instance image = *(const Instance *)subject;
    Node *node = image.node;
    Attribute attributes[2 + COUNT_OF(kept)] = {{ATTRIBUTE_WIDTH, 4, "100%"},
                                                {ATTRIBUTE_HEIGHT, 4, "100%"}};
    Node stand_in = *node;
    stand_in.attributes = attributes;
    stand_in.attribute_count = 2;
    for (size_t i = 0; i < COUNT_OF(kept); i++) {
        if (node_has(node, kept[i])) {
            attributes[stand_in.attribute_count++] = *find_attribute(node, kept[i]);
        }
    }
    image.node = &stand_in;
    draw_image_element(builder->painter, &image, 1);
    node->prepared = stand_in.prepared;
}

void read_image(Builder *builder, const Instance *element, smalti_primitive *primitive) {
    Node *node = element->node;
    smalti_rect subregion = *primitive->subregion;
    bool is_link = span_peek(node_href(node)) == '#';
    if (is_link && !node->target) {
        svg_warn(builder->painter->svg, node->place,
                 "an feImage names no element, so its result is transparent");
        return;
    }
    if (!painter_enter(builder->painter, node, MARK_DRAWING)) {
        return;
    }
    Instance content = *element;
    content.transform = smalti_transform_translation(subregion.x, subregion.y);
    if (!is_link) {
        content.viewport = (smalti_point){subregion.width, subregion.height};
    }
    record_image(builder, is_link ? draw_target : draw_picture, &content, primitive);
    painter_leave(builder->painter, node, MARK_DRAWING);
}
