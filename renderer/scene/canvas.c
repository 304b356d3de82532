// A canvas's life and state.
#include "scene/canvas.h"

#include "base/float_mode.h"
#include "scene/encode.h"
#include "scene/prefetch.h"
#include "scene/scene_pool.h"

#define SWAP(a, b)                                                                                 \
    do {                                                                                           \
        __typeof__(a) held = (a);                                                                  \
        (a) = (b);                                                                                 \
        (b) = held;                                                                                \
    } while (0)

// Keeps all memory for the next recording.
static void clear_recording(smalti_canvas *canvas) {
    scene_release_references(&canvas->scene);
    canvas->scene.draws.count = 0;
    canvas->scene.summary = (Summary){.bounds = EMPTY_EXTENT};
    store_clear(&canvas->store);
    store_clear(&canvas->sources);
    glyph_cache_clear(&canvas->glyphs);
    canvas->scopes.count = 0;
    canvas->last_child = canvas->state.scope = NO_SCOPE;
    canvas->recent = (Recent){0};
}

static void swap_recordings(smalti_canvas *canvas, Suspended *other) {
    SWAP(canvas->scene, other->scene);
    SWAP(canvas->store, other->store);
    SWAP(canvas->sources, other->sources);
    SWAP(canvas->glyphs, other->glyphs);
    SWAP(canvas->scopes, other->scopes);
    SWAP(canvas->last_child, other->last_child);
    SWAP(canvas->state.scope, other->scope);
}

smalti_status canvas_suspend(smalti_canvas *canvas, Instance filter) {
    if (canvas->suspended.count == canvas->suspended_made) {
        if (!ARRAY_RESERVE(&canvas->suspended, 1)) {
            return FAIL_MEMORY(&canvas->error);
        }
        canvas->suspended.items[canvas->suspended_made++] = (Suspended){0};
    }
    Suspended *outer = &canvas->suspended.items[canvas->suspended.count++];
    swap_recordings(canvas, outer);
    outer->saved_count = canvas->saved.count;
    outer->filter = filter;
    canvas->scene.width = outer->scene.width;
    canvas->scene.height = outer->scene.height;
    clear_recording(canvas);
    return SMALTI_OK;
}

void canvas_resume(smalti_canvas *canvas) {
    clear_recording(canvas);
    swap_recordings(canvas, &canvas->suspended.items[--canvas->suspended.count]);
}

void smalti_canvas_reset(smalti_canvas *canvas, double width, double height) {
    USE_DEFAULT_FLOAT_MODE();
    if (!canvas) {
        return;
    }
    while (canvas->suspended.count > 0) {
        canvas_resume(canvas);
    }
    clear_recording(canvas);
    canvas->scene.width = width;
    canvas->scene.height = height;
    canvas->state = (CanvasState){.transform = IDENTITY_TRANSFORM, .scope = NO_SCOPE};
    canvas->saved.count = 0;
    canvas->error.status = SMALTI_OK;
    if (!(width > 0 && height > 0 && isfinite(width) && isfinite(height))) {
        describe_error(&canvas->error, SMALTI_ERROR_ARGUMENT,
                       "the canvas size %g x %g is not positive and finite", width, height);
    }
}

smalti_canvas *smalti_canvas_create(double width, double height) {
    smalti_canvas *canvas = calloc(1, sizeof *canvas);
    smalti_canvas_reset(canvas, width, height);
    return canvas;
}

static void free_recording(smalti_canvas *canvas) {
    clear_recording(canvas);
    scene_free_arrays(&canvas->scene);
    store_free(&canvas->store);
    store_free(&canvas->sources);
    free(canvas->glyphs.entries);
    ARRAY_FREE(&canvas->scopes);
}

static void free_scratch(Scratch *scratch) {
    path_free_arrays(&scratch->shape);
    path_free_arrays(&scratch->mapped);
    ARRAY_FREE(&scratch->source);
    ARRAY_FREE(&scratch->dashes);
    ARRAY_FREE(&scratch->filter_results);
    ARRAY_FREE(&scratch->filter_record);
    ARRAY_FREE(&scratch->covers);
}

void canvas_free_contents(smalti_canvas *canvas) {
    free_recording(canvas);
    for (size_t i = 0; i < canvas->suspended_made; i++) {
        swap_recordings(canvas, &canvas->suspended.items[i]);
        free_recording(canvas);
    }
    scene_pool_close(canvas->pool);
    ARRAY_FREE(&canvas->suspended);
    ARRAY_FREE(&canvas->saved);
    free_scratch(&canvas->scratch);
}

void smalti_canvas_destroy(smalti_canvas *canvas) {
    if (canvas) {
        canvas_free_contents(canvas);
        free(canvas);
    }
}

smalti_status keep_source(smalti_canvas *canvas, const Coder *source, uint32_t *offset) {
    if (source->status != SMALTI_OK) {
        return FAIL_MEMORY(&canvas->error);
    }
    size_t size = 0;
    TRY(store_begin_bytes(&canvas->sources, source->output->items, source->output->count, &size,
                          &canvas->error));
    prefetch_ahead(canvas->sources.words.items + canvas->sources.words.count, 3);
    *offset = store_share(&canvas->sources, size);
    return SMALTI_OK;
}

// Lends the stores' words to the recording's scene, or takes its arrays in their place.
static void swap_words(smalti_canvas *canvas) {
    SWAP(canvas->store.words, canvas->scene.words);
    SWAP(canvas->sources.words, canvas->scene.sources);
}

smalti_status canvas_take_scene(smalti_canvas *canvas, smalti_scene **scene) {
    TRY(canvas_close_scopes(canvas, NO_SCOPE));
    canvas_settle_scopes(canvas);
    canvas->pool = canvas->pool ? canvas->pool : scene_pool_create();
    swap_words(canvas);
    *scene = canvas->pool ? scene_pool_take(canvas->pool, &canvas->scene) : NULL;
    swap_words(canvas);
    return *scene ? SMALTI_OK : FAIL_MEMORY(&canvas->error);
}

static smalti_status take_whole_scene(smalti_canvas *canvas, smalti_scene **scene) {
    TRY(canvas->error.status);
    if (canvas->saved.count > 0) {
        return CANVAS_FAIL(canvas, SMALTI_ERROR_ARGUMENT, "the canvas was finished with %s",
                           ARRAY_LAST(&canvas->saved).is_layer ? "a layer that was not ended"
                                                               : "a save that was not restored");
    }
    return canvas_take_scene(canvas, scene);
}

smalti_scene *smalti_canvas_finish(smalti_canvas *canvas, smalti_error *error) {
    USE_DEFAULT_FLOAT_MODE();
    if (!canvas) {
        (void)FAIL_MEMORY(error);
        return NULL;
    }
    smalti_scene *scene = NULL;
    if (take_whole_scene(canvas, &scene) != SMALTI_OK && error) {
        *error = canvas->error;
    }
    smalti_canvas_reset(canvas, canvas->scene.width, canvas->scene.height);
    return scene;
}

smalti_status canvas_push_state(smalti_canvas *canvas, bool is_layer) {
    canvas->state.is_layer = is_layer;
    return ARRAY_PUSH(&canvas->saved, canvas->state) ? SMALTI_OK : FAIL_MEMORY(&canvas->error);
}

smalti_status canvas_pop_state(smalti_canvas *canvas, bool is_layer) {
    if (canvas->saved.count == 0 || ARRAY_LAST(&canvas->saved).is_layer != is_layer) {
        return CANVAS_FAIL(canvas, SMALTI_ERROR_ARGUMENT, "%s",
                           is_layer ? "the end of a layer has no beginning, or a save is still open"
                                    : "a restore has no save, or a layer is still open");
    }
    if (canvas->suspended.count > 0 &&
        ARRAY_LAST(&canvas->suspended).saved_count == canvas->saved.count) {
        TRY(canvas_end_filter(canvas));
    }
    CanvasState state = canvas->saved.items[--canvas->saved.count];
    TRY(canvas_close_scopes(canvas, state.scope));
    canvas->state = state;
    return SMALTI_OK;
}

void smalti_canvas_save(smalti_canvas *canvas) {
    if (canvas_is_sound(canvas)) {
        canvas_push_state(canvas, false);
    }
}

void smalti_canvas_restore(smalti_canvas *canvas) {
    if (canvas_is_sound(canvas)) {
        canvas_pop_state(canvas, false);
    }
}

smalti_transform smalti_canvas_get_transform(const smalti_canvas *canvas) {
    return canvas ? canvas->state.transform : IDENTITY_TRANSFORM;
}

void smalti_canvas_set_transform(smalti_canvas *canvas, smalti_transform transform) {
    if (!canvas_is_sound(canvas)) {
        return;
    }
    if (transform_is_finite(&transform)) {
        canvas->state.transform = transform;
    } else {
        describe_error(&canvas->error, SMALTI_ERROR_ARGUMENT, "a transform is not finite");
    }
}

void smalti_canvas_transform(smalti_canvas *canvas, smalti_transform transform) {
    USE_DEFAULT_FLOAT_MODE();
    if (canvas) {
        smalti_canvas_set_transform(canvas,
                                    transform_multiply(&canvas->state.transform, &transform));
    }
}

void smalti_canvas_translate(smalti_canvas *canvas, double x, double y) {
    smalti_canvas_transform(canvas, smalti_transform_translation(x, y));
}

void smalti_canvas_scale(smalti_canvas *canvas, double x, double y) {
    smalti_canvas_transform(canvas, smalti_transform_scaling(x, y));
}

void smalti_canvas_rotate(smalti_canvas *canvas, double angle) {
    smalti_canvas_transform(canvas, smalti_transform_rotation(angle));
}

// Sets or clears a flag from an enum whose values are 0 and 1.
static void set_fill_flag(smalti_canvas *canvas, uint32_t flag, uint32_t value, const char *name) {
    if (!canvas_is_sound(canvas)) {
        return;
    }
    if (value > 1) {
        describe_error(&canvas->error, SMALTI_ERROR_ARGUMENT, "a canvas has no %s %u", name, value);
    }
    canvas->state.fill_flags = (canvas->state.fill_flags & ~flag) | (value ? flag : 0);
}

void smalti_canvas_set_fill_rule(smalti_canvas *canvas, smalti_fill_rule rule) {
    set_fill_flag(canvas, DRAW_EVEN_ODD, rule, "fill rule");
}

void smalti_canvas_set_antialias(smalti_canvas *canvas, smalti_antialias antialias) {
    set_fill_flag(canvas, DRAW_ALIASED, antialias, "anti-aliasing mode");
}
