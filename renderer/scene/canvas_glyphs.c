// Outlines. After its first use in a scene, one costs a draw and a transform record.
#include "base/float_mode.h"
#include "scene/encode.h"
#include "scene/prefetch.h"

// Up to here the size of a shared outline adds nothing that counts to its origin's magnitude.
#define FARTHEST_SHARED_ORIGIN (LARGEST_COORDINATE / 8)

// The outlines of one call that are still to be drawn.
typedef struct {
    const smalti_placed_outline *next, *end;
    const smalti_transform *shape;
    Draw draw;
} OutlineRun;

__attribute__((noinline)) static void set_recent_shape(RecentShape *recent,
                                                       const smalti_transform *transform,
                                                       const smalti_transform *shape) {
    recent->transform = *transform;
    recent->shape = *shape;
    recent->to_scene = transform_multiply(transform, shape);
    recent->linear_words = linear_words(&recent->to_scene);
    recent->rounded = widen_transform(recent->linear_words, (DoublePair){0, 0});
    recent->gain = transform_gain(&recent->to_scene);
    recent->shows = !transform_is_flat(&recent->to_scene);
    recent->can_share = recent->shows && is_plain_gain(recent->gain);
    recent->is_upright = transform_is_upright(transform) && transform_is_upright(&recent->rounded);
}

// Returns false if the shape is not finite.
static bool use_shape(smalti_canvas *canvas, const smalti_transform *shape) {
    RecentShape *recent = &canvas->recent.shape;
    const smalti_transform *transform = &canvas->state.transform;
    if (bits_are_zero(linear_difference(&recent->transform, transform) |
                      linear_difference(&recent->shape, shape))) {
        return pair_is_near(pair_at(&shape->e), DBL_MAX);
    }
    if (!transform_is_finite(shape)) {
        return false;
    }
    set_recent_shape(recent, transform, shape);
    return true;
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

static DoublePair origin_in_scene(const smalti_transform *map, bool is_upright, DoublePair place) {
    DoublePair turned = is_upright ? (DoublePair){map->a, map->d} * place
                                   : pair_at(&map->a) * place[0] + pair_at(&map->c) * place[1];
    return turned + pair_at(&map->e);
}

// The same as place_path finds.
static CornerPairs outline_bounds(const smalti_transform *map, bool is_upright,
                                  const uint32_t *path) {
    CornerPairs hull = stored_hull(path);
    DoublePair scale = {map->a, map->d};
    return is_upright ? (CornerPairs){hull.low * scale, hull.high * scale} : turn_hull(map, hull);
}

// What the draws of some shared outlines add to their scope and scene.
typedef struct {
    CornerPairs bounds;
    uint64_t segment_count;
} Tally;

// Writes draws and transforms for as long as the scene holds the outlines already.
static inline Tally write_shared(smalti_canvas *canvas, OutlineRun *run, bool is_upright) {
    const GlyphCache cache = canvas->glyphs;
    const smalti_transform map = canvas->state.transform;
    const smalti_transform rounded = canvas->recent.shape.rounded;
    const FloatQuad linear = canvas->recent.shape.linear_words;
    const DoublePair shift = pair_at(&run->shape->e);
    uint32_t *words = canvas->store.words.items;
    Draw *draw = canvas->scene.draws.items + canvas->scene.draws.count;
    size_t transform = canvas->store.words.count;
    prefetch_ahead(words + transform, 4);
    prefetch_ahead(draw, 4);
    Tally tally = {corners_of(&EMPTY_EXTENT), 0};
    for (; run->next < run->end; run->next++, draw++, transform += TRANSFORM_WORDS) {
        const GlyphEntry *entry = glyph_cache_find(&cache, run->next->outline);
        DoublePair origin = origin_in_scene(&map, is_upright, pair_at(&run->next->x) + shift);
        if (!entry->outline || !pair_is_near(origin, FARTHEST_SHARED_ORIGIN)) {
            break;
        }
        uint32_t path = entry->path;
        *draw =
            (Draw){run->draw.flags, path, (uint32_t)transform, 0, run->draw.paint, run->draw.scope};
        memcpy(words + transform, &linear, sizeof linear);
        CornerPairs bounds = outline_bounds(&rounded, is_upright, words + path);
        bounds = move_corners(bounds, write_origin(words + transform, origin));
        tally.bounds = corners_union(tally.bounds, bounds);
        tally.segment_count += words[path + PATH_SEGMENT_COUNT];
    }
    return tally;
}

static smalti_status add_shared(smalti_canvas *canvas, OutlineRun *run) {
    const RecentShape *shape = &canvas->recent.shape;
    const smalti_placed_outline *first = run->next;
    TRY(reserve_outlines(canvas, (size_t)(run->end - first)));
    // Each call is compiled for its own case.
    Tally tally =
        shape->is_upright ? write_shared(canvas, run, true) : write_shared(canvas, run, false);
    size_t count = (size_t)(run->next - first);
    if (count == 0) {
        return SMALTI_OK;
    }
    store_keep(&canvas->store, count * TRANSFORM_WORDS);
    canvas->scene.draws.count += count;
    canvas->scene.summary.effects |= effects_of(run->draw);
    canvas_add_bounds(canvas, tally.bounds);
    // Along each axis, no origin lies farther from the bounds than its outline is large.
    TRY(note_magnitude(canvas, (4 * canvas->glyphs.largest_extent + 1) * shape->gain +
                                   2 * corners_magnitude(tally.bounds)));
    return canvas_count_work(canvas, count, tally.segment_count);
}

static smalti_status store_outline(smalti_canvas *canvas, smalti_outline *outline) {
    Draw draw = {0};
    TRY(store_path(canvas, &outline->path, &draw.path));
    if (may_overlap_too_much(segments_of(canvas, draw), FILL_HALVES)) {
        TRY(check_overlap(canvas, draw.path, 0, 0));
    }
    return glyph_cache_add(&canvas->glyphs, outline, draw.path) ? SMALTI_OK
                                                                : FAIL_MEMORY(&canvas->error);
}

// Draws an outline that add_shared has stopped at, or else stores it for add_shared to draw.
__attribute__((noinline)) static smalti_status prepare_outline(smalti_canvas *canvas,
                                                               const smalti_placed_outline *placed,
                                                               const smalti_transform *shift,
                                                               Draw draw, bool *is_done) {
    const RecentShape *shape = &canvas->recent.shape;
    smalti_outline *outline = placed->outline;
    DoublePair place = pair_at(&placed->x) + pair_at(&shift->e);
    if (!outline || !pair_is_near(place, DBL_MAX)) {
        return CANVAS_FAIL(canvas, SMALTI_ERROR_ARGUMENT,
                           "an outline is NULL, or its place is not finite");
    }
    *is_done = true;
    if (draw.paint == 0 || !shape->shows || outline->is_empty) {
        return SMALTI_OK;
    }
    DoublePair origin = origin_in_scene(&canvas->state.transform, shape->is_upright, place);
    if (shape->can_share && outline->extent <= PRECISE_MAGNITUDE - 1 &&
        pair_is_near(origin, FARTHEST_SHARED_ORIGIN)) {
        *is_done = false;
        return store_outline(canvas, outline);
    }
    smalti_transform to_scene = shape->to_scene;
    to_scene.e = origin[0];
    to_scene.f = origin[1];
    EncodedPath encoded;
    TRY(encode_path(canvas, &outline->path, &to_scene, &encoded));
    return canvas_add_fill(canvas, draw, &encoded);
}

__attribute__((flatten)) smalti_status
canvas_fill_outlines(smalti_canvas *canvas, const smalti_placed_outline *outlines, size_t count,
                     const smalti_transform *shape, const smalti_paint *paint) {
    if ((count > 0 && !outlines) || !use_shape(canvas, shape)) {
        return CANVAS_FAIL(canvas, SMALTI_ERROR_ARGUMENT,
                           "the outlines are NULL, or their transform is not finite");
    }
    Draw draw = {.flags = canvas->state.fill_flags & ~DRAW_EVEN_ODD};
    TRY(encode_paint(canvas, paint, &draw));
    if (count == 0) {
        return SMALTI_OK;
    }
    OutlineRun run = {outlines, outlines + count, shape, canvas_scoped_draw(canvas, draw)};
    while (run.next < run.end) {
        if (run.draw.paint != 0 && canvas->recent.shape.can_share && canvas->glyphs.count > 0) {
            TRY(add_shared(canvas, &run));
        }
        if (run.next < run.end) {
            bool is_done = false;
            TRY(prepare_outline(canvas, run.next, shape, run.draw, &is_done));
            run.next += is_done;
        }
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
