// Clips and layers, and the list of draws that they nest in.
// A scope's opening and closing draws reach every tile that its content can, so each tile's list
// is balanced.
#include "base/float_mode.h"
#include "scene/encode.h"

// The operators under which an empty layer changes the backdrop.
#define ERASING_OPERATORS                                                                          \
    (1u << SMALTI_OPERATOR_CLEAR | 1u << SMALTI_OPERATOR_COPY | 1u << SMALTI_OPERATOR_SOURCE_IN |  \
     1u << SMALTI_OPERATOR_DESTINATION_IN | 1u << SMALTI_OPERATOR_SOURCE_OUT |                     \
     1u << SMALTI_OPERATOR_DESTINATION_ATOP)

smalti_status canvas_note_nesting(smalti_canvas *canvas, uint32_t depth, uint32_t nesting) {
    Summary *summary = &canvas->scene.summary;
    summary->depth = MAX(summary->depth, depth);
    summary->nesting = MAX(summary->nesting, nesting);
    if (nesting > SMALTI_MAX_SCENE_DEPTH) {
        return CANVAS_FAIL(canvas, SMALTI_ERROR_LIMIT,
                           "scenes or patterns are nested past the depth limit of %u",
                           SMALTI_MAX_SCENE_DEPTH);
    }
    if (depth > SMALTI_MAX_DEPTH) {
        return CANVAS_FAIL(canvas, SMALTI_ERROR_LIMIT,
                           "clips or layers are nested past the depth limit of %u",
                           SMALTI_MAX_DEPTH);
    }
    return SMALTI_OK;
}

static void add_content(smalti_canvas *canvas, Extent bounds, bool acts_everywhere) {
    Scope *scope = canvas_current_scope(canvas);
    canvas_add_bounds(canvas, corners_of(&bounds));
    if (scope) {
        // A layer is transparent outside its own content, and no operator changes that.
        scope->acts_everywhere |= acts_everywhere && !scope->is_layer;
    } else {
        canvas->scene.summary.acts_everywhere |= acts_everywhere;
    }
}

smalti_status canvas_add_instance(smalti_canvas *canvas, Instance instance, const Summary *inner) {
    const Scope *scope = canvas_current_scope(canvas);
    TRY(canvas_note_nesting(canvas, (scope ? scope->depth : 0) + inner->depth, inner->nesting + 1));
    TRY(canvas_count_work(canvas, inner->draw_count, inner->segment_count));
    instance.position = (uint32_t)canvas->scene.draws.count;
    instance.scope = scope ? scope->opening.scope : 0;
    if (!ARRAY_PUSH(&canvas->scene.instances, instance)) {
        return FAIL_MEMORY(&canvas->error);
    }
    Summary *summary = &canvas->scene.summary;
    summary->effects |= inner->effects;
    summary->magnitude = MAX(summary->magnitude, inner->magnitude);
    summary->pixel_reach = MAX(summary->pixel_reach, inner->pixel_reach);
    add_content(canvas, inner->bounds, inner->acts_everywhere);
    return SMALTI_OK;
}

static smalti_status open_scope(smalti_canvas *canvas, Scope scope) {
    const Scope *parent = canvas_current_scope(canvas);
    scope.parent = canvas->state.scope;
    scope.depth = parent ? parent->depth + 1 : 1;
    scope.first_draw = canvas->scene.draws.count;
    scope.first_instance = canvas->scene.instances.count;
    scope.last_child = NO_SCOPE;
    scope.content = EMPTY_EXTENT;
    TRY(canvas_note_nesting(canvas, scope.depth, 0));
    uint32_t *record = NULL;
    TRY(store_begin(&canvas->store, SCOPE_WORDS, &record, &canvas->error));
    // No other record holds this word, so none is shared with one that is still to be written.
    memset(record, 0xff, SCOPE_WORDS * sizeof *record);
    scope.opening.scope = scope.closing.scope = store_keep(&canvas->store, SCOPE_WORDS);
    if (!ARRAY_RESERVE(&canvas->scopes, 1) || !canvas->scopes.items) {
        return FAIL_MEMORY(&canvas->error);
    }
    canvas->state.scope = (uint32_t)canvas->scopes.count++;
    ARRAY_LAST(&canvas->scopes) = scope;
    return canvas_push_draw(canvas, scope.opening);
}

static uint32_t *last_child_of_current(smalti_canvas *canvas) {
    Scope *scope = canvas_current_scope(canvas);
    return scope ? &scope->last_child : &canvas->last_child;
}

static smalti_status close_scope(smalti_canvas *canvas) {
    smalti_scene *scene = &canvas->scene;
    uint32_t index = canvas->state.scope;
    const Scope *scope = &canvas->scopes.items[index];
    canvas->state.scope = scope->parent;
    if (!scope->acts_everywhere && scene->draws.count == scope->first_draw + 1 &&
        scene->instances.count == scope->first_instance) {
        scene->draws.count--;
        return SMALTI_OK;
    }
    bool is_empty = extent_is_empty(scope->content);
    add_content(canvas, is_empty ? EMPTY_EXTENT : extent_clamp(scope->content, scope->limit),
                scope->acts_everywhere);
    *last_child_of_current(canvas) = index;
    return canvas_push_draw(canvas, scope->closing);
}

smalti_status canvas_close_scopes(smalti_canvas *canvas, uint32_t scope) {
    while (canvas->state.scope != scope) {
        TRY(close_scope(canvas));
    }
    return SMALTI_OK;
}

// The nearest float on the side of `outwards`.
static uint32_t outer_float(double value, float outwards) {
    float nearest = (float)value;
    bool is_inside = outwards < 0 ? (double)nearest > value : (double)nearest < value;
    return double_word((double)(is_inside ? nextafterf(nearest, outwards) : nearest));
}

// A parent comes before its children, and its limit is by then its final bounds.
void canvas_settle_scopes(smalti_canvas *canvas) {
    for (size_t i = 0; i < canvas->scopes.count; i++) {
        Scope *scope = &canvas->scopes.items[i];
        if (!scope->acts_everywhere) {
            Extent content = extent_is_empty(scope->content) ? (Extent){0} : scope->content;
            scope->limit = extent_clamp(content, scope->limit);
        }
        if (scope->parent != NO_SCOPE) {
            scope->limit = extent_clamp(scope->limit, canvas->scopes.items[scope->parent].limit);
        }
        uint32_t *record = canvas->store.words.items + scope->opening.scope;
        bool is_bounded = isfinite(scope->limit.x0);
        Extent bounds = is_bounded ? scope->limit : (Extent){0};
        record[SCOPE_BOUNDS] = outer_float(bounds.x0, -INFINITY);
        record[SCOPE_BOUNDS + 1] = outer_float(bounds.y0, -INFINITY);
        record[SCOPE_BOUNDS + 2] = outer_float(bounds.x1, INFINITY);
        record[SCOPE_BOUNDS + 3] = outer_float(bounds.y1, INFINITY);
        record[SCOPE_IS_BOUNDED] = is_bounded;
    }
}

// Makes `draw` cover the path, and limits the scope to it.
static void cover_path(const smalti_canvas *canvas, const EncodedPath *path, Draw *draw,
                       Extent *limit) {
    draw->flags |= canvas->state.fill_flags;
    draw->path = path->path;
    draw->transform = path->transform;
    *limit = path->bounds;
}

// Takes up the clip that has just ended, if it is the same as this one.
static bool reopen_clip(smalti_canvas *canvas, Draw opening) {
    smalti_scene *scene = &canvas->scene;
    uint32_t index = *last_child_of_current(canvas);
    if (index == NO_SCOPE || scene->draws.count == 0 ||
        (scene->instances.count > 0 &&
         ARRAY_LAST(&scene->instances).position == scene->draws.count)) {
        return false;
    }
    const Scope *previous = &canvas->scopes.items[index];
    opening.scope = ARRAY_LAST(&scene->draws).scope;
    if (memcmp(&opening, &previous->opening, sizeof opening) != 0) {
        return false;
    }
    scene->draws.count--;
    scene->summary.draw_count--;
    scene->summary.segment_count -= segments_of(canvas, previous->closing);
    canvas->state.scope = index;
    return true;
}

// A rectangle, with round corners or not, costs less to trace twice than to apply to whole tiles.
static void mark_simple_clip(const smalti_canvas *canvas, Scope *scope) {
    enum {
        MOST_SIMPLE_SEGMENTS = 8
    };
    if (segments_of(canvas, scope->opening) <= MOST_SIMPLE_SEGMENTS) {
        scope->opening.flags |= DRAW_SIMPLE_CLIP;
        scope->closing = scope->opening;
        scope->closing.flags ^= ACTION_BEGIN_CLIP ^ ACTION_END_CLIP;
    }
}

smalti_status canvas_add_clip(smalti_canvas *canvas, const EncodedPath *path) {
    Scope scope = {.opening.flags = ACTION_BEGIN_CLIP, .closing.flags = ACTION_END_CLIP};
    cover_path(canvas, path, &scope.opening, &scope.limit);
    mark_simple_clip(canvas, &scope);
    return reopen_clip(canvas, scope.opening) ? SMALTI_OK : open_scope(canvas, scope);
}

void smalti_canvas_clip(smalti_canvas *canvas, const smalti_path *path) {
    USE_DEFAULT_FLOAT_MODE();
    EncodedPath encoded;
    if (canvas_is_sound(canvas) &&
        encode_path(canvas, path, &canvas->state.transform, &encoded) == SMALTI_OK) {
        canvas_add_clip(canvas, &encoded);
    }
}

void smalti_canvas_clip_rect(smalti_canvas *canvas, smalti_rect rect) {
    smalti_canvas_clip(canvas, canvas_rect_path(canvas, rect));
}

// Gives the draws so far of the innermost layer, or of the scene. The clips that are open in it are
// ended and begun again, so that those draws are balanced and can be drawn alone.
static smalti_status cut_backdrop(smalti_canvas *canvas, Stretch *beneath, bool *is_in_layer) {
    const Scope *scopes = canvas->scopes.items;
    uint32_t layer = canvas->state.scope;
    size_t clip_count = 0;
    for (; layer != NO_SCOPE && !scopes[layer].is_layer; layer = scopes[layer].parent) {
        TRY(canvas_push_draw(canvas, scopes[layer].closing));
        clip_count++;
    }
    *beneath = whole_scene(&canvas->scene);
    *is_in_layer = layer != NO_SCOPE || canvas->suspended.count > 0;
    if (layer != NO_SCOPE) {
        beneath->first_draw = (uint32_t)scopes[layer].first_draw + 1;
        beneath->first_instance = (uint32_t)scopes[layer].first_instance;
    }
    for (uint32_t clip = canvas->state.scope; clip != layer; clip = scopes[clip].parent) {
        TRY(canvas_push_draw(canvas, scopes[clip].opening));
    }
    Draw *openings = canvas->scene.draws.items;
    for (size_t low = beneath->end_draw, high = low + clip_count; low + 1 < high; low++, high--) {
        Draw inner = openings[low];
        openings[low] = openings[high - 1];
        openings[high - 1] = inner;
    }
    return SMALTI_OK;
}

static smalti_status open_layer(smalti_canvas *canvas, float opacity, const smalti_layer *layer,
                                smalti_mask mask, const EncodedPath *clip) {
    Scope scope = {.is_layer = true,
                   .acts_everywhere = ERASING_OPERATORS >> layer->composite & 1,
                   .opening.flags = ACTION_BEGIN_LAYER,
                   .closing.flags = ACTION_END_LAYER,
                   .limit = ENDLESS_EXTENT};
    if (clip) {
        cover_path(canvas, clip, &scope.closing, &scope.limit);
    }
    const uint32_t record[LAYER_WORDS] = {[LAYER_OPACITY] = float_bits(level_of(opacity)),
                                          [LAYER_BLEND] = layer->blend,
                                          [LAYER_OPERATOR] = layer->composite,
                                          [LAYER_MASK] = mask};
    TRY(store_add(&canvas->store, record, LAYER_WORDS, &scope.closing.paint, &canvas->error));
    return open_scope(canvas, scope);
}

// A filter's result is one draw, which needs no layer just to be painted over.
static bool is_filter_alone(float opacity, const smalti_layer *layer) {
    return layer->filter && !layer->backdrop && !layer->clip && opacity >= 1 &&
           layer->blend == SMALTI_BLEND_NORMAL && layer->composite == SMALTI_OPERATOR_SOURCE_OVER;
}

smalti_status canvas_begin_layer(smalti_canvas *canvas, float opacity, const smalti_layer *layer,
                                 smalti_mask mask, const EncodedPath *clip) {
    if (!isfinite(opacity)) {
        return CANVAS_FAIL(canvas, SMALTI_ERROR_ARGUMENT, "a layer's opacity is not finite");
    }
    if (layer->blend > SMALTI_BLEND_LUMINOSITY || layer->composite > SMALTI_OPERATOR_PLUS ||
        mask > SMALTI_MASK_LINEAR_LUMINANCE || !RESERVED_IS_ZERO(layer)) {
        return CANVAS_FAIL(canvas, SMALTI_ERROR_ARGUMENT,
                           "a layer has an unknown mode or a reserved word that is not zero");
    }
    Stretch beneath = {0};
    bool is_in_layer = false;
    if (layer->backdrop) {
        TRY(cut_backdrop(canvas, &beneath, &is_in_layer));
    }
    TRY(canvas_push_state(canvas, true));
    if (!is_filter_alone(opacity, layer)) {
        TRY(open_layer(canvas, opacity, layer, mask, clip));
    }
    if (layer->backdrop) {
        TRY(canvas_add_backdrop(canvas, layer->backdrop, beneath, is_in_layer));
    }
    return layer->filter ? canvas_begin_filter(canvas, layer->filter) : SMALTI_OK;
}

void smalti_canvas_begin_layer(smalti_canvas *canvas, float opacity, const smalti_layer *layer) {
    USE_DEFAULT_FLOAT_MODE();
    static const smalti_layer plain = {0};
    layer = layer ? layer : &plain;
    EncodedPath clip;
    if (canvas_is_sound(canvas) &&
        (!layer->clip ||
         encode_path(canvas, layer->clip, &canvas->state.transform, &clip) == SMALTI_OK)) {
        canvas_begin_layer(canvas, opacity, layer, SMALTI_MASK_ALPHA, layer->clip ? &clip : NULL);
    }
}

void smalti_canvas_begin_mask(smalti_canvas *canvas, smalti_mask mask) {
    if (canvas_is_sound(canvas)) {
        canvas_begin_layer(canvas, 1, &(smalti_layer){.composite = SMALTI_OPERATOR_DESTINATION_IN},
                           mask, NULL);
    }
}

void smalti_canvas_end_layer(smalti_canvas *canvas) {
    if (canvas_is_sound(canvas)) {
        canvas_pop_state(canvas, true);
    }
}
