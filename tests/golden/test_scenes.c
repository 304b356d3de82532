// smalti's own goldens of canvas calls. SMALTI_GOLDEN_ACCEPT=1 accepts a change.
#include <smalti/smalti.h>
#include <unistd.h>

#include "support/picture.h"

static void assert_golden(smalti_canvas *canvas, const char *path) {
    smalti_scene *scene = finish_scene(canvas);
    smalti_error error;
    smalti_status status = smalti_golden_check(scene, path, NULL, &error);
    smalti_scene_release(scene);
    if (status != SMALTI_OK) {
        fail_msg("%s", error.message);
    }
}

TEST(each_cap_and_join) {
    smalti_canvas *canvas = smalti_canvas_create(128, 96);
    smalti_path *zigzag = smalti_path_create();
    smalti_path_move_to(zigzag, 8, 26);
    smalti_path_line_to(zigzag, 15, 12);
    smalti_path_quad_to(zigzag, 18, 24, 25, 24);
    for (int cap = 0; cap < 3; cap++) {
        for (int join = 0; join < 4; join++) {
            smalti_stroke stroke = {(smalti_cap)cap, (smalti_join)join, .miter_limit = 2 + cap};
            smalti_canvas_set_transform(canvas, smalti_transform_translation(32 * join, 32 * cap));
            smalti_canvas_stroke(canvas, zigzag, 6, &stroke,
                                 &(smalti_paint){.color = smalti_rgb(0x2b6cb0)});
        }
    }
    smalti_path_destroy(zigzag);
    assert_golden(canvas, "strokes.png");
}

TEST(a_conic_gradient_in_each_color_space) {
    smalti_canvas *canvas = smalti_canvas_create(96, 32);
    smalti_path *disc = smalti_path_create();
    smalti_path_circle(disc, (smalti_point){16, 16}, 14.5);
    const smalti_stop stops[] = {{0, smalti_rgb(0xff2000)}, {1, smalti_rgb(0x0040ff)}};
    for (int space = 0; space < 3; space++) {
        smalti_gradient gradient = {SMALTI_GRADIENT_CONIC, .start = {16, 16}, .stops = stops,
                                    .stop_count = 2, .space = (smalti_color_space)space};
        smalti_canvas_fill(canvas, disc, &(smalti_paint){.gradient = &gradient});
        smalti_canvas_translate(canvas, 32, 0);
    }
    smalti_path_destroy(disc);
    assert_golden(canvas, "gradients.png");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_cap_and_join),
        cmocka_unit_test(a_conic_gradient_in_each_color_space),
    };
    return argc == 2 && chdir(argv[1]) == 0 ? cmocka_run_group_tests(tests, NULL, NULL) : 2;
}
