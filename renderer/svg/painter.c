#include "svg/painter.h"

#include "svg/input_limits.h"

enum {
    // Beyond this much expansion, a walk is counted to its end before any more is recorded.
    UNREHEARSED_EXPANSION = 100000
};

Painter painter_for(smalti_svg *svg, smalti_canvas *canvas) {
    return (Painter){.svg = svg, .canvas = canvas, .rehearsed = !canvas};
}

void painter_free(Painter *painter) {
    for (size_t i = 0; i < painter->scratch_paths.count; i++) {
        smalti_path_destroy(painter->scratch_paths.items[i]);
    }
    for (size_t i = 0; i < painter->cells.capacity; i++) {
        smalti_scene_release(painter->cells.slots[i].pointer);
    }
    ARRAY_FREE(&painter->scratch_paths);
    ARRAY_FREE(&painter->dashes);
    table_free(&painter->cells);
    arena_free(&painter->cell_keys);
}

// It is kept out of the stack frames of the recursion.
__attribute__((noinline)) void painter_rehearse(Painter *painter) {
    if (painter->rehearsed) {
        return;
    }
    painter->rehearsed = true;
    smalti_svg *svg = painter->svg;
    Host host = svg->host;
    svg->host = (Host){0};
    Painter counter = painter_for(svg, NULL);
    counter.mark_shift = 2;
    draw_document(&counter, &svg->document, smalti_transform_identity());
    painter_free(&counter);
    svg->host = host;
}

bool painter_spend(Painter *painter, const Node *node, size_t work) {
    smalti_svg *svg = painter->svg;
    size_t allowance = EXPANSION_PER_ELEMENT * svg->total_weight;
    painter->work += work;
    if (painter->work > allowance + UNREHEARSED_EXPANSION) {
        painter_rehearse(painter);
    }
    if (painter->work - painter->excused > allowance + svg->limits[LIMIT_EXPANSION]) {
        svg_fail_limit(svg, node->place, LIMIT_EXPANSION);
    }
    return svg_may_go_on(svg);
}

bool painter_may_excuse(const Painter *painter, const Instance *instance) {
    return !instance->referenced && painter->svg->host.depth == 0;
}

void painter_excuse(Painter *painter, const Instance *instance, size_t start, size_t count) {
    if (painter_may_excuse(painter, instance)) {
        painter->excused += MIN(painter->work - start, EXCUSED_EXPANSION * count);
    }
}

// What it inherits must not add to the work of what it shows.
static bool is_rehearsed_plain_use(const Painter *painter, const Instance *instance) {
    const Style *style = instance->style;
    return painter->mark_shift > 0 && node_is(instance->node, ELEMENT_USE) &&
           instance->referenced && !instance->clipping && !has_markers(instance) &&
           !style->fill.server && !style->stroke.server && style->dashes.count == 0 &&
           style_weight(style) == 0;
}

bool painter_spend_as_before(Painter *painter, const Instance *container) {
    const size_t *work = container->node->prepared;
    if (!work || !is_rehearsed_plain_use(painter, container)) {
        return false;
    }
    painter_spend(painter, container->node, *work);
    return true;
}

void painter_note_spending(Painter *painter, const Instance *container, size_t work,
                           size_t detours) {
    if (is_rehearsed_plain_use(painter, container) && painter->detours == detours &&
        !svg_failed(painter->svg)) {
        size_t spent = painter->work - work;
        container->node->prepared = svg_copy(painter->svg, &spent, sizeof spent);
    }
}

bool painter_is_inside(const Painter *painter, const Node *node, Mark mark) {
    return node->marks & mark << painter->mark_shift;
}

static uint32_t levels_of(const Node *node) {
    return role_of(node) == ROLE_NONE ? LEVELS_PER_RESOURCE : 1;
}

bool painter_enter(Painter *painter, Node *node, Mark mark) {
    svg_is_within(painter->svg, node->place, LIMIT_NESTING, painter->depth + levels_of(node));
    bool closes_cycle = painter_is_inside(painter, node, mark);
    painter->detours += closes_cycle || mark != MARK_DRAWING || role_of(node) == ROLE_NONE;
    if (!svg_may_go_on(painter->svg) || closes_cycle) {
        return false;
    }
    node->marks ^= (uint8_t)(mark << painter->mark_shift);
    painter->depth += levels_of(node);
    return true;
}

void painter_leave(Painter *painter, Node *node, Mark mark) {
    node->marks ^= (uint8_t)(mark << painter->mark_shift);
    painter->depth -= levels_of(node);
}

smalti_path *painter_scratch_path(Painter *painter) {
    if (painter->scratch_used == painter->scratch_paths.count) {
        smalti_path *path = smalti_path_create();
        if (!svg_allocated(painter->svg, path && ARRAY_PUSH(&painter->scratch_paths, path))) {
            smalti_path_destroy(path);
            return NULL;
        }
    }
    smalti_path *path = painter->scratch_paths.items[painter->scratch_used++];
    smalti_path_clear(path);
    return path;
}

void painter_place(const Painter *painter, const Instance *instance) {
    smalti_canvas_set_transform(painter->canvas, instance->transform);
    smalti_canvas_set_antialias(painter->canvas, instance->style->antialias);
}

void painter_clip_rect(const Painter *painter, const Instance *instance, smalti_rect rect) {
    smalti_canvas_set_transform(painter->canvas, instance->transform);
    smalti_canvas_set_antialias(painter->canvas, SMALTI_ANTIALIAS_AREA);
    smalti_canvas_clip_rect(painter->canvas, rect);
}
