// Outlines. After its first use in a scene, one costs a draw and a transform record.
#include "base/float_mode.h"
#include "scene/encode.h"
#include "scene/prefetch.h"

// Up to here the size of a shared outline adds nothing that counts to its origin's magnitude.
#define FARTHEST_SHARED_ORIGIN (LARGEST_COORDINATE / 4)

enum {
    FIRST_CACHE_CAPACITY = 256
};

// What the outlines of one call have in common.
typedef struct {
    Draw draw;
    const smalti_transform *shape;
    smalti_transform to_scene; // Each outline has a translation of its own.
    smalti_transform rounded;  // The linear part, as the record has it.
    uint32_t linear_words[TRANSFORM_ORIGIN];
    double gain;
    bool shows, can_share;
} OutlineRun;

smalti_outline *smalti_outline_create(const smalti_path *path, smalti_error *error) {
    USE_DEFAULT_FLOAT_MODE();
    smalti_outline *outline = calloc(1, sizeof *outline);
    if (!outline) {
        (void)FAIL_MEMORY(error);
        return NULL;
    }
    counted_init(&outline->counted);
    smalti_path_append(&outline->path, path, NULL);
    smalti_status status = outline->path.status;
    if (status != SMALTI_OK) {
        describe_error(error, status, "an outline's path has failed: %s",
                       smalti_status_text(status));
        smalti_outline_release(outline);
        return NULL;
    }
    smalti_rect bounds;
    outline->is_empty = !smalti_path_bounds(path, NULL, &bounds);
    outline->extent = outline->is_empty ? 0 : extent_magnitude(path_hull(path));
    return outline;
}

smalti_outline *smalti_outline_retain(smalti_outline *outline) {
    if (outline) {
        counted_retain(&outline->counted);
    }
    return outline;
}

void smalti_outline_release(smalti_outline *outline) {
    if (outline && counted_release(&outline->counted)) {
        path_free_arrays(&outline->path);
        counted_forget(&outline->counted);
    }
}

const smalti_path *smalti_outline_path(const smalti_outline *outline) {
    return outline ? &outline->path : NULL;
}

void glyph_cache_clear(GlyphCache *cache) {
    for (; cache->count > 0; cache->count--) {
        GlyphEntry *entry = &cache->entries[cache->latest];
        counted_forget(&entry->outline->counted);
        entry->outline = NULL;
        cache->latest = entry->earlier;
    }
    cache->largest_extent = 0;
}

// The outline's entry, or the empty one that it would take.
static GlyphEntry *find_entry(const GlyphCache *cache, const smalti_outline *outline) {
    size_t slot =
        (size_t)((uintptr_t)outline * UINT64_C(0x9e3779b97f4a7c15) >> 32) & (cache->capacity - 1);
    while (cache->entries[slot].outline != outline && cache->entries[slot].outline) {
        slot = (slot + 1) & (cache->capacity - 1);
    }
    return &cache->entries[slot];
}

static void add_entry(GlyphCache *cache, smalti_outline *outline, uint32_t path) {
    GlyphEntry *entry = find_entry(cache, outline);
    *entry = (GlyphEntry){outline, path, cache->latest};
    cache->latest = (uint32_t)(entry - cache->entries);
    cache->count++;
}

static bool grow_cache(GlyphCache *cache) {
    GlyphCache grown = {.capacity = MAX(cache->capacity * 4, (size_t)FIRST_CACHE_CAPACITY),
                        .largest_extent = cache->largest_extent};
    grown.entries = calloc(grown.capacity, sizeof *grown.entries);
    if (!grown.entries) {
        return false;
    }
    for (size_t i = 0; i < cache->capacity; i++) {
        if (cache->entries[i].outline) {
            add_entry(&grown, cache->entries[i].outline, cache->entries[i].path);
        }
    }
    free(cache->entries);
    *cache = grown;
    return true;
}

static smalti_status store_outline(smalti_canvas *canvas, smalti_outline *outline) {
    GlyphCache *cache = &canvas->glyphs;
    if (cache->count * 4 >= cache->capacity && !grow_cache(cache)) {
        return FAIL_MEMORY(&canvas->error);
    }
    uint32_t path = 0;
    TRY(store_path(canvas, &outline->path, &path));
    counted_watch(&outline->counted);
    add_entry(cache, outline, path);
    cache->largest_extent = MAX(cache->largest_extent, outline->extent);
    return SMALTI_OK;
}

static smalti_status reserve_outlines(smalti_canvas *canvas, size_t count) {
    uint32_t *room = NULL;
    TRY(store_begin(&canvas->store, count * TRANSFORM_WORDS, &room, &canvas->error));
    size_t draws = canvas->scene.draws.count;
    return draws + count <= canvas->scene.draws.capacity ||
                   ARRAY_RESERVE(&canvas->scene.draws, power_of_two_from(draws + count) - draws)
               ? SMALTI_OK
               : FAIL_MEMORY(&canvas->error);
}

static DoublePair origin_in_scene(const smalti_transform *map, const OutlineRun *run,
                                  const smalti_placed_outline *placed) {
    DoublePair origin = pair_at(&placed->x) + pair_at(&run->shape->e);
    return pair_at(&map->a) * origin[0] + pair_at(&map->c) * origin[1] + pair_at(&map->e);
}

static bool is_near(DoublePair origin) {
    DoublePair distance = pair_abs(origin);
    return distance[0] + distance[1] <= FARTHEST_SHARED_ORIGIN;
}

// What the draws of some shared outlines add to their scope and scene.
typedef struct {
    DoublePair low, high;
    uint64_t segment_count;
} Tally;

// The bounds are the same as place_path gives.
static void tally_outline(Tally *tally, const smalti_transform *map, bool is_upright,
                          const uint32_t *path, DoublePair origin) {
    DoublePair low = pair_at_floats(path + PATH_BOUNDS);
    DoublePair high = pair_at_floats(path + PATH_BOUNDS + 2);
    if (is_upright) {
        low *= (DoublePair){map->a, map->d};
        high *= (DoublePair){map->a, map->d};
    } else {
        Extent turned = transform_hull(map, stored_hull(path));
        low = (DoublePair){turned.x0, turned.y0};
        high = (DoublePair){turned.x1, turned.y1};
    }
    tally->low = pair_min(tally->low, low + origin);
    tally->high = pair_max(tally->high, high + origin);
    tally->segment_count += path[PATH_SEGMENT_COUNT];
}

static smalti_status count_shared(smalti_canvas *canvas, const OutlineRun *run, const Tally *tally,
                                  size_t count) {
    store_keep(&canvas->store, count * TRANSFORM_WORDS);
    canvas->scene.draws.count += count;
    canvas->scene.summary.effects |= effects_of(run->draw);
    Extent bounds = {tally->low[0], tally->low[1], tally->high[0], tally->high[1]};
    canvas_add_content(canvas, bounds, false);
    // Along each axis, no origin lies farther from the bounds than its outline is large.
    TRY(note_magnitude(canvas, (4 * canvas->glyphs.largest_extent + 1) * run->gain +
                                   2 * extent_magnitude(bounds)));
    return canvas_count_work(canvas, count, tally->segment_count);
}

// Adds outlines for as long as the scene holds them already, and gives how many that was.
static smalti_status add_shared(smalti_canvas *canvas, const OutlineRun *run,
                                const smalti_placed_outline *outlines, size_t count,
                                size_t *added) {
    TRY(reserve_outlines(canvas, count));
    const GlyphCache cache = canvas->glyphs;
    const smalti_transform rounded = run->rounded;
    bool is_upright = transform_is_upright(&rounded);
    uint32_t *words = canvas->store.words.items;
    Draw *draws = canvas->scene.draws.items + canvas->scene.draws.count;
    uint32_t transform = (uint32_t)canvas->store.words.count;
    const Draw draw = run->draw;
    prefetch_ahead(words + transform, 4);
    prefetch_ahead(draws, 4);
    Tally tally = {{HUGE_VAL, HUGE_VAL}, .high = {-HUGE_VAL, -HUGE_VAL}};
    size_t i = 0;
    for (; i < count; i++, transform += TRANSFORM_WORDS) {
        const GlyphEntry *entry = find_entry(&cache, outlines[i].outline);
        DoublePair origin = origin_in_scene(&canvas->state.transform, run, &outlines[i]);
        if (!entry->outline || !is_near(origin)) {
            break;
        }
        uint32_t path = entry->path;
        draws[i] = draw;
        draws[i].path = path;
        draws[i].transform = transform;
        memcpy(words + transform, run->linear_words, sizeof run->linear_words);
        tally_outline(&tally, &rounded, is_upright, words + path,
                      write_origin(words + transform, origin));
    }
    *added = i;
    return i > 0 ? count_shared(canvas, run, &tally, i) : SMALTI_OK;
}

// Stores an outline that add_shared has stopped at. If that is not to be, this deals with it.
static smalti_status prepare_outline(smalti_canvas *canvas, const OutlineRun *run,
                                     const smalti_placed_outline *placed, bool *is_done) {
    smalti_outline *outline = placed->outline;
    if (!outline || !isfinite(placed->x + run->shape->e) || !isfinite(placed->y + run->shape->f)) {
        return CANVAS_FAIL(canvas, SMALTI_ERROR_ARGUMENT,
                           "an outline is NULL, or its place is not finite");
    }
    *is_done = true;
    if (!run->shows || outline->is_empty) {
        return SMALTI_OK;
    }
    DoublePair origin = origin_in_scene(&canvas->state.transform, run, placed);
    if (run->can_share && outline->extent <= PRECISE_MAGNITUDE - 1 && is_near(origin)) {
        *is_done = false;
        return store_outline(canvas, outline);
    }
    smalti_transform to_scene = run->to_scene;
    to_scene.e = origin[0];
    to_scene.f = origin[1];
    EncodedPath encoded;
    TRY(encode_path(canvas, &outline->path, &to_scene, &encoded));
    return canvas_add_fill(canvas, run->draw, &encoded);
}

static void begin_run(smalti_canvas *canvas, const smalti_transform *shape, Draw draw,
                      OutlineRun *run) {
    run->draw = canvas_scoped_draw(canvas, draw);
    run->shape = shape;
    run->to_scene = transform_multiply(&canvas->state.transform, shape);
    write_linear_part(run->linear_words, &run->to_scene);
    run->rounded = decode_linear_part(run->linear_words);
    run->gain = transform_gain(&run->to_scene);
    run->shows = draw.paint != 0 && !transform_is_flat(&run->to_scene);
    run->can_share =
        run->shows && run->gain <= LARGEST_PLAIN_GAIN && run->gain >= 1 / LARGEST_PLAIN_GAIN;
}

smalti_status canvas_fill_outlines(smalti_canvas *canvas, const smalti_placed_outline *outlines,
                                   size_t count, const smalti_transform *shape,
                                   const smalti_paint *paint) {
    if ((count > 0 && !outlines) || !transform_is_finite(shape)) {
        return CANVAS_FAIL(canvas, SMALTI_ERROR_ARGUMENT,
                           "the outlines are NULL, or their transform is not finite");
    }
    Draw draw = {.flags = canvas->state.fill_flags & ~DRAW_EVEN_ODD};
    TRY(encode_paint(canvas, paint, &draw));
    OutlineRun run;
    begin_run(canvas, shape, draw, &run);
    for (size_t next = 0; next < count;) {
        size_t added = 0;
        if (run.can_share && canvas->glyphs.count > 0) {
            TRY(add_shared(canvas, &run, outlines + next, count - next, &added));
        }
        next += added;
        bool is_done = false;
        if (next < count) {
            TRY(prepare_outline(canvas, &run, &outlines[next], &is_done));
        }
        next += is_done;
    }
    return SMALTI_OK;
}

void smalti_canvas_fill_outlines(smalti_canvas *canvas, const smalti_placed_outline *outlines,
                                 size_t count, const smalti_transform *shape,
                                 const smalti_paint *paint) {
    USE_DEFAULT_FLOAT_MODE();
    if (canvas_is_sound(canvas)) {
        canvas_fill_outlines(canvas, outlines, count, shape ? shape : &IDENTITY_TRANSFORM, paint);
    }
}
