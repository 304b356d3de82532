// Object bounding boxes, and the coordinate systems that are made from them.
#include "path/path_data.h"
#include "svg/html/html.h"
#include "svg/input_limits.h"
#include "svg/text/draw_text.h"
#include "svg/viewport.h"

// The bounds of a group, with what its lengths depended on. Without this, groups nested in groups
// would be measured once for each level.
typedef struct {
    smalti_point viewport;
    double font_size;
    smalti_rect bounds;
    bool has_bounds;
} Measurement;

bool child_bounds(Painter *painter, const Instance *parent, Node *child, smalti_rect *bounds) {
    size_t scratch_used = painter->scratch_used;
    Style style;
    Instance instance;
    bool found = open_instance(painter, parent, child, &style, &instance) &&
                 instance_bounds(painter, &instance, bounds);
    if (found) {
        *bounds = smalti_transform_rect(instance.transform, *bounds);
    }
    painter->scratch_used = scratch_used;
    return found;
}

static bool content_bounds(Painter *painter, const Instance *instance, smalti_rect *bounds) {
    Node *node = instance->node;
    Instance local = *instance;
    local.transform = smalti_transform_identity();
    if ((role_of(node) == ROLE_VIEWPORT && !enter_viewport(&local, viewport_rect(instance))) ||
        !painter_enter(painter, node, MARK_MEASURING)) {
        return false;
    }
    bool found = false;
    for (Node *child = first_rendered_child(painter, node); child;
         child = next_rendered_child(node, child)) {
        smalti_rect more;
        if (child_bounds(painter, &local, child, &more)) {
            *bounds = found ? rect_union(*bounds, more) : more;
            found = true;
        }
    }
    painter_leave(painter, node, MARK_MEASURING);
    return found;
}

static bool still_holds(const Measurement *measurement, const Instance *group) {
    return measurement->viewport.x == group->viewport.x &&
           measurement->viewport.y == group->viewport.y &&
           measurement->font_size == group->style->font_size.value;
}

static bool group_bounds(Painter *painter, const Instance *group, smalti_rect *bounds) {
    Node *node = group->node;
    if (!node->prepared || !still_holds(node->prepared, group)) {
        Measurement fresh = {group->viewport, .font_size = group->style->font_size.value};
        fresh.has_bounds = content_bounds(painter, group, &fresh.bounds);
        Measurement *kept =
            node->prepared ? node->prepared : svg_allocate(painter->svg, sizeof *kept);
        if (svg_failed(painter->svg)) {
            return false;
        }
        *kept = fresh;
        node->prepared = kept;
    }
    const Measurement *measurement = node->prepared;
    *bounds = measurement->bounds;
    return measurement->has_bounds;
}

bool instance_bounds(Painter *painter, const Instance *instance, smalti_rect *bounds) {
    switch (role_of(instance->node)) {
    case ROLE_SHAPE:
        return painter_spend(painter, instance->node,
                             instance->path->points.count / BOXED_POINTS_PER_ELEMENT) &&
               smalti_path_bounds(instance->path, NULL, bounds);
    case ROLE_IMAGE:
        return image_bounds(painter, instance, bounds);
    case ROLE_TEXT:
        return text_bounds(painter, instance, bounds);
    case ROLE_HTML:
        *bounds = foreign_viewport(instance);
        return true;
    case ROLE_GROUP:
    case ROLE_VIEWPORT:
        return node_is(instance->node, ELEMENT_G) ? group_bounds(painter, instance, bounds)
                                                  : content_bounds(painter, instance, bounds);
    default:
        return false;
    }
}

smalti_rect reference_box(Painter *painter, const Instance *instance, ReferenceBox kind) {
    if (kind == BOX_VIEW) {
        return rect_of_size(instance->viewport);
    }
    smalti_rect box = {0};
    instance_bounds(painter, instance, &box);
    double width = kind == BOX_STROKE && instance->path ? stroke_width_of(instance) : 0;
    return rect_grown(box, (smalti_point){width, width});
}

bool box_transform(Painter *painter, const Instance *instance, smalti_transform *transform) {
    smalti_rect box = reference_box(painter, instance, BOX_FILL);
    *transform = (smalti_transform){box.width, 0, 0, box.height, box.x, box.y};
    return is_invertible(*transform);
}

bool resource_region(Painter *painter, const Instance *user, const Instance *resource,
                     bool box_units, RectLengths defaults, smalti_rect *region) {
    Instance frame = *resource;
    frame.viewport = box_units ? (smalti_point){1, 1} : user->viewport;
    *region = attribute_rect(&frame, defaults);
    if (box_units) {
        smalti_transform to_box;
        if (!box_transform(painter, user, &to_box)) {
            return false;
        }
        *region = smalti_transform_rect(to_box, *region);
    }
    return true;
}
