// Walks scenes, and makes their runs.
#include "render/plan.h"

#include "render/planning.h"
#include "scene/encode.h"

// A view that moves the scene's origin farther than this is measured from an anchor.
#define PLAIN_OFFSET_PX 16384.0
#define LARGEST_VIEW_GAIN 1e15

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

FrameImage sample_result(Planner *planner, Result result) {
    Intermediate *image = &planner->intermediates.items[result.image];
    image->is_sampled = true;
    planner->first_free_round = MAX(planner->first_free_round, image->round + 1);
    return (FrameImage){NULL, result.image, (uint32_t)(result.area.x1 - result.area.x0),
                        (uint32_t)(result.area.y1 - result.area.y0)};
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

smalti_status add_stretch(Planner *planner, const smalti_scene *scene, Stretch stretch,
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
