// No option of the CPU renderer changes a pixel.
#include "comparison.h"

enum {
    DEFAULT_SEED_COUNT = 60,
    // A scene is busy if this many of its pixels differ from their left neighbour.
    BUSY_PIXEL_COUNT = 200
};

static uint32_t scene_count;
static uint32_t busy_scene_count;

// Gives how many pictures were drawn in parts.
static uint32_t try_options(const char *variant, smalti_renderer_options options) {
    options.backend = SMALTI_BACKEND_CPU;
    Trial trial = {.variant = variant, .renderer = open_renderer(options)};
    run_trial(&trial, compare_whole);
    smalti_renderer_destroy(trial.renderer);
    return trial.split_renders;
}

static void count_if_busy(__attribute__((unused)) Trial *trial, RandomScene *scene) {
    Picture picture = render_reference(scene);
    uint32_t changes = 0;
    for (uint32_t y = 0; y < picture.height; y++) {
        for (uint32_t x = 1; x < picture.width; x++) {
            changes += picture_word(picture, x, y) != picture_word(picture, x - 1, y);
        }
    }
    scene_count++;
    busy_scene_count += changes >= BUSY_PIXEL_COUNT;
    picture_free(picture);
}

TEST(most_scenes_have_detail_to_compare) {
    run_trial(&(Trial){.variant = "defaults", .renderer = cpu_renderer()}, count_if_busy);
    print_message("%u of %u scenes are busy\n", busy_scene_count, scene_count);
    assert_true(!seed_range_is_broad() || busy_scene_count * 4 >= scene_count * 3);
}

TEST(the_thread_count_changes_no_pixel) {
    try_options("1 thread", (smalti_renderer_options){.threads = 1});
    try_options("7 threads", (smalti_renderer_options){.threads = 7});
}

TEST(the_memory_budget_changes_no_pixel) {
    uint32_t split = try_options("tiny budget", (smalti_renderer_options){.memory_budget = 2048});
    assert_true(!seed_range_is_broad() || split >= scene_count / 2);
}

static bool processor_has(smalti_instruction_set set) {
    smalti_renderer_options options = {.backend = SMALTI_BACKEND_CPU, .instruction_set = set};
    smalti_renderer *renderer = smalti_renderer_create(&options, NULL);
    bool present = renderer != NULL;
    smalti_renderer_destroy(renderer);
    return present;
}

TEST(the_instruction_set_changes_no_pixel) {
    static const char *const names[] = {[SMALTI_INSTRUCTIONS_BASELINE] = "baseline",
                                        [SMALTI_INSTRUCTIONS_AVX2] = "AVX2",
                                        [SMALTI_INSTRUCTIONS_AVX512] = "AVX-512"};
    for (smalti_instruction_set set = SMALTI_INSTRUCTIONS_BASELINE; set < LENGTH(names); set++) {
        if (set == SMALTI_INSTRUCTIONS_BASELINE || processor_has(set)) {
            try_options(names[set], (smalti_renderer_options){.instruction_set = set});
        } else {
            print_message("this processor has no %s\n", names[set]);
        }
    }
}

TEST(a_region_equals_that_part_of_the_whole) {
    run_trial(&(Trial){.variant = "CPU region", .renderer = cpu_renderer()}, compare_regions);
}

int main(int argc, char **argv) {
    read_seed_range(argc, argv, DEFAULT_SEED_COUNT);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(most_scenes_have_detail_to_compare),
        cmocka_unit_test(the_thread_count_changes_no_pixel),
        cmocka_unit_test(the_memory_budget_changes_no_pixel),
        cmocka_unit_test(the_instruction_set_changes_no_pixel),
        cmocka_unit_test(a_region_equals_that_part_of_the_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
