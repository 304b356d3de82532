// Outlines. After its first use in a scene, one costs a draw and a transform record.
#include "base/float_mode.h"
#include "base/hash.h"
#include "scene/encode.h"

// Up to here the size of a shared outline adds nothing that counts to its origin's magnitude.
#define FARTHEST_SHARED_ORIGIN (LARGEST_COORDINATE / 4)

enum {
    FIRST_CACHE_CAPACITY = 256
};

struct smalti_outline {
    Counted counted;
    smalti_path path;
    double extent;
    bool is_empty;
};

// What the outlines of one call have in common.
typedef struct {
    Draw draw;
    smalti_transform to_scene; // Each outline has a translation of its own.
    smalti_transform rounded;  // The linear part, as the record has it.
    double gain;
    bool can_share, is_upright;
    uint32_t record[TRANSFORM_WORDS];

    // The draws of shared outlines are counted in all at once.
    uint64_t draw_count, segment_count;
    Extent bounds;
    double largest_extent, farthest_origin;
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
}

// The outline's entry, or the empty one that it would take.
static GlyphEntry *find_entry(const GlyphCache *cache, const smalti_outline *outline) {
    size_t slot = hash_mix(0, (uintptr_t)outline) & (cache->capacity - 1);
    while (cache->entries[slot].outline && cache->entries[slot].outline != outline) {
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
    GlyphCache grown = {.capacity = MAX(cache->capacity * 4, (size_t)FIRST_CACHE_CAPACITY)};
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

static smalti_status store_outline(smalti_canvas *canvas, smalti_outline *outline, uint32_t *path) {
    GlyphCache *cache = &canvas->glyphs;
    if (cache->count * 4 >= cache->capacity && !grow_cache(cache)) {
        return FAIL_MEMORY(&canvas->error);
    }
    TRY(store_path(canvas, &outline->path, path));
    counted_watch(&outline->counted);
    add_entry(cache, outline, *path);
    return SMALTI_OK;
}

// 0 if the scene does not hold it yet.
static uint32_t stored_outline(const GlyphCache *cache, const smalti_outline *outline) {
    const GlyphEntry *entry = cache->count > 0 ? find_entry(cache, outline) : NULL;
    return entry && entry->outline ? entry->path : 0;
}

static smalti_status add_as_path(smalti_canvas *canvas, const OutlineRun *run,
                                 const smalti_outline *outline, smalti_point origin) {
    smalti_transform to_scene = run->to_scene;
    to_scene.e = origin.x;
    to_scene.f = origin.y;
    EncodedPath encoded;
    TRY(encode_path(canvas, &outline->path, &to_scene, &encoded));
    return canvas_add_fill(canvas, run->draw, &encoded);
}

// The same as place_path gives.
static Extent bounds_in_scene(const OutlineRun *run, Extent hull, DoublePair origin) {
    const smalti_transform *map = &run->rounded;
    Extent turned = run->is_upright ? (Extent){map->a * hull.x0, map->d * hull.y0, map->a * hull.x1,
                                               map->d * hull.y1}
                                    : transform_hull(map, hull);
    return area_move(turned, (smalti_point){origin[0], origin[1]});
}

// There is room for the transform and the draw.
static void add_shared(smalti_canvas *canvas, OutlineRun *run, uint32_t path, smalti_point origin) {
    const uint32_t *outline = canvas->store.words.items + path;
    uint32_t transform = store_keep(&canvas->store, TRANSFORM_WORDS);
    uint32_t *record = canvas->store.words.items + transform;
    memcpy(record, run->record, TRANSFORM_ORIGIN * sizeof *record);
    DoublePair rounded = write_origin(record, (DoublePair){origin.x, origin.y});
    canvas->scene.draws.items[canvas->scene.draws.count++] =
        (Draw){run->draw.flags, path, transform, 0, run->draw.paint, run->draw.scope};
    run->draw_count++;
    run->segment_count += outline[PATH_SEGMENT_COUNT];
    run->bounds = extent_union(run->bounds, bounds_in_scene(run, stored_hull(outline), rounded));
}

static smalti_status reserve_outlines(smalti_canvas *canvas, size_t count) {
    uint32_t *room = NULL;
    TRY(store_begin(&canvas->store, count * TRANSFORM_WORDS, &room, &canvas->error));
    size_t draws = canvas->scene.draws.count;
    return ARRAY_RESERVE(&canvas->scene.draws, power_of_two_from(draws + count) - draws)
               ? SMALTI_OK
               : FAIL_MEMORY(&canvas->error);
}

// Room is kept for the `left` outlines that the run has yet to add.
static smalti_status add_outline(smalti_canvas *canvas, OutlineRun *run, smalti_outline *outline,
                                 smalti_point origin, size_t left) {
    double distance = fabs(origin.x) + fabs(origin.y);
    if (!(run->can_share && outline->extent <= PRECISE_MAGNITUDE - 1 &&
          distance <= FARTHEST_SHARED_ORIGIN)) {
        TRY(add_as_path(canvas, run, outline, origin));
        return reserve_outlines(canvas, left);
    }
    uint32_t path = stored_outline(&canvas->glyphs, outline);
    if (path == 0) {
        uint32_t stored = 0;
        TRY(store_outline(canvas, outline, &stored));
        TRY(reserve_outlines(canvas, left));
        path = stored;
    }
    run->largest_extent = MAX(run->largest_extent, outline->extent);
    run->farthest_origin = MAX(run->farthest_origin, distance);
    add_shared(canvas, run, path, origin);
    return SMALTI_OK;
}

static void begin_run(smalti_canvas *canvas, const smalti_transform *shape, Draw draw,
                      OutlineRun *run) {
    run->draw = canvas_scoped_draw(canvas, draw);
    run->to_scene = transform_multiply(&canvas->state.transform, shape);
    write_linear_part(run->record, &run->to_scene);
    run->rounded = decode_linear_part(run->record);
    run->is_upright = transform_is_upright(&run->rounded);
    run->gain = transform_gain(&run->to_scene);
    run->can_share = run->gain <= LARGEST_PLAIN_GAIN && run->gain >= 1 / LARGEST_PLAIN_GAIN;
    run->draw_count = run->segment_count = 0;
    run->bounds = EMPTY_EXTENT;
    run->largest_extent = run->farthest_origin = 0;
}

static smalti_status end_run(smalti_canvas *canvas, const OutlineRun *run) {
    if (run->draw_count == 0) {
        return SMALTI_OK;
    }
    canvas->scene.summary.effects |= effects_of(run->draw);
    canvas_add_content(canvas, run->bounds, false);
    TRY(note_magnitude(canvas, (2 * run->largest_extent + 1) * run->gain + run->farthest_origin));
    return canvas_count_work(canvas, run->draw_count, run->segment_count);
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
    TRY(reserve_outlines(canvas, count));
    OutlineRun run;
    begin_run(canvas, shape, draw, &run);
    const smalti_transform transform = canvas->state.transform;
    bool shows = draw.paint != 0 && !transform_is_flat(&run.to_scene);
    for (size_t i = 0; i < count; i++) {
        smalti_point origin = {outlines[i].x + shape->e, outlines[i].y + shape->f};
        if (!outlines[i].outline || !point_is_finite(origin)) {
            return CANVAS_FAIL(canvas, SMALTI_ERROR_ARGUMENT,
                               "an outline is NULL, or its place is not finite");
        }
        if (shows && !outlines[i].outline->is_empty) {
            TRY(add_outline(canvas, &run, outlines[i].outline, transform_point(&transform, origin),
                            count - i));
        }
    }
    return end_run(canvas, &run);
}

void smalti_canvas_fill_outlines(smalti_canvas *canvas, const smalti_placed_outline *outlines,
                                 size_t count, const smalti_transform *shape,
                                 const smalti_paint *paint) {
    USE_DEFAULT_FLOAT_MODE();
    if (canvas_is_sound(canvas)) {
        canvas_fill_outlines(canvas, outlines, count, shape ? shape : &IDENTITY_TRANSFORM, paint);
    }
}
