// Where elements lie in the picture: their geometry and half their strokes, in pixels.
#include "base/elementary.h"
#include "svg/painter.h"
#include "svg/viewport.h"

typedef struct {
    const Node *node;
    smalti_rect bounds;
    bool exists;
} Extent;

typedef struct {
    Painter painter;
    ARRAY(Extent) named;
} Survey;

static Extent survey_child(Survey *survey, const Instance *parent, Node *node);

static smalti_rect with_stroke(const Instance *instance, smalti_rect bounds) {
    double width = stroke_width_of(instance);
    smalti_transform scale = instance->style->stroke_units == SMALTI_STROKE_PATH_UNITS
                                 ? instance->transform
                                 : smalti_transform_identity();
    smalti_point pen = {width * length_of(scale.a, scale.c), width * length_of(scale.b, scale.d)};
    return rect_grown(bounds, pen);
}

static Extent survey_leaf(Painter *painter, const Instance *leaf) {
    Extent extent = {.node = leaf->node};
    Role role = role_of(leaf->node);
    if (role == ROLE_SHAPE) {
        extent.exists = smalti_path_bounds(leaf->path, &leaf->transform, &extent.bounds);
    } else {
        extent.exists = instance_bounds(painter, leaf, &extent.bounds);
        extent.bounds = smalti_transform_rect(leaf->transform, extent.bounds);
    }
    if (role == ROLE_SHAPE || role == ROLE_TEXT) {
        extent.bounds = with_stroke(leaf, extent.bounds);
    }
    return extent;
}

static Extent survey_container(Survey *survey, const Instance *container) {
    Node *node = container->node;
    Extent extent = {.node = node};
    Instance inside = *container;
    if ((role_of(node) == ROLE_VIEWPORT && !enter_viewport(&inside, viewport_rect(container))) ||
        !painter_enter(&survey->painter, node, MARK_DRAWING)) {
        return extent;
    }
    size_t work = survey->painter.work;
    for (Node *child = first_rendered_child(&survey->painter, node); child;
         child = next_rendered_child(node, child)) {
        Extent more = survey_child(survey, &inside, child);
        if (more.exists) {
            extent.bounds = extent.exists ? rect_union(extent.bounds, more.bounds) : more.bounds;
            extent.exists = true;
        }
    }
    painter_leave(&survey->painter, node, MARK_DRAWING);
    painter_excuse(&survey->painter, container, work, node_is(node, ELEMENT_USE));
    return extent;
}

static Extent survey_child(Survey *survey, const Instance *parent, Node *node) {
    Painter *painter = &survey->painter;
    size_t scratch_used = painter->scratch_used;
    Extent extent = {.node = node};
    Style style;
    Instance instance;
    if (open_instance(painter, parent, node, &style, &instance)) {
        size_t place = survey->named.count;
        bool is_named = !instance.referenced &&
                        !span_is_empty(node_attribute(node, ATTRIBUTE_ID)) &&
                        svg_allocated(painter->svg, ARRAY_PUSH(&survey->named, extent));
        bool contains = role_of(node) == ROLE_GROUP || role_of(node) == ROLE_VIEWPORT;
        extent = contains ? survey_container(survey, &instance) : survey_leaf(painter, &instance);
        if (is_named) {
            survey->named.items[place] = extent;
        }
    }
    painter->scratch_used = scratch_used;
    return extent;
}

bool measure_elements(smalti_svg *svg, smalti_svg_element_function *function, void *context,
                      smalti_rect *whole) {
    Survey survey = {.painter = painter_for(svg, NULL)};
    Instance origin = document_instance(&svg->document, smalti_transform_identity());
    Extent root = survey_child(&survey, &origin, svg->document.root);
    for (size_t i = 0; i < survey.named.count && function && !svg_failed(svg); i++) {
        const Extent *extent = &survey.named.items[i];
        if (extent->exists) {
            function(context, node_attribute(extent->node, ATTRIBUTE_ID).at, extent->bounds);
        }
    }
    painter_free(&survey.painter);
    ARRAY_FREE(&survey.named);
    *whole = root.bounds;
    return root.exists;
}
