// The calls of golden.h, with each allocation failed in turn.
#include "support/failing_allocator.h"

#include <smalti/smalti.h>
#include <stdlib.h>

#include "image/scratch.h"
#include "support/picture.h"

static smalti_scene *plain_scene(uint32_t color) {
    smalti_canvas *canvas = smalti_canvas_create(8, 4);
    smalti_canvas_fill_rect(canvas, (smalti_rect){0, 0, 8, 4},
                            &(smalti_paint){.color = smalti_rgb(color)});
    return finish_scene(canvas);
}

static void write_golden(uint8_t blue) {
    uint8_t pixels[8 * 4][4] = {0};
    for (size_t i = 0; i < LENGTH(pixels); i++) {
        pixels[i][2] = blue;
        pixels[i][3] = 255;
    }
    smalti_bitmap bitmap = {8, 4, (uint8_t *)pixels};
    assert_int_equal(smalti_golden_write(&bitmap, "a.png", NULL, NULL), SMALTI_OK);
}

static uint8_t blue_of_golden(void) {
    smalti_bitmap golden;
    assert_int_equal(smalti_bitmap_read_png("a.png", NULL, &golden, NULL), SMALTI_OK);
    uint8_t blue = golden.pixels[2];
    smalti_bitmap_free(&golden);
    return blue;
}

// Checks a scene of this blue against a black golden. Each check gives the verdict or says that
// memory ran out, and changes the golden only if it passes.
static void fail_each_allocation(uint8_t blue, smalti_status verdict) {
    smalti_scene *scene = plain_scene(blue);
    long refusals = 0;
    bool has_failed_one = true;
    for (long count = 1; has_failed_one; count++) {
        write_golden(0);
        smalti_error error = {0};
        countdown = count;
        smalti_status status = smalti_golden_check(scene, "a.png", NULL, &error);
        has_failed_one = stop_countdown();
        bool is_refused = has_failed_one && status == SMALTI_ERROR_MEMORY;
        refusals += is_refused;
        assert_true(is_refused || status == verdict);
        assert_int_equal(error.status, status);
        assert_int_equal(blue_of_golden(), status == SMALTI_OK ? blue : 0);
    }
    assert_true(refusals > 0);
    smalti_scene_release(scene);
}

TEST(a_check_that_would_pass_leaves_no_picture) {
    fail_each_allocation(0, SMALTI_OK);
    assert_int_equal(count_scratch_files(), 1);
}

TEST(a_check_that_would_fail_never_passes) {
    fail_each_allocation(1, SMALTI_ERROR_DIFFERENT);
    assert_int_equal(count_scratch_files(), 3);
}

TEST(accepting_leaves_the_old_golden_or_the_new) {
    setenv("SMALTI_GOLDEN_ACCEPT", "1", 1);
    fail_each_allocation(1, SMALTI_OK);
    unsetenv("SMALTI_GOLDEN_ACCEPT");
    assert_int_equal(count_scratch_files(), 1);
}

int main(void) {
    unsetenv("SMALTI_GOLDEN_ACCEPT");
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_check_that_would_pass_leaves_no_picture),
        SCRATCH_TEST(a_check_that_would_fail_never_passes),
        SCRATCH_TEST(accepting_leaves_the_old_golden_or_the_new),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
