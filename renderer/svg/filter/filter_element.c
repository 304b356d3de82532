// The filter element: its region, and the subregions and names of its primitives.
#include "svg/filter/builder.h"
#include "svg/template.h"

static void read_side(const Builder *builder, const Instance *element, AttributeName name,
                      Axis axis, double origin, double *side) {
    double length = 0;
    if (find_length(element, name, axis, &length)) {
        *side = origin + length * (axis == AXIS_X ? builder->units.a : builder->units.d);
    }
}

static const smalti_rect *read_subregion(Builder *builder, const Instance *element) {
    smalti_rect *rect = builder_allocate(builder, sizeof *rect);
    if (!rect) {
        return NULL;
    }
    bool follows_inputs = builder->input_count > 0 && !node_is(element->node, ELEMENT_FE_TILE);
    *rect = follows_inputs ? builder->input_regions : builder->region;
    Instance frame = *element;
    frame.viewport = builder->has_box_units ? (smalti_point){1, 1} : builder->user->viewport;
    read_side(builder, &frame, ATTRIBUTE_X, AXIS_X, builder->units.e, &rect->x);
    read_side(builder, &frame, ATTRIBUTE_Y, AXIS_Y, builder->units.f, &rect->y);
    read_side(builder, &frame, ATTRIBUTE_WIDTH, AXIS_X, 0, &rect->width);
    read_side(builder, &frame, ATTRIBUTE_HEIGHT, AXIS_Y, 0, &rect->height);
    rect->width = MAX(rect->width, 0);
    rect->height = MAX(rect->height, 0);
    return rect;
}

static void add_element(Builder *builder, Node *node) {
    Instance element = resource_instance(builder->painter, builder->user, node);
    smalti_primitive primitive = TRANSPARENT_PRIMITIVE;
    builder->input_count = 0;
    read_primitive(builder, &element, &primitive);
    primitive.space = element.style->inherited_filter.color_space;
    primitive.subregion = read_subregion(builder, &element);
    if (primitive.subregion && node_is(node, ELEMENT_FE_IMAGE)) {
        read_image(builder, &element, &primitive);
    }
    builder->previous = builder_add(builder, &primitive);
    NamedResult result = {span_trim(node_attribute(node, ATTRIBUTE_RESULT)), builder->previous};
    if (!span_is_empty(result.name)) {
        svg_allocated(builder->painter->svg, ARRAY_PUSH(&builder->results, result));
    }
}

static bool read_frame(Builder *builder, Node *filter, const Server *template) {
    Painter *painter = builder->painter;
    Node merged = template->merged;
    Instance frame = resource_instance(painter, builder->user, filter);
    frame.node = &merged;
    RectLengths defaults = {PERCENT(-10), PERCENT(-10), PERCENT(120), PERCENT(120)};
    builder->has_box_units = has_box_units(&merged, ATTRIBUTE_PRIMITIVE_UNITS, false);
    builder->units = smalti_transform_identity();
    double side = 0;
    bool is_negative = (find_length(&frame, ATTRIBUTE_WIDTH, AXIS_X, &side) && side < 0) ||
                       (find_length(&frame, ATTRIBUTE_HEIGHT, AXIS_Y, &side) && side < 0);
    return !is_negative &&
           resource_region(painter, builder->user, &frame,
                           has_box_units(&merged, ATTRIBUTE_FILTER_UNITS, true), defaults,
                           &builder->region) &&
           rect_has_area(builder->region) &&
           (!builder->has_box_units || box_transform(painter, builder->user, &builder->units));
}

void build_filter_element(Builder *builder, Node *filter) {
    smalti_svg *svg = builder->painter->svg;
    const Server *template = prepare_server(svg, filter);
    if (!template || !template->content ||
        !painter_spend(builder->painter, filter, template->merged.weight) ||
        !read_frame(builder, filter, template)) {
        builder->region = (smalti_rect){0};
        return;
    }
    builder->previous = SMALTI_INPUT_SOURCE;
    for (Node *child = template->content->first_child;
         child && painter_spend(builder->painter, filter, 1); child = child->next) {
        if (is_primitive(child)) {
            add_element(builder, child);
        }
    }
}
