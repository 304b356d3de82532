// Runs the blocks of docs/embedding.md that follow its first program. They are static functions,
// so the compiler warns of one that no test calls.
#include "support/figure.h"
#include "support/picture.h"

#include <smalti/smalti.h>

#include "guide_blocks.h"

enum {
    SIDE = 40
};

static smalti_scene *red_square(smalti_rect square) {
    smalti_canvas *canvas = smalti_canvas_create(SIDE, SIDE);
    smalti_canvas_fill_rect(canvas, square, &(smalti_paint){.color = smalti_rgba(0xff0000, 0.4f)});
    return finish_scene(canvas);
}

TEST(paint_gives_scaled_premultiplied_bgra_rows) {
    smalti_scene *scene = red_square((smalti_rect){0, 0, 5, 5});
    Picture picture = picture_create(SIDE, SIDE);
    assert_int_equal(paint(cpu_renderer(), scene, picture.pixels, 12, 12, SIDE * 4, 2, NULL), 0);
    assert_int_equal(picture_word(picture, 9, 9), 0x00006666);
    assert_int_equal(picture_word(picture, 10, 9), 0);
    picture_free(picture);
    smalti_scene_release(scene);
}

TEST(a_cached_page_is_scrolled_and_clipped) {
    smalti_scene *page = red_square((smalti_rect){0, 100, 10, 10});
    smalti_canvas *canvas = smalti_canvas_create(SIDE, SIDE);
    draw_page(canvas, page, (smalti_rect){20, 20, 20, 20}, 106);
    smalti_scene_release(page);
    Picture picture = render_canvas(canvas, NULL);
    assert_near(picture_ink(picture), 0.4 * 10 * 4, 1e-9);
    picture_free(picture);
}

TEST(repainting_a_move_equals_a_full_redraw) {
    smalti_rect places[] = {{2.5, 3.2, 9, 9}, {21.7, 8.1, 9, 9}};
    smalti_scene *before = red_square(places[0]);
    smalti_scene *after = red_square(places[1]);
    Picture picture = render_picture(cpu_renderer(), before, NULL, NULL);
    assert_int_equal(
        repaint_move(cpu_renderer(), after, places[0], places[1], picture.pixels, NULL), SMALTI_OK);
    assert_pictures_close(render_picture(cpu_renderer(), after, NULL, NULL), picture, 0);
    smalti_scene_release(before);
    smalti_scene_release(after);
}

TEST(a_wire_is_picked_within_four_pixels_and_ends_in_an_arrowhead) {
    smalti_path *wire = path_parse("M0 0 L20 0 L20 30");
    smalti_transform zoom = smalti_transform_scaling(10, 10);
    assert_true(is_near_wire(wire, zoom, (smalti_point){203.9, 100}));
    assert_false(is_near_wire(wire, zoom, (smalti_point){204.1, 100}));
    smalti_canvas *drawn = smalti_canvas_create(SIDE, SIDE);
    smalti_canvas *expected = smalti_canvas_create(SIDE, SIDE);
    draw_arrowhead(drawn, wire);
    fill_text_path(expected, "M20 30 L25 20 L15 20 Z", NULL);
    assert_pictures_close(render_canvas(expected, NULL), render_canvas(drawn, NULL), 0);
    smalti_path_destroy(wire);
}

TEST(a_click_past_the_text_puts_the_caret_at_its_end) {
    smalti_font_set *fonts =
        smalti_font_set_create(&(smalti_font_set_options){.no_system_fonts = true}, NULL);
    assert_int_equal(smalti_font_set_add_path(fonts, EXAMPLE_FONT, NULL), SMALTI_OK);
    smalti_paragraph *text =
        smalti_paragraph_create(fonts, &(smalti_span){.text = "  "}, 1, NULL, NULL);
    smalti_canvas *canvas = smalti_canvas_create(SIDE, SIDE);
    assert_int_equal(draw_with_caret(canvas, text, (smalti_point){30, 5}), 2);
    Picture picture = render_canvas(canvas, NULL);
    assert_near(picture_ink(picture), smalti_paragraph_box(text).height, 0.1);
    picture_free(picture);
    smalti_paragraph_destroy(text);
    smalti_font_set_destroy(fonts);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paint_gives_scaled_premultiplied_bgra_rows),
        cmocka_unit_test(a_cached_page_is_scrolled_and_clipped),
        cmocka_unit_test(repainting_a_move_equals_a_full_redraw),
        cmocka_unit_test(a_wire_is_picked_within_four_pixels_and_ends_in_an_arrowhead),
        cmocka_unit_test(a_click_past_the_text_puts_the_caret_at_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
