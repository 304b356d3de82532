// Walks scenes, and makes their runs.
#include "render/plan.h"

#include "base/elementary.h"
#include "render/planning.h"
#include "scene/encode.h"
#include "shared/line.h"

// A view that moves the scene's origin farther than this is measured from an anchor.
#define PLAIN_OFFSET_PX 16384.0
#define LARGEST_VIEW_GAIN 1e15

// A larger cell is drawn smaller, and stretched.
#define LARGEST_CELL_SIDE 8192.0
#define LARGEST_CELL_PIXELS 0x1p23
#define MOST_CELL_PIXELS (UINT64_C(1) << 28)

// These hold for all of a render's atlases together, as a scene's limits do for its own frame.
#define MOST_ATLAS_DRAWS (UINT64_C(1) << 26)
#define MOST_ATLAS_SEGMENTS (UINT64_C(1) << 30)

static Affine linear_floats(const smalti_transform *map) {
    return (Affine){matrix_float(map->a),
                    matrix_float(map->b),
                    matrix_float(map->c),
                    matrix_float(map->d),
                    0,
                    0};
}

static float anchor_coordinate(double value) {
    return fabs(value) < 1e-30
               ? 0
               : (float)clamp_double(value, -LARGEST_COORDINATE, LARGEST_COORDINATE);
}

static smalti_status make_view(const smalti_scene *scene, const smalti_transform *map,
                               const smalti_transform *inverse, View *view, smalti_error *error) {
    double gain = transform_gain(map);
    double offset = MAX(fabs(map->e), fabs(map->f));
    if (offset > PLAIN_OFFSET_PX) {
        view->anchor = vec_of(anchor_coordinate(inverse->e), anchor_coordinate(inverse->f));
    }
    double reach = (scene->summary.magnitude + (double)vec_extent(view->anchor)) * gain + offset;
    if (!(gain <= LARGEST_VIEW_GAIN && reach <= LARGEST_COORDINATE)) {
        return FAIL(error, SMALTI_ERROR_LIMIT,
                    "the view's scale is past the limit of %g, or takes a coordinate past %g",
                    LARGEST_VIEW_GAIN, LARGEST_COORDINATE);
    }
    if (matrix_floats_lose(map, scene->summary.magnitude)) {
        return FAIL(error, SMALTI_ERROR_LIMIT, "the view's scale is under the limit of 1e-18");
    }
    smalti_point origin =
        transform_point(map, (smalti_point){(double)view->anchor.x, (double)view->anchor.y});
    view->map = linear_floats(map);
    view->map.e = anchor_coordinate(origin.x);
    view->map.f = anchor_coordinate(origin.y);
    view->inverse = linear_floats(inverse);
    view->pixel_reach = scene->summary.pixel_reach;
    return SMALTI_OK;
}

// As many pixels as the cell spans in the picture, so that its size follows from the view alone.
static smalti_point cell_span(smalti_transform cell_to_pixels) {
    return (smalti_point){ceil(length_of(cell_to_pixels.a, cell_to_pixels.b) - 1e-3),
                          ceil(length_of(cell_to_pixels.c, cell_to_pixels.d) - 1e-3)};
}

static smalti_region cell_size(smalti_point span) {
    double width = clamp_double(span.x, 1, LARGEST_CELL_SIDE);
    double height = clamp_double(span.y, 1, LARGEST_CELL_SIDE);
    double shrink = MIN(sqrt(LARGEST_CELL_PIXELS / (width * height)), 1);
    return (smalti_region){0, 0, (uint32_t)(width * shrink), (uint32_t)(height * shrink)};
}

// A frame's entry for a result that `result_alone` has given.
static FrameImage sample_result(Planner *planner, Result result) {
    Intermediate *image = &planner->intermediates.items[result.image];
    image->is_sampled = true;
    planner->first_free_round = MAX(planner->first_free_round, image->round + 1);
    return (FrameImage){NULL, result.image, (uint32_t)(result.area.x1 - result.area.x0),
                        (uint32_t)(result.area.y1 - result.area.y0)};
}

static smalti_status note_stretching(Planner *planner, smalti_point span) {
    planner->stretched_cells++;
    return planner->needs_exact_patterns
               ? FAIL(&planner->error, SMALTI_ERROR_LIMIT,
                      "a pattern's cell of %.0f x %.0f pixels is past the limit of 2^23 pixels and "
                      "8192 on a side, and would be stretched",
                      span.x, span.y)
               : SMALTI_OK;
}

static smalti_status find_cell(Planner *planner, const smalti_scene *pattern, smalti_point span,
                               FrameImage *image) {
    smalti_region size = cell_size(span);
    if (size.width < span.x || size.height < span.y) {
        TRY(note_stretching(planner, span));
    }
    MemoKey key = {.subject = pattern,
                   .map = smalti_transform_scaling(size.width / pattern->width,
                                                   size.height / pattern->height)};
    const Memo *known = memo_find(&planner->memos, &key);
    if (known) {
        *image = sample_result(planner, known->result);
        return SMALTI_OK;
    }
    planner->cell_pixels += MAX(region_pixels(size), 64 * 64);
    if (planner->cell_pixels > MOST_CELL_PIXELS) {
        return FAIL(&planner->error, SMALTI_ERROR_LIMIT,
                    "the patterns' cells are past the size limit of 2^28 pixels");
    }
    Extent area = {0, 0, size.width, size.height};
    Result cell =
        result_alone(planner, plan_pass(planner, pattern, whole_scene(pattern), &key.map, area));
    TRY(planner->error.status);
    *image = sample_result(planner, cell);
    return memo_keep(&planner->memos, &key, area, &cell) ? SMALTI_OK : FAIL_MEMORY(&planner->error);
}

// The test that the backends make. It is kept out of the stack frames of the recursion.
__attribute__((noinline)) static bool draw_is_seen(const Run *run, const Draw *draw) {
    return !box_is_empty(place_draw(run->scene->words.items, *draw, run->view).box);
}

// A pattern that cannot be seen gets no cell, and nothing samples its entry.
static smalti_status add_cells(Planner *planner, const Run *run, uint32_t end_draw,
                               const smalti_transform *map) {
    const smalti_scene *scene = run->scene;
    Frame *frame = &planner->plan.frame;
    for (size_t i = run->first; i < end_draw; i++) {
        const Draw *draw = &scene->draws.items[i];
        if ((draw->flags & DRAW_PAINT_MASK) != PAINT_IMAGE) {
            continue;
        }
        uint32_t index = scene->words.items[draw->paint + IMAGE_SLOT];
        const ImageSlot *slot = &scene->slots.items[index];
        FrameImage cell = frame->images.items[run->first_image + index];
        if (slot->pattern && cell.offset == NO_IMAGE && draw_is_seen(run, draw)) {
            smalti_point span = cell_span(smalti_transform_multiply(*map, slot->cell_map));
            TRY(find_cell(planner, slot->pattern, span, &cell));
            frame->images.items[run->first_image + index] = cell;
        }
    }
    return SMALTI_OK;
}

static smalti_status add_images(Planner *planner, const Run *run, uint32_t end_draw,
                                const smalti_transform *map) {
    bool has_patterns = false;
    for (size_t i = 0; i < run->scene->slots.count; i++) {
        const ImageSlot *slot = &run->scene->slots.items[i];
        FrameImage image = {.image = slot->image, .offset = NO_IMAGE};
        has_patterns = has_patterns || slot->pattern;
        if (slot->image && image_is_texture(slot->image) && !planner->allows_textures) {
            return FAIL(
                &planner->error, SMALTI_ERROR_ARGUMENT,
                "the scene paints with a texture, so only smalti_frame_prepare can draw it");
        }
        if (!ARRAY_PUSH(&planner->plan.frame.images, image)) {
            return FAIL_MEMORY(&planner->error);
        }
    }
    return has_patterns ? add_cells(planner, run, end_draw, map) : SMALTI_OK;
}

// Adds the draws of `run` up to `end`, and leaves it starting there.
static smalti_status add_run(Planner *planner, Run *run, uint32_t end) {
    Frame *frame = &planner->plan.frame;
    run->count = end - run->first;
    run->position = frame->draw_count;
    if (run->count > 0 && !ARRAY_PUSH(&frame->runs, *run)) {
        return FAIL_MEMORY(&planner->error);
    }
    frame->draw_count += run->count;
    run->first = end;
    return SMALTI_OK;
}

// Every number of this view is exact, or far from deciding which pixel is sampled.
smalti_status plan_stamp(Planner *planner, Result result, Box limit) {
    Frame *frame = &planner->plan.frame;
    FrameImage image = sample_result(planner, result);
    planner->stamp = planner->stamp ? planner->stamp : stamp_scene_create();
    if (!planner->stamp || !ARRAY_PUSH(&frame->images, image)) {
        return FAIL_MEMORY(&planner->error);
    }
    float width = (float)image.width;
    float height = (float)image.height;
    Run run = {.scene = planner->stamp,
               .view = {.map = {width, 0, 0, height, (float)result.area.x0, (float)result.area.y0},
                        .inverse = {1 / width, 0, 0, 1 / height, 0, 0},
                        .limit = limit},
               .first_image = (uint32_t)frame->images.count - 1,
               .flag_mask = UINT32_MAX};
    return add_run(planner, &run, 1);
}

static smalti_status add_stretch(Planner *planner, const smalti_scene *scene, Stretch stretch,
                                 const smalti_transform *map, Box limit, uint32_t flag_mask) {
    smalti_transform inverse;
    if (box_is_empty(limit) || !smalti_transform_invert(*map, &inverse)) {
        return SMALTI_OK;
    }
    if (!spend_steps(planner, 0)) {
        return planner->error.status;
    }
    planner->spending.dash_bound += (double)scene->summary.dash_count;
    Run run = {.scene = scene,
               .view.limit = limit,
               .first = stretch.first_draw,
               .first_image = (uint32_t)planner->plan.frame.images.count,
               .flag_mask = flag_mask};
    TRY(make_view(scene, map, &inverse, &run.view, &planner->error));
    TRY(add_images(planner, &run, stretch.end_draw, map));
    for (size_t i = stretch.first_instance; i < stretch.end_instance; i++) {
        const Instance *instance = &scene->instances.items[i];
        Box inner_limit = scope_box(scene->words.items, instance->scope, run.view);
        if (!instance->scene && box_is_empty(inner_limit)) {
            continue;
        }
        TRY(add_run(planner, &run, instance->position));
        if (!instance->scene) {
            TRY(plan_filter(planner, scene, instance, map, inner_limit));
            continue;
        }
        smalti_transform inner_map = smalti_transform_multiply(*map, instance->transform);
        TRY(add_stretch(planner, instance->scene, whole_scene(instance->scene), &inner_map,
                        inner_limit, instance->scope ? ~DRAW_OCCLUDES : flag_mask));
    }
    return add_run(planner, &run, stretch.end_draw);
}

// How far the last frame had got when a pass began to use its arrays.
typedef struct {
    size_t runs, images;
    uint32_t draws, first_free_round;
} FrameMark;

// Moves what has been added since the mark to the atlas of the pass's round.
static smalti_status move_to_atlas(Planner *planner, const FrameMark *mark, const Summary *summary,
                                   Intermediate *pass) {
    const Frame *frame = &planner->plan.frame;
    size_t image_count = frame->images.count - mark->images;
    uint32_t draw_count = frame->draw_count - mark->draws;
    spend_steps(planner, frame->runs.count - mark->runs + image_count / IMAGES_PER_STEP);
    spend_samples(planner, PASS_DRAW_SAMPLES * (double)draw_count +
                               PASS_SEGMENT_SAMPLES * (double)summary->segment_count);
    TRY(planner->error.status);
    TRY(reach_round(planner, pass->round));
    Frame *atlas = &planner->plan.rounds.items[pass->round].atlas;
    pass->first_run = (uint32_t)atlas->runs.count;
    pass->run_count = (uint32_t)(frame->runs.count - mark->runs);
    if (!ARRAY_RESERVE(&atlas->runs, pass->run_count) ||
        !ARRAY_RESERVE(&atlas->images, image_count)) {
        return FAIL_MEMORY(&planner->error);
    }
    for (size_t i = mark->runs; i < frame->runs.count; i++) {
        Run *run = &atlas->runs.items[atlas->runs.count++];
        *run = frame->runs.items[i];
        run->position += atlas->draw_count - mark->draws;
        run->first_image += (uint32_t)(atlas->images.count - mark->images);
    }
    for (size_t i = mark->images; i < frame->images.count; i++) {
        atlas->images.items[atlas->images.count++] = frame->images.items[i];
    }
    atlas->draw_count += draw_count;
    atlas->cancel = frame->cancel;
    atlas->summary.effects |= summary->effects;
    atlas->summary.depth = MAX(atlas->summary.depth, summary->depth);
    atlas->summary.segment_count += summary->segment_count;
    planner->atlas_draws += draw_count + image_count;
    if (planner->atlas_draws > MOST_ATLAS_DRAWS) {
        return FAIL(&planner->error, SMALTI_ERROR_LIMIT,
                    "what filters and patterns draw is past the size limit of 2^26 draws");
    }
    atlas->summary.segment_count = MIN(atlas->summary.segment_count, MOST_ATLAS_SEGMENTS);
    return SMALTI_OK;
}

// All the passes of a round are in memory at once, so a full round is closed to later ones.
static uint32_t choose_round(Planner *planner, Box tiles) {
    uint64_t pixels =
        (uint64_t)(tiles.x1 - tiles.x0) * (uint64_t)(tiles.y1 - tiles.y0) * TILE_SIZE * TILE_SIZE;
    if (planner->open_pixels > 0 && planner->open_pixels + pixels > planner->round_pixels) {
        planner->open_round++;
        planner->open_pixels = 0;
    }
    planner->open_pixels += pixels;
    return MAX(planner->first_free_round, planner->open_round);
}

// Kept apart from plan_pass, whose stack frame is there once for each level of nesting.
__attribute__((noinline)) static Result finish_pass(Planner *planner, const FrameMark *mark,
                                                    const Summary *summary, Box tiles) {
    Intermediate pass = {.area = {tiles.x0 * TILE_SIZE, tiles.y0 * TILE_SIZE, tiles.x1 * TILE_SIZE,
                                  tiles.y1 * TILE_SIZE},
                         .round = choose_round(planner, tiles)};
    if (planner_is_sound(planner)) {
        move_to_atlas(planner, mark, summary, &pass);
    }
    Frame *frame = &planner->plan.frame;
    frame->runs.count = mark->runs;
    frame->images.count = mark->images;
    frame->draw_count = mark->draws;
    planner->first_free_round = mark->first_free_round;
    return add_intermediate(planner, &pass);
}

Result plan_pass(Planner *planner, const smalti_scene *scene, Stretch stretch,
                 const smalti_transform *map, Extent area) {
    if (!area_is_usable(planner, area, (double)GUARD_PX) ||
        !spend_samples(planner, PASS_PIXEL_SAMPLES * area_pixels(area))) {
        return NO_RESULT;
    }
    const Frame *frame = &planner->plan.frame;
    FrameMark mark = {frame->runs.count, frame->images.count, frame->draw_count,
                      planner->first_free_round};
    Box pixels = area_box(area);
    Box tiles = {pixels.x0 >> TILE_SHIFT, pixels.y0 >> TILE_SHIFT,
                 ((pixels.x1 - 1) >> TILE_SHIFT) + 1, ((pixels.y1 - 1) >> TILE_SHIFT) + 1};
    planner->first_free_round = 0;
    add_stretch(planner, scene, stretch, map, tiles, UINT32_MAX);
    return result_within(finish_pass(planner, &mark, &scene->summary, tiles), area);
}

static void free_frame(Frame *frame) {
    ARRAY_FREE(&frame->runs);
    ARRAY_FREE(&frame->images);
}

void *planner_scratch(Planner *planner, size_t size) {
    while (planner->scratch.count <= planner->filter_depth) {
        if (!planner_allocated(planner, ARRAY_PUSH(&planner->scratch, (PlanScratch){0}))) {
            return NULL;
        }
    }
    PlanScratch *scratch = &planner->scratch.items[planner->filter_depth];
    return planner_allocated(planner, ARRAY_RESERVE(scratch, size)) ? scratch->items : NULL;
}

static void clear_rounds(Planner *planner) {
    Plan *plan = &planner->plan;
    plan->rounds.count = plan->batches.count = plan->jobs.count = 0;
    plan->image_words = 0;
    store_clear(&plan->records);
    memo_clear(&planner->memos);
    planner->intermediates.count = 0;
    planner->cell_pixels = planner->atlas_draws = planner->stretched_cells = 0;
    planner->first_free_round = planner->open_round = 0;
    planner->open_pixels = 0;
    planner->has_filters = false;
}

smalti_status make_plan(Planner *planner, const Request *request, smalti_error *error) {
    const smalti_render_options *options = request->options;
    const smalti_scene *scene = request->scene;
    clear_rounds(planner);
    planner->scene = scene;
    planner->allows_textures = request->allows_textures;
    planner->needs_exact_patterns = options->exact_patterns;
    planner->plan.limits = options->limits;
    start_spending(planner, request);
    planner->round_pixels = request->round_pixels ? request->round_pixels : UINT64_MAX;
    planner->error.status = SMALTI_OK;
    Frame *frame = &planner->plan.frame;
    frame->runs.count = frame->images.count = frame->draw_count = 0;
    frame->summary = scene->summary;
    frame->region = request->region;
    write_color(frame->background, options->background, 1);
    frame->antialias = options->antialias;
    frame->timing = options->timing;
    frame->target = request->target;
    frame->cancel = options->cancel;
    smalti_transform view = options->view ? *options->view : smalti_transform_identity();
    add_stretch(planner, scene, whole_scene(scene), &view, region_box(frame->region), UINT32_MAX);
    limit_dashes(planner);
    if (planner_is_sound(planner) && planner->intermediates.count > 0) {
        schedule_plan(planner);
    }
    if (!planner_is_sound(planner) && error) {
        *error = planner->error;
    }
    return planner->error.status;
}

void planner_free(Planner *planner) {
    for (size_t i = 0; i < planner->kept_rounds; i++) {
        free_frame(&planner->plan.rounds.items[i].atlas);
    }
    for (size_t i = 0; i < planner->scratch.count; i++) {
        ARRAY_FREE(&planner->scratch.items[i]);
    }
    ARRAY_FREE(&planner->scratch);
    store_free(&planner->plan.records);
    memo_free(&planner->memos);
    free_frame(&planner->plan.frame);
    ARRAY_FREE(&planner->plan.rounds);
    ARRAY_FREE(&planner->plan.batches);
    ARRAY_FREE(&planner->plan.jobs);
    ARRAY_FREE(&planner->intermediates);
    smalti_scene_release(planner->stamp);
}
