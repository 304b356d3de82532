#include "svg/text/paint_text.h"

#include <math.h>

#include "svg/brush.h"
#include "svg/input_limits.h"
#include "text/glyph_work.h"

enum {
    BATCH_SIZE = 128,
    COLOR_BATCH_SIZE = 8 // One colour glyph may be thousands of draws.
};

// Glyphs that wait to be filled, or to be added to a path.
typedef struct {
    Painter *painter;
    const Node *node;
    const smalti_paint *paint;
    smalti_path *path;
    const smalti_font *last_added; // If the path has failed, the font at which it did.
    smalti_glyph_run run;
    smalti_transform transform;
    smalti_glyph glyphs[BATCH_SIZE];
} Batch;

Instance painted_instance(const Layout *layout, const Part *part) {
    Instance instance = layout->parts.items[0]->instance;
    instance.style = &part->style;
    return instance;
}

static bool same_linear_part(const smalti_transform *one, const smalti_transform *other) {
    return one->a == other->a && one->b == other->b && one->c == other->c && one->d == other->d;
}

static uint64_t work_so_far(const Batch *batch) {
    return batch->path ? path_point_count(batch->path) / POINTS_PER_ELEMENT
                       : canvas_color_glyph_work(batch->painter->canvas);
}

static void flush(Batch *batch) {
    uint64_t work = work_so_far(batch);
    bool is_wanted = batch->run.count > 0 && !svg_failed(batch->painter->svg);
    if (is_wanted && batch->path && smalti_path_status(batch->path) == SMALTI_OK) {
        smalti_path_glyphs(batch->path, &batch->run);
        batch->last_added = batch->run.font;
    } else if (is_wanted && !batch->path) {
        smalti_canvas_fill_glyphs(batch->painter->canvas, &batch->run, batch->paint);
    }
    painter_spend(batch->painter, batch->node, work_so_far(batch) - work);
    batch->run.count = 0;
}

static void add_cluster(Batch *batch, const Placed *placed) {
    const smalti_glyph_run *run = &placed->cluster->glyphs;
    smalti_transform shape = placed->placement;
    shape.e = shape.f = 0;
    shape = run->transform ? smalti_transform_multiply(shape, *run->transform) : shape;
    if (run->font != batch->run.font || !same_linear_part(&shape, &batch->transform)) {
        flush(batch);
        batch->transform = shape;
        batch->run =
            (smalti_glyph_run){run->font, run->size, batch->glyphs, .transform = &batch->transform};
    }
    size_t most = font_has_color(run->font) ? COLOR_BATCH_SIZE : BATCH_SIZE;
    for (size_t i = 0; i < run->count; i++) {
        if (batch->run.count == most) {
            flush(batch);
        }
        smalti_glyph glyph = run->glyphs[i];
        smalti_point origin = {glyph.x - placed->cluster->x, glyph.y - placed->baseline};
        origin = smalti_transform_point(placed->placement, origin);
        batch->glyphs[batch->run.count++] = (smalti_glyph){glyph.id, origin.x, origin.y};
    }
}

static void add_glyphs(Batch *batch, const Placed *first, const Placed *end) {
    for (const Placed *placed = first; placed < end; placed++) {
        if (!placed->is_hidden) {
            add_cluster(batch, placed);
        }
    }
    flush(batch);
}

// shape-rendering does not apply to text.
static void place_text_on_canvas(const Painter *painter, const Instance *instance) {
    painter_place(painter, instance);
    smalti_canvas_set_antialias(painter->canvas, SMALTI_ANTIALIAS_AREA);
}

static void fill_glyphs(Painter *painter, const Instance *instance, const Placed *first,
                        const Placed *end) {
    const Style *style = instance->style;
    Brush brush;
    if (instance->clipping ||
        make_brush(painter, instance, &style->fill, style->fill_opacity, &brush)) {
        place_text_on_canvas(painter, instance);
        add_glyphs(
            &(Batch){painter, instance->node, .paint = instance->clipping ? NULL : &brush.paint},
            first, end);
    }
}

static void stroke_glyphs(Painter *painter, const Instance *instance, const Placed *first,
                          const Placed *end) {
    const Style *style = instance->style;
    double width = instance->clipping ? 0 : stroke_width_of(instance);
    Brush brush;
    if (width == 0 ||
        !make_brush(painter, instance, &style->stroke, style->stroke_opacity, &brush)) {
        return;
    }
    smalti_path *path = painter_scratch_path(painter);
    if (!path) {
        return;
    }
    Batch batch = {painter, instance->node, .path = path};
    add_glyphs(&batch, first, end);
    if (smalti_path_status(path) == SMALTI_ERROR_INPUT) {
        svg_fail(painter->svg, instance->node->place, SMALTI_ERROR_INPUT,
                 "the font %s is damaged: a glyph cannot be read",
                 smalti_font_file(batch.last_added));
    } else {
        smalti_stroke stroke = stroke_of(painter, instance);
        place_text_on_canvas(painter, instance);
        smalti_canvas_stroke(painter->canvas, path, width, &stroke, &brush.paint);
    }
}

// The line of a cluster that lies just where the one before would go on is joined to that.
static bool goes_on(const Placed *placed, const Placed *next) {
    return !next->is_hidden && !next->part->path && next->across == placed->across &&
           same_linear_part(&placed->placement, &next->placement) &&
           next->placement.b * next->placement.a == 0 &&
           fabs(placed->along + placed_width(placed) + placed->gap - next->along) < 1e-6;
}

static void outline_decoration(smalti_path *path, smalti_path *scratch, smalti_rect line,
                               const Placed *first, const Placed *end) {
    for (const Placed *last = first; first < end; first = ++last) {
        if (first->is_hidden || first->stretch == 0) {
            continue;
        }
        while (last + 1 < end && goes_on(last, last + 1)) {
            last++;
        }
        line.width = (last->along - first->along) / first->stretch + last->cluster->width;
        smalti_path_clear(scratch);
        smalti_path_rect(scratch, line);
        smalti_path_append(path, scratch, &first->placement);
    }
}

// A line has the paint and the measures of the element that asks for it, or of the text element.
static void paint_decoration(const Layout *layout, smalti_decoration decoration,
                             const Placed *first, const Placed *end) {
    Part *owner = first->part;
    if (!(owner->style.text.decorations & decoration)) {
        return;
    }
    while (owner->parent && !(owner->style.own_text.decorations & decoration)) {
        owner = owner->parent;
    }
    Painter *painter = layout->painter;
    smalti_path *path = painter_scratch_path(painter);
    smalti_path *scratch = painter_scratch_path(painter);
    if (!path || !scratch || !resolve_look(layout, owner)) {
        return;
    }
    smalti_rect line = smalti_decoration_rect(owner->look.font, owner->look.style.size, decoration);
    outline_decoration(path, scratch, line, first, end);
    Instance instance = painted_instance(layout, owner);
    Style style = owner->style;
    memset(style.markers, 0, sizeof style.markers);
    style.antialias = SMALTI_ANTIALIAS_AREA;
    instance.style = &style;
    instance.path = path;
    draw_shape(painter, &instance, 1);
}

void paint_clusters(const Layout *layout, const Placed *first, const Placed *end) {
    Painter *painter = layout->painter;
    Instance instance = painted_instance(layout, first->part);
    size_t scratch_used = painter->scratch_used;
    paint_decoration(layout, SMALTI_DECORATION_UNDERLINE, first, end);
    paint_decoration(layout, SMALTI_DECORATION_OVERLINE, first, end);
    for (int i = 0; i < PART_COUNT; i++) {
        if (instance.style->paint_order[i] == PART_FILL) {
            fill_glyphs(painter, &instance, first, end);
        } else if (instance.style->paint_order[i] == PART_STROKE) {
            stroke_glyphs(painter, &instance, first, end);
        }
    }
    paint_decoration(layout, SMALTI_DECORATION_LINE_THROUGH, first, end);
    painter->scratch_used = scratch_used;
}
