// How the CPU renderer divides a picture into strips, and among threads, cannot show.
#include <smalti/filter.h>

#include "support/figure.h"
#include "support/picture.h"
#include "support/random.h"

enum {
    TILE_SIDE = 16
};

static void fill_rect(smalti_canvas *canvas, smalti_rect rect, smalti_color color) {
    smalti_path *path = smalti_path_create();
    smalti_path_rect(path, rect);
    smalti_canvas_fill(canvas, path, &(smalti_paint){.color = color});
    smalti_path_destroy(path);
}

// Holds the picture to its regions of one tile's width, which no limit of a strip applies to.
static void compare_columns(smalti_canvas *canvas, smalti_antialias antialias, uint32_t step) {
    smalti_scene *scene = finish_scene(canvas);
    smalti_render_options options = {.antialias = antialias};
    Picture whole = render_picture(cpu_renderer(), scene, &options, NULL);
    assert_true(picture_ink(whole) > whole.width);
    for (uint32_t x = 0; x + TILE_SIDE <= whole.width; x += step) {
        options.region = (smalti_region){x, 0, TILE_SIDE, whole.height};
        assert_pictures_close(picture_crop(whole, options.region),
                              render_picture(cpu_renderer(), scene, &options, NULL), 0);
    }
    picture_free(whole);
    smalti_scene_release(scene);
}

static smalti_canvas *draw_wedges(double width) {
    Random random = {1};
    smalti_canvas *canvas = smalti_canvas_create(width, 20);
    for (int i = 0; i < 12; i++) {
        smalti_path *path = smalti_path_create();
        for (int corner = 0; corner < 3; corner++) {
            smalti_point point = random_point(&random, 0, 1);
            (corner == 0 ? smalti_path_move_to : smalti_path_line_to)(path, point.x * width,
                                                                      point.y * 20);
        }
        smalti_canvas_fill(canvas, path, &(smalti_paint){.color = random_color(&random)});
        smalti_path_destroy(path);
    }
    return canvas;
}

TEST(a_picture_wider_than_a_strip_has_no_seam) {
    compare_columns(draw_wedges(9000), SMALTI_ANTIALIAS_AREA, 8 * TILE_SIDE);
    compare_columns(draw_wedges(4200), SMALTI_ANTIALIAS_SEAMLESS, 32 * TILE_SIDE);
}

// 700 veils over 256 tiles make more cells than one strip may hold.
TEST(a_crowded_strip_is_drawn_in_halves) {
    Random random = {2};
    smalti_canvas *canvas = smalti_canvas_create(4096, TILE_SIDE);
    for (int i = 0; i < 700; i++) {
        smalti_color color = random_color(&random);
        color.alpha = 0.01f;
        fill_rect(canvas, (smalti_rect){i * 0.3, 0, 4096 - i * 0.7, TILE_SIDE}, color);
    }
    compare_columns(canvas, SMALTI_ANTIALIAS_AREA, 8 * TILE_SIDE);
}

static smalti_path *random_chain(Random *random, double side) {
    smalti_path *path = smalti_path_create();
    smalti_point pen = random_point(random, 0, side);
    smalti_path_move_to(path, pen.x, pen.y);
    for (int i = 0; i < 200; i++) {
        smalti_point step = random_point(random, -12, 12);
        smalti_path_quad_to(path, pen.x + step.y, pen.y, pen.x + step.x, pen.y + step.y);
        pen = (smalti_point){pen.x + step.x, pen.y + step.y};
    }
    return path;
}

// Small frames stay on one thread. This one has enough segments, tiles and blur for several.
TEST(threads_share_a_large_frame_without_changing_it) {
    Random random = {3};
    smalti_canvas *canvas = smalti_canvas_create(640, 640);
    for (int i = 0; i < 24; i++) {
        smalti_path *path = random_chain(&random, 640);
        smalti_canvas_fill(canvas, path, &(smalti_paint){.color = random_color(&random)});
        smalti_path_destroy(path);
    }
    smalti_path *all = path_parse("M0 0L640 0L0 640Z");
    smalti_canvas_blur_backdrop(canvas, all, 2);
    smalti_path_destroy(all);
    smalti_scene *scene = finish_scene(canvas);
    smalti_renderer *one =
        open_renderer((smalti_renderer_options){.backend = SMALTI_BACKEND_CPU, .threads = 1});
    smalti_renderer *many =
        open_renderer((smalti_renderer_options){.backend = SMALTI_BACKEND_CPU, .threads = 7});
    for (int frame = 0; frame < 2; frame++) {
        assert_pictures_close(render_picture(one, scene, NULL, NULL),
                              render_picture(many, scene, NULL, NULL), 0);
    }
    smalti_renderer_destroy(one);
    smalti_renderer_destroy(many);
    smalti_scene_release(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_wider_than_a_strip_has_no_seam),
        cmocka_unit_test(a_crowded_strip_is_drawn_in_halves),
        cmocka_unit_test(threads_share_a_large_frame_without_changing_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
