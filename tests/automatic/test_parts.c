// When a picture with filters is drawn in parts.
#include <smalti/png.h>
#include <string.h>

#include "filter/scenes.h"
#include "image/scratch.h"
#include "render/plan.h"

static uint64_t image_words_with(const smalti_scene *scene, uint64_t round_pixels) {
    Planner planner = {0};
    Request request = {
        .scene = scene, .options = &(smalti_render_options){0}, .round_pixels = round_pixels};
    assert_int_equal(smalti_region_of_render(scene, NULL, &request.region, NULL), SMALTI_OK);
    assert_int_equal(make_plan(&planner, &request, NULL), SMALTI_OK);
    uint64_t words = planner.plan.image_words;
    planner_free(&planner);
    return words;
}

TEST(small_rounds_need_less_memory) {
    smalti_scene *scene = many_shadows(200);
    assert_true(image_words_with(scene, 4096) < image_words_with(scene, 0) * 3 / 4);
    smalti_scene_release(scene);
}

TEST(halving_goes_on_past_an_empty_half) {
    smalti_scene *scene = many_shadows(80);
    smalti_renderer *renderer = open_renderer((smalti_renderer_options){
        .backend = SMALTI_BACKEND_CPU, .memory_budget = image_words_with(scene, 0)});
    smalti_render_options roomy = {.width = 4 * 1280, .height = 64};
    assert_int_equal(smalti_render_and_discard(renderer, scene, &roomy, NULL), SMALTI_OK);
    assert_true(smalti_renderer_report(renderer)->regions >= 2 + 4);
    smalti_renderer_destroy(renderer);
    smalti_scene_release(scene);
}

TEST(a_streamed_picture_is_drawn_in_parts_with_the_same_pixels) {
    smalti_scene *scene = many_shadows(1200);
    smalti_renderer *renderer =
        open_renderer((smalti_renderer_options){.backend = SMALTI_BACKEND_CPU, .threads = 1});
    smalti_bitmap whole = {1280 * 2, 960 * 2, malloc((size_t)4 * 1280 * 2 * 960 * 2)};
    smalti_transform view = smalti_transform_scaling(2, 2);
    smalti_render_options options = {.width = whole.width, .height = whole.height, .view = &view};
    assert_int_equal(smalti_render(renderer, scene, &options, whole.pixels, NULL, NULL), SMALTI_OK);
    assert_int_equal(smalti_renderer_report(renderer)->regions, 1);
    assert_int_equal(smalti_scene_write_png(
                         scene, "parts.png",
                         &(smalti_png_options){.renderer = renderer, .render = &options}, NULL),
                     SMALTI_OK);
    assert_true(smalti_renderer_report(renderer)->regions > 1);
    smalti_bitmap streamed;
    assert_int_equal(smalti_bitmap_read_png("parts.png", NULL, &streamed, NULL), SMALTI_OK);
    assert_true(memcmp(whole.pixels, streamed.pixels, (size_t)4 * whole.width * whole.height) == 0);
    smalti_bitmap_free(&streamed);
    smalti_bitmap_free(&whole);
    smalti_renderer_destroy(renderer);
    smalti_scene_release(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_rounds_need_less_memory),
        cmocka_unit_test(halving_goes_on_past_an_empty_half),
        SCRATCH_TEST(a_streamed_picture_is_drawn_in_parts_with_the_same_pixels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
