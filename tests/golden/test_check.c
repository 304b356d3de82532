// The calls of golden.h.
#include <smalti/smalti.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "image/scratch.h"
#include "support/picture.h"

static smalti_error error;

static void assert_says(const char *words) {
    if (!strstr(error.message, words)) {
        fail_msg("'%s' is not in '%s'", words, error.message);
    }
}

// A black picture of 8 by 4, with this colour at 5,2.
static smalti_status check_dot(uint32_t color, const char *path,
                               const smalti_golden_options *options) {
    smalti_canvas *canvas = smalti_canvas_create(8, 4);
    smalti_canvas_fill_rect(canvas, (smalti_rect){0, 0, 8, 4},
                            &(smalti_paint){.color = smalti_rgb(0)});
    smalti_canvas_fill_rect(canvas, (smalti_rect){5, 2, 1, 1},
                            &(smalti_paint){.color = smalti_rgb(color)});
    smalti_scene *scene = finish_scene(canvas);
    smalti_status status = smalti_golden_check(scene, path, options, &error);
    smalti_scene_release(scene);
    return status;
}

static void accept_dot(uint32_t color, const char *path, const smalti_golden_options *options) {
    setenv("SMALTI_GOLDEN_ACCEPT", "1", 1);
    assert_int_equal(check_dot(color, path, options), SMALTI_OK);
    unsetenv("SMALTI_GOLDEN_ACCEPT");
}

static void assert_dot(const char *path, const uint8_t expected[4]) {
    smalti_bitmap bitmap;
    assert_int_equal(smalti_bitmap_read_png(path, NULL, &bitmap, NULL), SMALTI_OK);
    assert_memory_equal(bitmap.pixels + 4 * (2 * 8 + 5), expected, 4);
    smalti_bitmap_free(&bitmap);
}

TEST(a_first_check_fails_and_leaves_the_picture_but_no_golden) {
    assert_int_equal(check_dot(0x010203, "new/dot.png", NULL), SMALTI_ERROR_DIFFERENT);
    assert_says("new/dot.png: there is no golden yet");
    assert_dot("new/dot.actual.png", (uint8_t[]){1, 2, 3, 255});
    assert_int_not_equal(access("new/dot.png", F_OK), 0);
}

TEST(a_cancelled_write_leaves_no_golden) {
    smalti_cancel *cancel = smalti_cancel_create(NULL);
    smalti_cancel_request(cancel);
    smalti_golden_options options = {.render = &(smalti_render_options){.cancel = cancel}};
    smalti_bitmap dot = {1, 1, (uint8_t[]){1, 2, 3, 255}};
    assert_int_equal(smalti_golden_write(&dot, "dot.png", &options, &error),
                     SMALTI_ERROR_CANCELLED);
    assert_int_not_equal(access("dot.png", F_OK), 0);
    smalti_cancel_destroy(cancel);
}

TEST(one_level_fails_with_two_pictures_which_a_pass_removes) {
    accept_dot(0, "dot.png", NULL);
    assert_int_equal(check_dot(1, "dot.png", NULL), SMALTI_ERROR_DIFFERENT);
    assert_says("1 of 32 pixels differ, by up to 1 of 255, within 5,2,1,1");
    assert_says("nothing that the golden records has changed");
    assert_dot("dot.png", (uint8_t[]){0, 0, 0, 255});
    assert_dot("dot.actual.png", (uint8_t[]){0, 0, 1, 255});
    assert_dot("dot.difference.png", (uint8_t[]){255, 0, 0, 255});
    assert_int_equal(check_dot(0, "dot.png", NULL), SMALTI_OK);
    assert_int_equal(count_scratch_files(), 1);
}

TEST(the_pictures_of_a_failure_may_go_elsewhere) {
    accept_dot(0, "kept/dot.png", NULL);
    check_dot(9, "kept/dot.png", &(smalti_golden_options){.output_directory = "out"});
    assert_dot("out/dot.actual.png", (uint8_t[]){0, 0, 9, 255});
    assert_int_not_equal(access("kept/dot.actual.png", F_OK), 0);
}

TEST(accepting_writes_a_golden_only_if_it_differs) {
    struct stat before;
    struct stat after;
    accept_dot(0, "dot.png", NULL);
    assert_int_equal(stat("dot.png", &before), 0);
    accept_dot(0, "dot.png", NULL);
    assert_int_equal(stat("dot.png", &after), 0);
    assert_int_equal(before.st_ino, after.st_ino);
    accept_dot(7, "dot.png", NULL);
    assert_dot("dot.png", (uint8_t[]){0, 0, 7, 255});
}

TEST(only_a_1_accepts) {
    setenv("SMALTI_GOLDEN_ACCEPT", "false", 1);
    assert_int_equal(check_dot(0, "dot.png", NULL), SMALTI_ERROR_ARGUMENT);
    setenv("SMALTI_GOLDEN_ACCEPT", "0", 1);
    assert_int_equal(check_dot(0, "dot.png", NULL), SMALTI_ERROR_DIFFERENT);
    unsetenv("SMALTI_GOLDEN_ACCEPT");
}

TEST(a_failure_says_which_records_have_changed) {
    const smalti_golden_fact before[] = {
        {"smalti pixel revision", "0"}, {"theme", "dark"}, {"locale", "de"}, {"scale", "2"}};
    const smalti_golden_fact after[] = {{"scale", "2"}, {"theme", "a\nb"}, {"cursor", "on"}};
    accept_dot(0, "dot.png",
               &(smalti_golden_options){.facts = before, .fact_count = 4, .foreign = true});
    check_dot(1, "dot.png", &(smalti_golden_options){.facts = after, .fact_count = 3});
    assert_says("\nsmalti pixel revision changed from 0 to ");
    assert_says("\ntheme changed from dark to a b\ncursor is new: on\nlocale is no longer used");
}

TEST(long_causes_do_not_crowd_out_the_advice) {
    char value[600] = "";
    memset(value, 'x', sizeof value - 1);
    accept_dot(0, "dot.png", NULL);
    check_dot(
        1, "dot.png",
        &(smalti_golden_options){.facts = &(smalti_golden_fact){"a", value}, .fact_count = 1});
    assert_says("SMALTI_GOLDEN_ACCEPT=1 accepts the picture; see dot.actual.png\na is new: xxx");
}

TEST(no_golden_has_a_name_that_another_check_would_remove) {
    assert_int_equal(check_dot(0, "blend.difference.png", NULL), SMALTI_ERROR_ARGUMENT);
    assert_int_equal(check_dot(0, "size.actual.png", NULL), SMALTI_ERROR_ARGUMENT);
    accept_dot(0, "difference.png", NULL);
}

TEST(a_damaged_golden_is_an_error_even_when_accepting) {
    accept_dot(0, "dot.png", NULL);
    assert_int_equal(truncate("dot.png", 60), 0);
    setenv("SMALTI_GOLDEN_ACCEPT", "1", 1);
    assert_int_equal(check_dot(0, "dot.png", NULL), SMALTI_ERROR_INPUT);
    unsetenv("SMALTI_GOLDEN_ACCEPT");
    assert_says("dot.png: damaged PNG");
}

TEST(bad_arguments_are_errors) {
    assert_int_equal(smalti_golden_check(NULL, "a.png", NULL, NULL), SMALTI_ERROR_ARGUMENT);
    assert_int_equal(smalti_golden_check_bitmap(NULL, "a.png", NULL, NULL), SMALTI_ERROR_ARGUMENT);
    assert_int_equal(check_dot(0, NULL, NULL), SMALTI_ERROR_ARGUMENT);
    assert_int_equal(check_dot(0, "a.png", &(smalti_golden_options){.fact_count = 1}),
                     SMALTI_ERROR_ARGUMENT);
    assert_int_equal(check_dot(0, "a.png", &(smalti_golden_options){.reserved = {1}}),
                     SMALTI_ERROR_ARGUMENT);
    const smalti_render_options nothing_to_draw = {.damage = &(smalti_region){0}};
    assert_int_equal(check_dot(0, "a.png", &(smalti_golden_options){.render = &nothing_to_draw}),
                     SMALTI_ERROR_ARGUMENT);
    assert_int_equal(count_scratch_files(), 0);
}

TEST(the_colors_of_transparent_pixels_count_only_when_asked) {
    smalti_bitmap first = {1, 1, (uint8_t[]){9, 9, 9, 0}};
    smalti_bitmap second = {1, 1, (uint8_t[]){0, 0, 0, 0}};
    assert_int_equal(smalti_bitmap_compare(&first, &second, NULL, NULL, NULL, NULL), SMALTI_OK);
    assert_int_equal(smalti_bitmap_compare(&first, &second,
                                           &(smalti_tolerance){.hidden_colors = true}, NULL, NULL,
                                           NULL),
                     SMALTI_ERROR_DIFFERENT);
}

TEST(the_bounds_hold_changes_on_every_side_of_the_first) {
    uint8_t plain[5][6][4] = {0};
    uint8_t dotted[5][6][4] = {[1][3][3] = 2, [2][5][3] = 7, [3][1][3] = 4, [4][0][3] = 1};
    smalti_difference difference;
    smalti_bitmap_compare(&(smalti_bitmap){6, 5, (uint8_t *)plain},
                          &(smalti_bitmap){6, 5, (uint8_t *)dotted},
                          &(smalti_tolerance){.threshold = 1}, &difference, NULL, NULL);
    assert_int_equal(difference.pixel_count, 3);
    assert_int_equal(difference.largest, 7);
    assert_memory_equal(&difference.bounds, (&(smalti_region){1, 1, 5, 3}), sizeof(smalti_region));
}

int main(void) {
    unsetenv("SMALTI_GOLDEN_ACCEPT");
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_first_check_fails_and_leaves_the_picture_but_no_golden),
        SCRATCH_TEST(a_cancelled_write_leaves_no_golden),
        SCRATCH_TEST(one_level_fails_with_two_pictures_which_a_pass_removes),
        SCRATCH_TEST(the_pictures_of_a_failure_may_go_elsewhere),
        SCRATCH_TEST(accepting_writes_a_golden_only_if_it_differs),
        SCRATCH_TEST(only_a_1_accepts),
        SCRATCH_TEST(a_failure_says_which_records_have_changed),
        SCRATCH_TEST(long_causes_do_not_crowd_out_the_advice),
        SCRATCH_TEST(no_golden_has_a_name_that_another_check_would_remove),
        SCRATCH_TEST(a_damaged_golden_is_an_error_even_when_accepting),
        SCRATCH_TEST(bad_arguments_are_errors),
        cmocka_unit_test(the_colors_of_transparent_pixels_count_only_when_asked),
        cmocka_unit_test(the_bounds_hold_changes_on_every_side_of_the_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
