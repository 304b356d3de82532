// The pattern element. Each distinct cell is recorded once, as a scene of its own.
#include "svg/brush.h"
#include "svg/omissions.h"
#include "svg/template.h"
#include "svg/viewport.h"

// All that decides what a cell holds. It has no padding, so its bytes are a key.
typedef struct {
    smalti_transform transform;
    smalti_point size, viewport;
    uint64_t content_address;
} CellKey;

static smalti_scene *record_cell(Painter *painter, const Instance *content, smalti_point size) {
    smalti_canvas *outer = painter->canvas;
    smalti_canvas *canvas = outer ? smalti_canvas_create(size.x, size.y) : NULL;
    if (outer && !svg_allocated(painter->svg, canvas != NULL)) {
        return NULL;
    }
    painter->canvas = canvas;
    draw_children(painter, content);
    painter->canvas = outer;
    smalti_error error;
    smalti_scene *scene = canvas ? smalti_canvas_finish(canvas, &error) : NULL;
    if (canvas && !scene) {
        svg_fail(painter->svg, content->node->place, error.status, "%s", error.message);
    }
    smalti_canvas_destroy(canvas);
    return scene;
}

static smalti_scene *keep_cell(Painter *painter, const CellKey *key, smalti_scene *scene) {
    CellKey *kept = arena_allocate(&painter->cell_keys, sizeof *kept);
    TableEntry *entry = NULL;
    if (kept) {
        *kept = *key;
        entry = table_add(&painter->cells, SPAN_OVER(*kept));
    }
    if (!svg_allocated(painter->svg, entry != NULL)) {
        smalti_scene_release(scene);
        return NULL;
    }
    entry->pointer = scene;
    return scene;
}

// NULL for a pattern that is used inside itself, and in a walk with no canvas.
static smalti_scene *cell_for(Painter *painter, const Instance *content, smalti_point size) {
    CellKey key = {content->transform, size, content->viewport, (uintptr_t)content->node};
    const TableEntry *entry = table_find(&painter->cells, SPAN_OVER(key));
    if (entry) {
        return entry->pointer;
    }
    if (!painter_enter(painter, content->node, MARK_DRAWING)) {
        return NULL;
    }
    smalti_scene *scene = record_cell(painter, content, size);
    painter_leave(painter, content->node, MARK_DRAWING);
    return keep_cell(painter, &key, scene);
}

// Content is placed from the cell's corner, so a bounding box gives it only a scale.
static bool place_content(Painter *painter, const Instance *user, const Node *pattern,
                          smalti_point size, Instance *content) {
    smalti_transform *transform = &content->transform;
    *transform = smalti_transform_identity();
    smalti_rect box;
    if (find_view_box(pattern, &box)) {
        *transform = fit_transform(pattern, box, rect_of_size(size));
    } else if (has_box_units(pattern, ATTRIBUTE_PATTERN_CONTENT_UNITS, false)) {
        box_transform(painter, user, transform);
        transform->e = transform->f = 0;
    }
    return is_invertible(*transform);
}

ServerResult brush_from_pattern(Painter *painter, const Instance *user, Node *node, Brush *brush) {
    Server *server = prepare_server(painter->svg, node);
    if (!server || !server->content || !painter_spend(painter, user->node, server->merged.weight)) {
        return SERVER_UNUSABLE;
    }
    Instance frame = resource_instance(painter, user, node);
    warn_of_ignored_transform(&frame);
    frame.node = &server->merged;
    bool box_units = has_box_units(frame.node, ATTRIBUTE_PATTERN_UNITS, true);
    smalti_rect cell;
    if (!resource_region(painter, user, &frame, box_units, (RectLengths){0}, &cell)) {
        return SERVER_UNUSABLE;
    }
    smalti_point size = {cell.width, cell.height};
    Instance content = resource_instance(painter, user, server->content);
    if (!rect_has_area(cell) || !place_content(painter, user, frame.node, size, &content)) {
        return SERVER_PAINTS_NOTHING;
    }
    brush->transform =
        smalti_transform_multiply(server_transform(&frame, ATTRIBUTE_PATTERN_TRANSFORM),
                                  smalti_transform_translation(cell.x, cell.y));
    brush->pattern = (smalti_pattern_paint){.cell = cell_for(painter, &content, size)};
    brush->paint.pattern = &brush->pattern;
    return brush->pattern.cell ? SERVER_PAINTS : SERVER_PAINTS_NOTHING;
}
