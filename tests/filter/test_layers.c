// Filtered layers and backdrops on a canvas, the plans made for them, and what is refused.
#include <string.h>

#include "render/plan.h"
#include "scenes.h"

static const float inversion[20] = {-1, 0, 0, 0, 1, 0, -1, 0, 0, 1, 0, 0, -1, 0, 1, 0, 0, 0, 1, 0};

static void invert_backdrop(smalti_canvas *canvas, smalti_rect box) {
    smalti_primitive invert = {.kind = SMALTI_PRIMITIVE_COLOR_MATRIX};
    memcpy(invert.color_matrix, inversion, sizeof inversion);
    smalti_filter filter = {.primitives = &invert, .primitive_count = 1, .region = &box};
    smalti_canvas_begin_layer(canvas, 1, &(smalti_layer){.backdrop = &filter});
    smalti_canvas_end_layer(canvas);
}

// Releases the scene. The caller frees the planner.
static Planner plan_for(smalti_scene *scene) {
    Planner planner = {0};
    Request request = {.scene = scene, .options = &(smalti_render_options){0}};
    assert_int_equal(smalti_region_of_render(scene, NULL, &request.region, NULL), SMALTI_OK);
    assert_int_equal(make_plan(&planner, &request, NULL), SMALTI_OK);
    smalti_scene_release(scene);
    return planner;
}

static void check_refused(smalti_canvas *canvas, smalti_status status, const char *words) {
    smalti_error error;
    assert_null(smalti_canvas_finish(canvas, &error));
    assert_int_equal(error.status, status);
    assert_non_null(strstr(error.message, words));
    smalti_canvas_destroy(canvas);
}

TEST(a_filter_comes_before_the_clip_and_the_opacity) {
    smalti_canvas *canvas = smalti_canvas_create(32, 16);
    smalti_path *clip = smalti_path_create();
    smalti_path_rect(clip, (smalti_rect){20, 0, 4, 16});
    smalti_primitive move = {.kind = SMALTI_PRIMITIVE_OFFSET, .offset = {2016, 0}};
    smalti_filter filter = {.primitives = &move, .primitive_count = 1};
    smalti_canvas_begin_layer(canvas, 0.2F, &(smalti_layer){.clip = clip, .filter = &filter});
    fill_box(canvas, (smalti_rect){-2000, 0, 16, 16}, smalti_rgb(0));
    smalti_canvas_end_layer(canvas);
    smalti_path_destroy(clip);
    Picture picture = render_canvas(canvas, NULL);
    assert_near(picture_ink(picture), 4 * 16 * 0.2, 1e-9);
    picture_free(picture);
}

TEST(a_filter_turns_with_the_transform) {
    smalti_canvas *canvas = smalti_canvas_create(32, 32);
    smalti_canvas_transform(canvas, (smalti_transform){0, 2, -2, 0, 16, 0});
    smalti_canvas_begin_drop_shadow(canvas, 8, 0, 0, smalti_rgb(0x0000ff));
    fill_box(canvas, (smalti_rect){0, 0, 4, 4}, smalti_rgb(0xff0000));
    smalti_canvas_end_layer(canvas);
    Picture picture = render_canvas(canvas, NULL);
    assert_int_equal(picture_word(picture, 8, 0), 0xff0000ff);
    assert_int_equal(picture_word(picture, 15, 23), 0x0000ffff);
    assert_near(picture_ink(picture), 128, 0);
    picture_free(picture);
}

TEST(a_backdrop_holds_the_background_and_leaves_open_clips_in_force) {
    smalti_canvas *canvas = smalti_canvas_create(32, 16);
    smalti_canvas_clip_rect(canvas, (smalti_rect){0, 0, 24, 16});
    smalti_canvas_clip_rect(canvas, (smalti_rect){0, 0, 32, 12});
    fill_box(canvas, (smalti_rect){0, 0, 12, 16}, smalti_rgb(0xff0000));
    invert_backdrop(canvas, (smalti_rect){8, 0, 24, 16});
    Picture picture =
        render_canvas(canvas, &(smalti_render_options){.background = smalti_rgb(0x0000ff)});
    assert_int_equal(picture_word(picture, 7, 0), 0xff0000ff);
    assert_int_equal(picture_word(picture, 8, 0), 0x00ffffff);
    assert_int_equal(picture_word(picture, 12, 0), 0xffff00ff);
    assert_int_equal(picture_word(picture, 24, 0), 0x0000ffff);
    assert_int_equal(picture_word(picture, 12, 12), 0x0000ffff);
    picture_free(picture);
}

TEST(a_backdrop_sees_only_its_own_layer) {
    smalti_canvas *canvas = smalti_canvas_create(16, 16);
    fill_box(canvas, (smalti_rect){0, 0, 16, 16}, smalti_rgb(0xff0000));
    smalti_canvas_begin_layer(canvas, 1, NULL);
    fill_box(canvas, (smalti_rect){0, 0, 8, 16}, smalti_rgb(0x00ff00));
    invert_backdrop(canvas, (smalti_rect){0, 0, 16, 16});
    smalti_canvas_end_layer(canvas);
    Picture picture = render_canvas(canvas, NULL);
    assert_int_equal(picture_word(picture, 7, 0), 0xff00ffff);
    assert_int_equal(picture_word(picture, 8, 0), 0xff0000ff);
    picture_free(picture);
}

TEST(frosted_glass_is_opaque_to_the_edge_of_the_picture) {
    smalti_canvas *canvas = smalti_canvas_create(64, 16);
    fill_box(canvas, (smalti_rect){0, 0, 32, 16}, smalti_rgb(0xffffff));
    fill_box(canvas, (smalti_rect){32, 0, 32, 16}, smalti_rgb(0));
    smalti_path *pane = smalti_path_create();
    smalti_path_rect(pane, (smalti_rect){0, 0, 64, 16});
    smalti_canvas_blur_backdrop(canvas, pane, 5);
    smalti_path_destroy(pane);
    Picture picture = render_canvas(canvas, NULL);
    assert_near(picture_pixel(picture, 36, 0)[0], 255 * erfc(0.9 / sqrt(2)) / 2, 1.5);
    picture_free(picture);
}

TEST(stacked_backdrops_are_each_made_once) {
    smalti_canvas *canvas = smalti_canvas_create(16, 16);
    fill_box(canvas, (smalti_rect){0, 0, 16, 16}, smalti_rgb(0));
    for (int index = 0; index < 60; index++) {
        invert_backdrop(canvas, (smalti_rect){0, 0, 16, 16});
    }
    Planner planner = plan_for(finish_scene(canvas));
    assert_int_equal(planner.plan.jobs.count, 60);
    planner_free(&planner);
}

TEST(a_thousand_shadows_share_one_atlas_and_three_batches) {
    Planner planner = plan_for(many_shadows(1000));
    assert_int_equal(planner.plan.rounds.count, 1);
    assert_int_equal(planner.plan.batches.count, 3);
    planner_free(&planner);
}

static Planner plan_over_vast_square(const smalti_primitive *primitives, size_t count) {
    smalti_canvas *canvas = smalti_canvas_create(64, 64);
    begin_primitives(canvas, primitives, count);
    fill_box(canvas, (smalti_rect){-1e9, -1e9, 2e9, 2e9}, smalti_rgb(0));
    smalti_canvas_end_layer(canvas);
    return plan_for(finish_scene(canvas));
}

TEST(steps_share_jobs_and_a_chain_reuses_its_images) {
    smalti_primitive chain[60];
    for (size_t index = 0; index < LENGTH(chain); index++) {
        chain[index] = (smalti_primitive){.kind = SMALTI_PRIMITIVE_COLOR_MATRIX};
        memcpy(chain[index].color_matrix, inversion, sizeof inversion);
    }
    Planner planner = plan_over_vast_square(chain, LENGTH(chain));
    assert_int_equal(planner.plan.jobs.count, LENGTH(chain) / MOST_JOB_STEPS);
    assert_int_equal(planner.plan.image_words, 2 * (2 * 64 * 64 + SPARE_IMAGE_WORDS));
    planner_free(&planner);
}

TEST(vast_distances_need_no_vast_images) {
    const smalti_primitive vast[] = {
        {.kind = SMALTI_PRIMITIVE_BLUR, .blur.sigma = {1e8, 1e8}},
        {.kind = SMALTI_PRIMITIVE_MORPHOLOGY, .morphology.radius = {1e8, 1e8}},
        {.kind = SMALTI_PRIMITIVE_DISPLACEMENT, .displacement.scale = {1e8, 1e8}},
        {.kind = SMALTI_PRIMITIVE_DROP_SHADOW, .drop_shadow = {{1e8, 1e8}, .color.alpha = 1}}};
    for (size_t index = 0; index < LENGTH(vast); index++) {
        Planner planner = plan_over_vast_square(&vast[index], 1);
        assert_in_range(planner.plan.image_words, 1, 6 << 20);
        planner_free(&planner);
    }
}

TEST(far_offsets_that_meet_again_are_made_once) {
    enum {
        LEVELS = 12
    };
    smalti_primitive graph[3 * LEVELS];
    for (int32_t first = 0; first < 3 * LEVELS; first += 3) {
        int32_t input = first == 0 ? SMALTI_INPUT_SOURCE : first;
        graph[first] = (smalti_primitive){
            .kind = SMALTI_PRIMITIVE_OFFSET, .input = input, .offset = {1100, 0}};
        graph[first + 1] = (smalti_primitive){
            .kind = SMALTI_PRIMITIVE_OFFSET, .input = input, .offset = {-1100, 0}};
        graph[first + 2] =
            (smalti_primitive){.kind = SMALTI_PRIMITIVE_COMPOSITE, .second_input = first + 1};
    }
    Planner planner = plan_over_vast_square(graph, LENGTH(graph));
    assert_in_range(planner.plan.jobs.count, 1, 2 * LEVELS * LEVELS);
    planner_free(&planner);
}

TEST(a_chain_of_wide_reads_needs_no_vast_images) {
    const smalti_primitive links[] = {
        {.kind = SMALTI_PRIMITIVE_BLUR, .blur.sigma = {250, 250}},
        {.kind = SMALTI_PRIMITIVE_MORPHOLOGY, .morphology.radius = {700, 700}}};
    for (size_t kind = 0; kind < LENGTH(links); kind++) {
        smalti_primitive chain[40];
        for (size_t index = 0; index < LENGTH(chain); index++) {
            chain[index] = links[kind];
        }
        Planner planner = plan_over_vast_square(chain, LENGTH(chain));
        assert_in_range(planner.plan.image_words, 1, 16 << 20);
        planner_free(&planner);
    }
}

TEST(a_chain_of_wide_blurs_adds_their_variances) {
    smalti_primitive blur = {.kind = SMALTI_PRIMITIVE_BLUR, .blur.sigma = {250, 0}};
    smalti_canvas *canvas = smalti_canvas_create(512, 1);
    begin_primitives(canvas, (smalti_primitive[]){blur, blur, blur, blur}, 4);
    fill_box(canvas, (smalti_rect){-1e5, 0, 1e5, 1}, smalti_rgb(0));
    smalti_canvas_end_layer(canvas);
    Picture picture = render_canvas(canvas, NULL);
    assert_near(picture_pixel(picture, 500, 0)[3], 255 * erfc(1 / sqrt(2)) / 2, 1.5);
    picture_free(picture);
}

// Four copies of a tile meet at (16, 16), and each shows a corner of another colour.
static smalti_canvas *corners_of_a_tile(double side) {
    const smalti_primitive tiled[] = {
        {.kind = SMALTI_PRIMITIVE_OFFSET, .subregion = &(smalti_rect){16, 16, side, side}},
        {.kind = SMALTI_PRIMITIVE_TILE}};
    smalti_canvas *canvas = smalti_canvas_create(32, 32);
    begin_primitives(canvas, tiled, LENGTH(tiled));
    fill_box(canvas, (smalti_rect){16, 16, 9, 9}, smalti_rgba(0xff0000, 0.5F));
    fill_box(canvas, (smalti_rect){side + 7, 16, 9, 9}, smalti_rgba(0x00ff00, 0.3F));
    fill_box(canvas, (smalti_rect){16, side + 7, 9, 9}, smalti_rgb(0x0000ff));
    fill_box(canvas, (smalti_rect){side + 7, side + 7, 9, 9}, smalti_rgb(0x123456));
    smalti_canvas_end_layer(canvas);
    return canvas;
}

TEST(a_vast_tile_is_made_only_where_it_is_seen) {
    Planner planner = plan_for(finish_scene(corners_of_a_tile(1e5)));
    assert_in_range(planner.plan.image_words, 1, 1 << 16);
    planner_free(&planner);
    assert_pictures_close(render_canvas(corners_of_a_tile(1e5), NULL),
                          render_canvas(corners_of_a_tile(64), NULL), 0);
}

TEST(a_pattern_that_is_out_of_sight_has_no_cell) {
    smalti_scene *cell = many_shadows(1);
    smalti_canvas *canvas = smalti_canvas_create(64, 64);
    smalti_canvas_fill_rect(canvas, (smalti_rect){200, 0, 9, 9},
                            &(smalti_paint){.pattern = &(smalti_pattern_paint){.cell = cell}});
    smalti_scene_release(cell);
    Planner planner = plan_for(finish_scene(canvas));
    assert_int_equal(planner.plan.image_words, 0);
    planner_free(&planner);
}

TEST(a_small_budget_splits_the_picture_and_changes_no_pixel) {
    smalti_scene *scene = many_shadows(80);
    smalti_renderer *renderer = open_renderer(
        (smalti_renderer_options){.backend = SMALTI_BACKEND_CPU, .memory_budget = 100000});
    assert_pictures_close(render_picture(cpu_renderer(), scene, NULL, NULL),
                          render_picture(renderer, scene, NULL, NULL), 0);
    assert_true(smalti_renderer_report(renderer)->regions > 4);
    smalti_renderer_destroy(renderer);
    smalti_scene_release(scene);
}

TEST(a_faulty_primitive_is_refused_by_its_number) {
    const smalti_primitive faulty[] = {
        {.input = 2},
        {.kind = (smalti_primitive_kind)16},
        {.space = SMALTI_SPACE_OKLAB},
        {.reserved = {1}},
        {.blur.sigma = {-1, 1}},
        {.subregion = &(smalti_rect){0, 0, -1, 1}},
        {.kind = SMALTI_PRIMITIVE_OFFSET, .offset = {HUGE_VAL, 0}},
        {.kind = SMALTI_PRIMITIVE_COLOR_MATRIX, .color_matrix = {NAN}},
        {.kind = SMALTI_PRIMITIVE_CONVOLVE},
        {.kind = SMALTI_PRIMITIVE_MERGE, .merge.input_count = 1},
        {.kind = SMALTI_PRIMITIVE_IMAGE}};
    for (size_t index = 0; index < LENGTH(faulty); index++) {
        smalti_canvas *canvas = smalti_canvas_create(8, 8);
        begin_primitives(canvas, (smalti_primitive[]){{0}, faulty[index]}, 2);
        smalti_canvas_end_layer(canvas);
        check_refused(canvas, SMALTI_ERROR_ARGUMENT, "primitive 2");
    }
}

TEST(a_filter_past_a_limit_is_refused_by_name) {
    static smalti_primitive many[SMALTI_MAX_FILTER_PRIMITIVES + 1];
    smalti_canvas *canvas = smalti_canvas_create(8, 8);
    begin_primitives(canvas, many, LENGTH(many));
    check_refused(canvas, SMALTI_ERROR_LIMIT, "1024 primitives");
    canvas = smalti_canvas_create(8, 8);
    for (uint32_t depth = 0; depth <= SMALTI_MAX_FILTER_DEPTH; depth++) {
        smalti_canvas_begin_blur(canvas, 1);
    }
    check_refused(canvas, SMALTI_ERROR_LIMIT, "depth limit of 256");
}

TEST(filters_nest_to_their_limit) {
    smalti_canvas *canvas = smalti_canvas_create(8, 8);
    for (uint32_t depth = 0; depth < SMALTI_MAX_FILTER_DEPTH; depth++) {
        smalti_canvas_begin_color_matrix(canvas, inversion);
    }
    fill_box(canvas, (smalti_rect){0, 0, 8, 8}, smalti_rgb(0x123456));
    for (uint32_t depth = 0; depth < SMALTI_MAX_FILTER_DEPTH; depth++) {
        smalti_canvas_end_layer(canvas);
    }
    Picture picture = render_canvas(canvas, NULL);
    assert_int_equal(picture_word(picture, 4, 4), 0x123456ff);
    picture_free(picture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_filter_comes_before_the_clip_and_the_opacity),
        cmocka_unit_test(a_filter_turns_with_the_transform),
        cmocka_unit_test(a_backdrop_holds_the_background_and_leaves_open_clips_in_force),
        cmocka_unit_test(a_backdrop_sees_only_its_own_layer),
        cmocka_unit_test(frosted_glass_is_opaque_to_the_edge_of_the_picture),
        cmocka_unit_test(stacked_backdrops_are_each_made_once),
        cmocka_unit_test(a_thousand_shadows_share_one_atlas_and_three_batches),
        cmocka_unit_test(steps_share_jobs_and_a_chain_reuses_its_images),
        cmocka_unit_test(vast_distances_need_no_vast_images),
        cmocka_unit_test(far_offsets_that_meet_again_are_made_once),
        cmocka_unit_test(a_chain_of_wide_reads_needs_no_vast_images),
        cmocka_unit_test(a_chain_of_wide_blurs_adds_their_variances),
        cmocka_unit_test(a_vast_tile_is_made_only_where_it_is_seen),
        cmocka_unit_test(a_pattern_that_is_out_of_sight_has_no_cell),
        cmocka_unit_test(a_small_budget_splits_the_picture_and_changes_no_pixel),
        cmocka_unit_test(a_faulty_primitive_is_refused_by_its_number),
        cmocka_unit_test(a_filter_past_a_limit_is_refused_by_name),
        cmocka_unit_test(filters_nest_to_their_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
