// Adding to a recording's list of draws. Every drawing call ends here, so it is all inline.
#ifndef SMALTI_SCENE_CANVAS_LIST_H
#define SMALTI_SCENE_CANVAS_LIST_H

#include "scene/canvas.h"

#define MOST_DRAWS (UINT64_C(1) << 26)
#define MOST_SEGMENTS (UINT64_C(1) << 30)

// Adds to the summary's counts, which are bounds: they keep the draws that are taken back.
static inline smalti_status canvas_count_work(smalti_canvas *canvas, uint64_t draws,
                                              uint64_t segments) {
    Summary *summary = &canvas->scene.summary;
    summary->draw_count += draws;
    summary->segment_count += segments;
    if (summary->draw_count > MOST_DRAWS || summary->segment_count > MOST_SEGMENTS) {
        return CANVAS_FAIL(canvas, SMALTI_ERROR_LIMIT,
                           "the scene's size is past the limit of 2^26 draws and 2^30 segments");
    }
    return SMALTI_OK;
}

// Counts content into the current scope.
static inline void canvas_add_content(smalti_canvas *canvas, Extent bounds, bool acts_everywhere) {
    Scope *scope = canvas_current_scope(canvas);
    Summary *summary = &canvas->scene.summary;
    if (scope) {
        scope->content = extent_union(scope->content, bounds);
        // A layer is transparent outside its own content, and no operator changes that.
        scope->acts_everywhere |= acts_everywhere && !scope->is_layer;
    } else {
        summary->bounds = extent_union(summary->bounds, bounds);
        summary->acts_everywhere |= acts_everywhere;
    }
}

// The draw as a part of the current scope, if there is one. In a scope none occludes.
static inline Draw canvas_scoped_draw(smalti_canvas *canvas, Draw draw) {
    const Scope *scope = canvas_current_scope(canvas);
    draw.scope = scope ? scope->opening.scope : 0;
    draw.flags &= scope ? ~DRAW_OCCLUDES : UINT32_MAX;
    return draw;
}

static inline uint32_t effects_of(Draw draw) {
    uint32_t action = draw.flags & DRAW_ACTION_MASK;
    uint32_t paint = draw.flags & DRAW_PAINT_MASK;
    return (draw.stroke ? EFFECT_STROKES : 0) | (action == ACTION_BEGIN_CLIP ? EFFECT_CLIPS : 0) |
           (action == ACTION_BEGIN_LAYER ? EFFECT_LAYERS : 0) |
           (paint != PAINT_COLOR ? EFFECT_GRADIENTS : 0) |
           (paint >= PAINT_IMAGE || (draw.flags & DRAW_ALIASED) ? EFFECT_OTHERS : 0);
}

static inline uint32_t segments_of(const smalti_canvas *canvas, Draw draw) {
    return draw.path ? canvas->store.words.items[draw.path + PATH_SEGMENT_COUNT] : 0;
}

static inline smalti_status canvas_push_draw(smalti_canvas *canvas, Draw draw) {
    TRY(canvas_count_work(canvas, 1, segments_of(canvas, draw)));
    canvas->scene.summary.effects |= effects_of(draw);
    return ARRAY_PUSH(&canvas->scene.draws, draw) ? SMALTI_OK : FAIL_MEMORY(&canvas->error);
}

// Adds a draw that may touch `bounds`, in the current scope.
static inline smalti_status canvas_add_draw(smalti_canvas *canvas, Draw draw, Extent bounds) {
    canvas_add_content(canvas, bounds, false);
    return canvas_push_draw(canvas, canvas_scoped_draw(canvas, draw));
}

// The draw has its paint and flags. This adds nothing if it cannot show.
static inline smalti_status canvas_add_fill(smalti_canvas *canvas, Draw draw,
                                            const EncodedPath *path) {
    if (draw.paint == 0 || path->segment_count == 0) {
        return SMALTI_OK;
    }
    draw.path = path->path;
    draw.transform = path->transform;
    return canvas_add_draw(canvas, draw, path->bounds);
}

#endif
