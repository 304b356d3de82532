// Fills and strokes a shape.
#include <float.h>
#include <math.h>

#include "path/path_data.h"
#include "svg/brush.h"
#include "svg/input_limits.h"

static bool is_painted(const Ink *ink) {
    return ink->server || ink->kind != INK_NONE;
}

static bool has_fill(const Instance *shape) {
    return is_painted(&shape->style->fill) && !node_is(shape->node, ELEMENT_LINE);
}

double stroke_width_of(const Instance *shape) {
    const Style *style = shape->style;
    return is_painted(&style->stroke)
               ? fmax(0, instance_pixels(shape, style->stroke_width, AXIS_DIAGONAL))
               : 0;
}

bool shape_draws_once(const Instance *shape) {
    return shape->clipping ||
           (!has_markers(shape) && !(has_fill(shape) && stroke_width_of(shape) > 0));
}

static void fill_path(const Painter *painter, const Instance *shape, smalti_fill_rule rule,
                      const smalti_paint *paint) {
    painter_place(painter, shape);
    smalti_canvas_set_fill_rule(painter->canvas, rule);
    smalti_canvas_fill(painter->canvas, shape->path, paint);
}

static void draw_fill(Painter *painter, const Instance *shape, double opacity) {
    const Style *style = shape->style;
    opacity *= style->fill_opacity;
    Brush brush;
    if (has_fill(shape) && opacity > 0 &&
        make_brush(painter, shape, &style->fill, opacity, &brush)) {
        fill_path(painter, shape, style->fill_rule, &brush.paint);
    }
}

// Dashes are given in the units in which the path is as long as its pathLength says.
static double dash_scale(Painter *painter, const Instance *shape) {
    Span text = node_attribute(shape->node, ATTRIBUTE_PATH_LENGTH);
    double stated = 0;
    if (role_of(shape->node) != ROLE_SHAPE || take_numbers(&text, &stated, 1) != 1 ||
        !span_is_empty(text) || stated < 0 ||
        !painter_spend(painter, shape->node, shape->path->points.count)) {
        return 1;
    }
    // At zero the scale is infinite, and the first dash covers the path.
    return stated > (double)FLT_MIN ? smalti_path_length(shape->path) / stated : 0;
}

static void add_dashes(Painter *painter, const Instance *shape, smalti_stroke *stroke) {
    DashList list = shape->style->dashes;
    if (list.count == 0 ||
        !painter_spend(painter, shape->node, list.count / LIST_ITEMS_PER_ELEMENT) ||
        !svg_allocated(painter->svg, ARRAY_RESERVE(&painter->dashes, list.count))) {
        return;
    }
    double scale = dash_scale(painter, shape);
    double period = 0;
    for (size_t i = 0; i < list.count; i++) {
        painter->dashes.items[i] =
            scale * fmax(0, instance_pixels(shape, list.lengths[i], AXIS_DIAGONAL));
        period += painter->dashes.items[i];
    }
    if (period > 0) {
        stroke->dashes = painter->dashes.items;
        stroke->dash_count = list.count;
        stroke->dash_offset =
            scale * instance_pixels(shape, shape->style->dash_offset, AXIS_DIAGONAL);
    }
}

smalti_stroke stroke_of(Painter *painter, const Instance *shape) {
    const Style *style = shape->style;
    smalti_stroke stroke = {.cap = style->cap,
                            .join = style->join,
                            .miter_limit = style->miter_limit,
                            .units = style->stroke_units};
    add_dashes(painter, shape, &stroke);
    return stroke;
}

static void draw_stroke(Painter *painter, const Instance *shape, double opacity) {
    const Style *style = shape->style;
    double width = stroke_width_of(shape);
    opacity *= style->stroke_opacity;
    Brush brush;
    if (width == 0 || opacity == 0 ||
        !make_brush(painter, shape, &style->stroke, opacity, &brush)) {
        return;
    }
    smalti_stroke stroke = stroke_of(painter, shape);
    painter_place(painter, shape);
    smalti_canvas_stroke(painter->canvas, shape->path, width, &stroke, &brush.paint);
}

void draw_shape(Painter *painter, const Instance *shape, double opacity) {
    if (shape->clipping) {
        fill_path(painter, shape, shape->style->clip_rule, NULL);
        return;
    }
    for (int i = 0; i < PART_COUNT; i++) {
        ShapePart part = shape->style->paint_order[i];
        if (part == PART_FILL) {
            draw_fill(painter, shape, opacity);
        } else if (part == PART_STROKE) {
            draw_stroke(painter, shape, opacity);
        } else if (has_markers(shape)) {
            draw_markers(painter, shape);
        }
    }
}
