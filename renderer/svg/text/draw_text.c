// Draws and measures a text element.
#include <math.h>

#include "svg/effects.h"
#include "svg/input_limits.h"
#include "svg/text/paint_text.h"

// SVG measures text by its cells, from ascent to descent, and not by its outlines.
static bool layout_bounds(const Layout *layout, smalti_rect *bounds) {
    smalti_point low = {HUGE_VAL, HUGE_VAL};
    smalti_point high = {-HUGE_VAL, -HUGE_VAL};
    for (size_t i = 0; i < layout->placed.count; i++) {
        const Placed *placed = &layout->placed.items[i];
        const smalti_font_metrics *metrics = placed->part->look.metrics;
        double size = placed->part->look.style.size;
        smalti_rect cell = {0, -metrics->ascent * size,
                            placed->cluster->width - placed->cluster->spacing,
                            (metrics->ascent + metrics->descent) * size};
        if (!placed->is_hidden) {
            cell = smalti_transform_rect(placed->placement, cell);
            low = (smalti_point){MIN(low.x, cell.x), MIN(low.y, cell.y)};
            high =
                (smalti_point){MAX(high.x, cell.x + cell.width), MAX(high.y, cell.y + cell.height)};
        }
    }
    if (low.x <= high.x) {
        *bounds = (smalti_rect){low.x, low.y, high.x - low.x, high.y - low.y};
    }
    return low.x <= high.x;
}

static void excuse_own_text(const Layout *layout, const Instance *text, size_t start) {
    painter_excuse(layout->painter, text, start,
                   layout->text.count - MIN(layout->borrowed_length, layout->text.count));
}

bool text_bounds(Painter *painter, const Instance *text, smalti_rect *bounds) {
    const TextState *state = painter->svg->text;
    if (state && state->drawing.node == text->node && state->drawing.parent == text->parent) {
        *bounds = state->drawing.bounds;
        return true;
    }
    Layout layout = {.painter = painter};
    size_t work = painter->work;
    bool found =
        gather_content(&layout, text) &&
        painter_spend(painter, text->node,
                      MEASURED_TEXT_ELEMENTS + layout.text.count / MEASURED_BYTES_PER_ELEMENT) &&
        place_text(&layout) && layout_bounds(&layout, bounds);
    excuse_own_text(&layout, text, work);
    layout_free(&layout);
    return found;
}

static const Placed *end_of_part(const Placed *next, const Placed *end, const Part *part) {
    while (next < end && next->order < part->end) {
        next++;
    }
    return next;
}

// A part, and the clusters that it and its descendants hold.
typedef struct {
    const Layout *layout;
    const Part *part;
    const Placed *first, *end;
} PlacedPart;

static DrawContent draw_part;

static void draw_inner_part(Painter *painter, PlacedPart inner) {
    Node *node = inner.part->instance.node;
    if (!painter_enter(painter, node, MARK_DRAWING)) {
        return;
    }
    size_t scratch_used = painter->scratch_used;
    Instance instance = painted_instance(inner.layout, inner.part);
    HeldClip held = {0};
    draw_with_effects(painter, &instance, &held, draw_part, &inner);
    release_clip(painter, &held);
    painter->scratch_used = scratch_used;
    painter_leave(painter, node, MARK_DRAWING);
}

// Text makes many draws, so its opacity is always left to a layer.
static void draw_part(Painter *painter, const Instance *instance, double opacity, void *context) {
    (void)instance;
    (void)opacity;
    const PlacedPart *placed = context;
    const Part *part = placed->part;
    for (const Placed *first = placed->first, *next = first;
         first < placed->end && !svg_failed(painter->svg); first = next) {
        const Part *child = first->part;
        while (child->depth > part->depth + 1) {
            child = child->parent;
        }
        if (child != part) {
            next = end_of_part(first + 1, placed->end, child);
            draw_inner_part(painter, (PlacedPart){placed->layout, child, first, next});
            continue;
        }
        while (next < placed->end && next->part == part) {
            next++;
        }
        if (part->style.visible) {
            paint_clusters(placed->layout, first, next);
        }
    }
}

// Spans are painted in the document's order, and each from left to right.
static int compare_placed(const void *a, const void *b) {
    const Placed *one = a;
    const Placed *other = b;
    if (one->order != other->order) {
        return one->order < other->order ? -1 : 1;
    }
    return (one->cluster > other->cluster) - (one->cluster < other->cluster);
}

static void draw_layout(Layout *layout, const Instance *text, smalti_rect bounds) {
    TextState *state = layout->painter->svg->text;
    KnownBounds outer = state->drawing;
    state->drawing = (KnownBounds){text->node, text->parent, bounds};
    Placed *placed = layout->placed.items;
    qsort(placed, layout->placed.count, sizeof *placed, compare_placed);
    PlacedPart whole = {layout, layout->parts.items[0], placed, placed + layout->placed.count};
    draw_part(layout->painter, text, 1, &whole);
    state->drawing = outer;
}

void draw_text_element(Painter *painter, const Instance *text) {
    Layout layout = {.painter = painter};
    size_t work = painter->work;
    smalti_rect bounds;
    if (gather_content(&layout, text) && painter->canvas && place_text(&layout) &&
        layout_bounds(&layout, &bounds)) {
        draw_layout(&layout, text, bounds);
    }
    excuse_own_text(&layout, text, work);
    layout_free(&layout);
}
