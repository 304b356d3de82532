// The marker element.
#include "base/elementary.h"
#include "svg/input_limits.h"
#include "svg/outline.h"
#include "svg/painter.h"
#include "svg/viewport.h"

// What is the same at every vertex.
typedef struct {
    Instance content;
    smalti_rect viewport;
    smalti_transform view;  // From the content to the viewport.
    smalti_transform shift; // From the viewport to the vertex, before it is turned.
    bool follows_path;
    double angle;
} MarkerLayout;

bool has_markers(const Instance *shape) {
    Node *const *markers = shape->style->markers;
    return markers[MARKER_START] || markers[MARKER_MID] || markers[MARKER_END];
}

static void read_orientation(const Node *node, MarkerPosition position, MarkerLayout *layout) {
    bool reverses = node_attribute_is(node, ATTRIBUTE_ORIENT, "auto-start-reverse");
    layout->follows_path = reverses || node_attribute_is(node, ATTRIBUTE_ORIENT, "auto");
    Span text = node_attribute(node, ATTRIBUTE_ORIENT);
    if (!take_angle(&text, &layout->angle) || !span_is_blank(text)) {
        layout->angle = reverses && position == MARKER_START ? PI : 0;
    }
}

static bool lay_out(Painter *painter, const Instance *shape, MarkerPosition position,
                    MarkerLayout *layout) {
    Node *node = shape->style->markers[position];
    Instance *content = &layout->content;
    *content = resource_instance(painter, shape, node);
    content->context = shape;
    layout->viewport = rect_of_size(
        (smalti_point){length_or(content, ATTRIBUTE_MARKER_WIDTH, AXIS_X, PIXELS(3)),
                       length_or(content, ATTRIBUTE_MARKER_HEIGHT, AXIS_Y, PIXELS(3))});
    smalti_point size;
    layout->view = view_transform(node, layout->viewport, &size);
    smalti_point anchor = smalti_transform_point(
        layout->view, attribute_point(content, ATTRIBUTE_REF_X, ATTRIBUTE_REF_Y));
    double scale = node_attribute_is(node, ATTRIBUTE_MARKER_UNITS, "userSpaceOnUse")
                       ? 1
                       : instance_pixels(shape, shape->style->stroke_width, AXIS_DIAGONAL);
    layout->shift = (smalti_transform){scale, 0, 0, scale, -anchor.x * scale, -anchor.y * scale};
    read_orientation(node, position, layout);
    return rect_has_area(layout->viewport);
}

static void draw_marker(Painter *painter, const MarkerLayout *layout, const Vertex *vertex) {
    smalti_transform turn = smalti_transform_rotation(
        layout->angle + (layout->follows_path ? vertex_angle(vertex) : 0));
    turn.e = vertex->point.x;
    turn.f = vertex->point.y;
    Instance content = layout->content;
    if (!transform_instance(&content, smalti_transform_multiply(turn, layout->shift))) {
        return;
    }
    smalti_canvas_save(painter->canvas);
    if (!content.style->overflows) {
        painter_clip_rect(painter, &content, layout->viewport);
    }
    if (transform_instance(&content, layout->view)) {
        draw_children(painter, &content);
    }
    smalti_canvas_restore(painter->canvas);
}

static void draw_run(Painter *painter, const Instance *shape, MarkerPosition position,
                     const Vertex *first, const Vertex *end) {
    Node *node = shape->style->markers[position];
    MarkerLayout layout;
    if (!node_is(node, ELEMENT_MARKER) || !lay_out(painter, shape, position, &layout) ||
        !painter_enter(painter, node, MARK_DRAWING)) {
        return;
    }
    bool is_spelled_out = !shape->style->geometry[GEOMETRY_D];
    for (const Vertex *vertex = first; vertex < end && !svg_failed(painter->svg); vertex++) {
        size_t work = painter->work;
        painter_spend(painter, shape->node, 1);
        draw_marker(painter, &layout, vertex);
        painter_excuse(painter, shape, work, is_spelled_out);
    }
    painter_leave(painter, node, MARK_DRAWING);
}

// A context paint measures the shape for each marker, and needs only the corners of its box.
static void shorten_to_diagonal(Painter *painter, Instance *shape) {
    smalti_rect box;
    bool has_server = shape->style->fill.server || shape->style->stroke.server;
    smalti_path *diagonal =
        has_server && instance_bounds(painter, shape, &box) ? painter_scratch_path(painter) : NULL;
    if (diagonal) {
        smalti_path_move_to(diagonal, box.x, box.y);
        smalti_path_line_to(diagonal, box.x + box.width, box.y + box.height);
        shape->path = diagonal;
    }
}

void draw_markers(Painter *painter, const Instance *shape) {
    Instance context = *shape;
    shorten_to_diagonal(painter, &context);
    Outline outline = {0};
    outline_shape(&outline, shape);
    painter_spend(painter, shape->node,
                  painter_may_excuse(painter, shape) ? 0 : outline.vertices.count);
    if (svg_allocated(painter->svg, !outline.out_of_memory) && outline.vertices.count > 0) {
        const Vertex *first = outline.vertices.items;
        const Vertex *last = &ARRAY_LAST(&outline.vertices);
        draw_run(painter, &context, MARKER_START, first, first + 1);
        draw_run(painter, &context, MARKER_MID, first + 1, last);
        draw_run(painter, &context, MARKER_END, last, last + 1);
    }
    ARRAY_FREE(&outline.vertices);
}
