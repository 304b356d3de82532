// What filters cost the GPU. The random scenes of tests/equality compare each kind of job.
#include "scenes.h"

static void a_thousand_shadows_take_three_submits(void **state) {
    smalti_scene *scene = many_shadows(1000);
    assert_pictures_close(render_picture(cpu_renderer(), scene, NULL, NULL),
                          render_picture(*state, scene, NULL, NULL), 0);
    const smalti_render_report *report = smalti_renderer_report(*state);
    assert_int_equal(report->submits - report->reruns, 3);
    assert_int_equal(smalti_render_and_discard(*state, scene, NULL, NULL), SMALTI_OK);
    assert_int_equal(smalti_renderer_report(*state)->submits, 3);
    smalti_scene_release(scene);
}

static void a_pattern_cell_is_not_uploaded(void **state) {
    smalti_canvas *canvas = smalti_canvas_create(100, 100);
    fill_box(canvas, (smalti_rect){10, 10, 50, 50}, smalti_rgb(0x336699));
    smalti_scene *cell = finish_scene(canvas);
    canvas = smalti_canvas_create(256, 256);
    smalti_canvas_fill_rect(canvas, (smalti_rect){0, 0, 256, 256},
                            &(smalti_paint){.pattern = &(smalti_pattern_paint){.cell = cell}});
    smalti_scene *scene = finish_scene(canvas);
    assert_pictures_close(render_picture(cpu_renderer(), scene, NULL, NULL),
                          render_picture(*state, scene, NULL, NULL), 0);
    assert_in_range(smalti_renderer_report(*state)->uploaded_bytes, 1, 2000);
    smalti_scene_release(scene);
    smalti_scene_release(cell);
}

int main(void) {
    require_device();
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_thousand_shadows_take_three_submits),
                                       cmocka_unit_test(a_pattern_cell_is_not_uploaded)};
    return cmocka_run_group_tests(tests, open_gpu, close_gpu);
}
