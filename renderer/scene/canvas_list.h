// Adding to a recording's list of draws. Every drawing call ends here, so it is all inline.
#ifndef SMALTI_SCENE_CANVAS_LIST_H
#define SMALTI_SCENE_CANVAS_LIST_H

#include "scene/overlap.h"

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
static inline void canvas_add_bounds(smalti_canvas *canvas, CornerPairs bounds) {
    Scope *scope = canvas_current_scope(canvas);
    Extent *content = scope ? &scope->content : &canvas->scene.summary.bounds;
    set_extent(content, corners_union(corners_of(content), bounds));
}

// The draw as a part of the current scope, if there is one. In a scope none occludes.
static inline Draw canvas_scoped_draw(smalti_canvas *canvas, Draw draw) {
    const Scope *scope = canvas_current_scope(canvas);
    draw.scope = scope ? scope->opening.scope : 0;
    draw.flags &= scope ? ~DRAW_OCCLUDES : UINT32_MAX;
    return draw;
}

static inline uint32_t effects_of(Draw draw) {
    uint32_t strokes = draw.stroke ? EFFECT_STROKES : 0;
    if (!(draw.flags & (DRAW_ACTION_MASK | DRAW_PAINT_MASK | DRAW_ALIASED))) {
        return strokes;
    }
    uint32_t action = draw.flags & DRAW_ACTION_MASK;
    uint32_t paint = draw.flags & DRAW_PAINT_MASK;
    return strokes | (action == ACTION_BEGIN_CLIP ? EFFECT_CLIPS : 0) |
           (action == ACTION_BEGIN_LAYER ? EFFECT_LAYERS : 0) |
           (paint != PAINT_COLOR ? EFFECT_GRADIENTS : 0) |
           (paint >= PAINT_IMAGE || (draw.flags & DRAW_ALIASED) ? EFFECT_OTHERS : 0);
}

static inline uint32_t segments_of(const smalti_canvas *canvas, Draw draw) {
    return draw.path ? canvas->store.words.items[draw.path + PATH_SEGMENT_COUNT] : 0;
}

static inline smalti_status canvas_push_draw(smalti_canvas *canvas, Draw draw) {
    uint32_t segments = segments_of(canvas, draw);
    TRY(canvas_count_work(canvas, 1, segments));
    if (may_overlap_too_much(segments, FILL_HALVES) && !draw.stroke &&
        !(draw.flags & DRAW_EVEN_ODD)) {
        TRY(check_overlap(canvas, draw.path, 0, 0));
    }
    canvas->scene.summary.effects |= effects_of(draw);
    return ARRAY_PUSH(&canvas->scene.draws, draw) ? SMALTI_OK : FAIL_MEMORY(&canvas->error);
}

// The draw has its paint and flags. This adds nothing if it cannot show.
static inline smalti_status canvas_add_fill(smalti_canvas *canvas, Draw draw,
                                            const EncodedPath *path) {
    if (draw.paint == 0 || path->segment_count == 0) {
        return SMALTI_OK;
    }
    draw.path = path->path;
    draw.transform = path->transform;
    draw = canvas_scoped_draw(canvas, draw);
    canvas_add_bounds(canvas, corners_of(&path->bounds));
    return canvas_push_draw(canvas, draw);
}

#endif
