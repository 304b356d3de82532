// A canvas as it records. The functions that give a status describe a failure in `canvas->error`.
#ifndef SMALTI_SCENE_CANVAS_H
#define SMALTI_SCENE_CANVAS_H

#include <smalti/canvas.h>

#include "base/error.h"
#include "scene/coder.h"
#include "scene/glyph_cache.h"
#include "scene/path.h"
#include "scene/record_transform.h"
#include "scene/scene.h"

#define NO_SCOPE UINT32_MAX

// A clip or a layer.
typedef struct {
    uint32_t parent, last_child, depth;
    bool is_layer;
    bool acts_everywhere; // It must span all of its parent, and not just its own content.
    size_t first_draw, first_instance;
    Draw opening, closing;
    Extent limit, content;
} Scope;

// What save and restore keep.
typedef struct {
    smalti_transform transform;
    uint32_t fill_flags;
    uint32_t scope;
    bool is_layer; // It was saved by the beginning of a layer.
} CanvasState;

typedef ARRAY(Scope) ScopeArray;

// A recording that waits while the content of one of its filtered layers is recorded.
typedef struct {
    smalti_scene scene;
    Store store, sources;
    GlyphCache glyphs;
    ScopeArray scopes;
    uint32_t last_child, scope;
    size_t saved_count; // Of states, with that of the layer.
    Instance filter;
} Suspended;

typedef struct {
    uint32_t path, transform;
    uint32_t segment_count;
    double unit;   // Stored lengths are those given times this.
    double gain;   // The transform_gain from the stored units to the scene.
    Extent bounds; // In the scene.
} EncodedPath;

enum {
    RECENT_COLOR_BITS = 4
};

typedef struct {
    uint64_t bits[2]; // Of the smalti_color.
    uint32_t offset, flags;
} RecentColor;

// One with no dashes.
typedef struct {
    double width, unit, miter_limit;
    uint32_t style, offset;
    double reach; // Past the path, in stored units or in pixels.
} RecentStroke;

typedef struct {
    smalti_transform given, rounded; // The second is as the record has it.
    double gain;                     // Of that one.
    uint32_t offset;
} RecentTransform;

// What follows from the linear parts of the canvas's transform and of the shape of outlines.
// A zeroed one is valid: under those transforms nothing shows.
typedef struct {
    smalti_transform transform, shape;
    smalti_transform to_scene, rounded; // Each outline has a translation of its own.
    FloatQuad linear_words;
    double gain;
    bool shows, can_share, is_upright;
} RecentShape;

// What was stored last, and is likely to be used again. An offset of 0 is none.
typedef struct {
    RecentColor colors[1 << RECENT_COLOR_BITS];
    RecentStroke stroke;
    RecentTransform transform;
    RecentShape shape;
    EncodedPath encoded;
    const smalti_path *path; // The one that is encoded, if known. It may be gone.
    size_t verb_count;
} Recent;

// Memory that one call needs. It is kept, so that a steady frame allocates nothing.
typedef struct {
    smalti_path shape;  // For rectangles.
    smalti_path mapped; // For a path in canvas units.
    ByteArray source;
    ARRAY(double) dashes;
    WordArray filter_results, filter_record;
    ARRAY(Extent) covers;
} Scratch;

struct smalti_canvas {
    smalti_scene scene; // Its words and sources are in the two stores.
    Store store, sources;
    GlyphCache glyphs;
    CanvasState state;
    ARRAY(CanvasState) saved;
    ScopeArray scopes;
    ARRAY(Suspended) suspended;
    size_t suspended_made; // Those past the count keep the memory of earlier inner recordings.
    uint32_t last_child;   // The latest scope that was closed outside all others.
    ScenePool *pool;       // NULL until the first scene is made.
    Scratch scratch;
    smalti_error error;
    Recent recent;
};

#define CANVAS_FAIL(canvas, ...) FAIL(&(canvas)->error, __VA_ARGS__)

// Whether a call should go ahead.
static inline bool canvas_is_sound(const smalti_canvas *canvas) {
    return canvas && canvas->error.status == SMALTI_OK;
}

// Frees what a canvas that is not on the heap holds.
void canvas_free_contents(smalti_canvas *canvas);

// The canvas's own path, made into a rectangle; NULL for a NULL canvas.
const smalti_path *canvas_rect_path(smalti_canvas *canvas, smalti_rect rect);

// NULL outside all clips and layers.
static inline Scope *canvas_current_scope(smalti_canvas *canvas) {
    return canvas->state.scope == NO_SCOPE ? NULL : &canvas->scopes.items[canvas->state.scope];
}

smalti_status canvas_push_state(smalti_canvas *canvas, bool is_layer);

// Restores the latest saved state, and closes the clips and the layer begun since.
smalti_status canvas_pop_state(smalti_canvas *canvas, bool is_layer);

// smalti_canvas_fill_outlines for a sound canvas, in the default floating-point mode.
smalti_status canvas_fill_outlines(smalti_canvas *canvas, const smalti_placed_outline *outlines,
                                   size_t count, const smalti_transform *shape,
                                   const smalti_paint *paint);

// Notes that an inner scene or a pattern lies `depth` clips and layers deep at most.
smalti_status canvas_note_nesting(smalti_canvas *canvas, uint32_t depth, uint32_t nesting);

// Places an inner scene or a filter in the current scope. `inner` is in this scene's units.
smalti_status canvas_add_instance(smalti_canvas *canvas, Instance instance, const Summary *inner);

// Closes all scopes, and moves what has been recorded into a scene.
smalti_status canvas_take_scene(smalti_canvas *canvas, smalti_scene **scene);

// Sets the recording aside and starts an empty one; and drops that one and takes up the first.
smalti_status canvas_suspend(smalti_canvas *canvas, Instance filter);
void canvas_resume(smalti_canvas *canvas);

// Later drawing is the filter's source. Ending it draws the result.
smalti_status canvas_begin_filter(smalti_canvas *canvas, const smalti_filter *filter);
smalti_status canvas_end_filter(smalti_canvas *canvas);

smalti_status canvas_add_backdrop(smalti_canvas *canvas, const smalti_filter *filter,
                                  Stretch beneath, bool is_in_layer);

// Closes scopes until `scope` is the current one.
smalti_status canvas_close_scopes(smalti_canvas *canvas, uint32_t scope);

// Writes the bounds of all scopes into their records.
void canvas_settle_scopes(smalti_canvas *canvas);

#endif
