// Plans a pass as if it were part of the last frame, and then moves its runs to an atlas.
#include "render/planning.h"
#include "shared/line.h"

// These hold for all of a render's atlases together, as a scene's limits do for its own frame.
#define MOST_ATLAS_DRAWS (UINT64_C(1) << 26)
#define MOST_ATLAS_SEGMENTS (UINT64_C(1) << 30)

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
    uint64_t pixels = box_area(tiles) * TILE_SIZE * TILE_SIZE;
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
