// The path of a textPath element.
#include "svg/input_limits.h"
#include "svg/outline.h"
#include "svg/text/layout.h"

// A path that has failed counts, so that its error comes out.
static bool has_segment(const smalti_path *path) {
    smalti_rect bounds;
    return smalti_path_status(path) != SMALTI_OK || smalti_path_bounds(path, NULL, &bounds);
}

// The shape counts with its own transform, and with none of those around it.
static bool outline_target(Painter *painter, const Part *part, Outline *outline,
                           smalti_transform *transform) {
    Node *target = part->instance.node->target;
    if (!target || role_of(target) != ROLE_SHAPE) {
        return false;
    }
    Instance shape = resource_instance(painter, &part->instance, target);
    outline_shape(outline, &shape);
    *transform = own_transform(&shape, rect_of_size(shape.viewport));
    return true;
}

static double start_offset(const Part *part, const Node *shape) {
    const Instance *instance = &part->instance;
    double whole = smalti_ruler_length(part->ruler);
    Length offset = PIXELS(0);
    if (!parse_length(node_attribute(instance->node, ATTRIBUTE_START_OFFSET),
                      instance->document->dpi, &offset)) {
        return 0;
    }
    Span text = shape ? node_attribute(shape, ATTRIBUTE_PATH_LENGTH) : span_of("");
    double stated = 0;
    bool is_scaled = offset.unit != UNIT_PERCENT && take_numbers(&text, &stated, 1) && stated > 0;
    return length_in_pixels(instance->document, instance->style, offset, whole) *
           (is_scaled ? whole / stated : 1);
}

void measure_text_path(Layout *layout, Part *part) {
    Painter *painter = layout->painter;
    const Node *node = part->instance.node;
    size_t scratch_used = painter->scratch_used;
    Outline outline = {.path = painter_scratch_path(painter)};
    smalti_transform transform = smalti_transform_identity();
    if (outline.path) {
        outline_path_data(&outline, node_attribute(node, ATTRIBUTE_PATH));
    }
    bool has_own = outline.path && has_segment(outline.path);
    if ((has_own || (outline.path && outline_target(painter, part, &outline, &transform))) &&
        painter_spend(painter, node, outline.path->points.count)) {
        smalti_error error;
        part->ruler = smalti_ruler_create(outline.path, &transform, &error);
        if (part->ruler) {
            part->start_offset = start_offset(part, has_own ? NULL : node->target);
            part->is_on_right_side = node_attribute_is(node, ATTRIBUTE_SIDE, "right");
        } else {
            report_text_failure(painter->svg, node, &error);
        }
    }
    painter->scratch_used = scratch_used;
}

bool frame_on_path(const Part *path, double along, smalti_transform *frame) {
    double distance = path->start_offset + along;
    if (!path->is_on_right_side) {
        return smalti_ruler_frame(path->ruler, distance, frame);
    }
    bool is_on =
        smalti_ruler_frame(path->ruler, smalti_ruler_length(path->ruler) - distance, frame);
    *frame = smalti_transform_multiply(*frame, smalti_transform_scaling(-1, -1));
    return is_on;
}
