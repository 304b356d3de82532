// Lines, and drawing, in a font whose letters are 10 wide and whose lines are 12.5 high.
#include "fonts.h"

static const smalti_text_style boxes = {.font.family = "Boxes", .size = 10};

static smalti_rect line_box(const smalti_paragraph *paragraph, size_t index) {
    return smalti_paragraph_line(paragraph, index)->box;
}

static void lines_wrap_at_spaces_and_long_words_between_letters(void **state) {
    static const size_t ends[] = {3, 6, 10, 13, 13};
    static const double widths[] = {20, 20, 40, 20, 0};
    smalti_paragraph_options options = {.width = 41, .line_height = 2};
    smalti_paragraph *paragraph = compose(*state, "AB CD ABCDEF\n", boxes, options);
    assert_int_equal(smalti_paragraph_line_count(paragraph), LENGTH(ends));
    for (size_t i = 0; i < LENGTH(ends); i++) {
        assert_int_equal(smalti_paragraph_line(paragraph, i)->end, ends[i]);
        assert_rect(line_box(paragraph, i), 0, 20 * (double)i, widths[i], 20);
    }
    assert_near(smalti_paragraph_line(paragraph, 1)->baseline, 20 + 3.75 + 10, 1e-9);
    assert_null(smalti_paragraph_line(paragraph, LENGTH(ends)));
    smalti_paragraph_destroy(paragraph);
}

static void the_noncharacter_that_ends_a_text_for_libunibreak_does_not(void **state) {
    smalti_paragraph *paragraph =
        compose(*state, "A\xef\xbf\xbf\nB", boxes, (smalti_paragraph_options){0});
    assert_int_equal(smalti_paragraph_line_count(paragraph), 2);
    assert_rect(line_box(paragraph, 1), 0, 12.5, 10, 12.5);
    smalti_paragraph_destroy(paragraph);
}

static void alignment_follows_the_direction(void **state) {
    static const double lefts[][2] = {{0, 25}, {25, 0}, {0, 0}, {25, 25}, {12.5, 12.5}, {0, 25}};
    for (size_t i = 0; i < 2 * LENGTH(lefts); i++) {
        smalti_paragraph_options options = {45, (smalti_align)(i / 2),
                                            .direction = (smalti_direction)(1 + i % 2)};
        smalti_paragraph *paragraph = compose(*state, "AB", boxes, options);
        assert_rect(line_box(paragraph, 0), lefts[i / 2][i % 2], 0, 20, 12.5);
        smalti_paragraph_destroy(paragraph);
    }
}

static void justified_lines_fill_the_width_but_for_the_last(void **state) {
    smalti_paragraph_options options = {.width = 45, .align = SMALTI_ALIGN_JUSTIFY};
    smalti_paragraph *paragraph = compose(*state, "A B CDE", boxes, options);
    assert_near(smalti_paragraph_cluster(paragraph, 2)->x, 35, 1e-9);
    assert_near(line_box(paragraph, 1).width, 30, 1e-9);
    smalti_paragraph_destroy(paragraph);
}

static void an_ellipsis_takes_the_place_of_what_does_not_fit(void **state) {
    smalti_paragraph_options options = {.width = 45, .max_lines = 1, .ellipsis = true};
    smalti_paragraph *paragraph = compose(*state, "ABCDEFG", boxes, options);
    const smalti_cluster *last = smalti_paragraph_cluster(paragraph, 3);
    assert_int_equal(smalti_paragraph_cluster_count(paragraph), 4);
    assert_int_equal(last->glyphs.glyphs[0].id, smalti_font_glyph(last->glyphs.font, 0x2026));
    assert_int_equal(smalti_paragraph_line(paragraph, 0)->end, 3);
    assert_near(smalti_paragraph_caret(paragraph, (smalti_text_position){6, false}).x, 30, 0);
    smalti_paragraph_destroy(paragraph);
}

static void spans_have_their_own_sizes_paints_and_lines(void **state) {
    smalti_text_style large = {
        .font.family = "Boxes", .size = 20, .decorations = SMALTI_DECORATION_UNDERLINE};
    const char *text = "AX";
    const smalti_span spans[] = {
        {text, text + 1, .style = &boxes},
        {text, text, .style = &boxes},
        {"B", NULL, &large, .paint = &(smalti_paint){.color = smalti_rgb(0xff0000)}}};
    smalti_paragraph *paragraph = smalti_paragraph_create(*state, spans, 3, NULL, NULL);
    smalti_canvas *canvas = smalti_canvas_create(40, 40);
    smalti_canvas_fill_paragraph(canvas, paragraph, 2, 3, NULL);
    Picture picture = render_canvas(canvas, NULL);
    assert_rect(ink_bounds(picture), 2, 3, 30, 24);
    assert_near(picture_ink(picture), 100 + 400 + 40, 0.01);
    assert_int_equal(picture_word(picture, 5, 20), BLACK);
    assert_int_equal(picture_word(picture, 20, 26), RED);
    picture_free(picture);
    smalti_paragraph_destroy(paragraph);
}

static void a_string_is_measured_and_outlined_where_it_is_drawn(void **state) {
    smalti_text_style spaced = boxes;
    spaced.letter_spacing = 2;
    smalti_rect box;
    assert_int_equal(smalti_text_measure(*state, "AB\nC", NULL, &spaced, &box, NULL), SMALTI_OK);
    assert_rect(box, 0, -10, 24, 25);
    smalti_path *path = smalti_path_create();
    smalti_path_text(path, *state, "AB\nC", NULL, 5, 30, &spaced);
    assert_true(smalti_path_bounds(path, NULL, &box));
    assert_rect(box, 5, 20, 22, 22.5);
    smalti_path_destroy(path);
}

TEST(a_ruler_finds_places_on_lines_and_curves) {
    smalti_path *path = smalti_path_create();
    smalti_path_rect(path, (smalti_rect){0, 0, 10, 5});
    smalti_path_circle(path, (smalti_point){0, 0}, 100);
    smalti_ruler *ruler = smalti_ruler_create(path, NULL, NULL);
    smalti_transform frame;
    assert_near(smalti_ruler_length(ruler), 30 + 200 * M_PI, 0.2);
    assert_true(smalti_ruler_frame(ruler, 27, &frame));
    assert_rect((smalti_rect){frame.e, frame.f, frame.a, frame.b}, 0, 3, 0, -1);
    assert_true(smalti_ruler_frame(ruler, 30 + 100, &frame));
    assert_near(frame.e, 100 * cos(1), 0.05);
    assert_near(frame.a, -sin(1), 0.005);
    assert_false(smalti_ruler_frame(ruler, -0.1, &frame) || smalti_ruler_frame(ruler, 700, &frame));
    smalti_ruler_destroy(ruler);
    smalti_path_destroy(path);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_wrap_at_spaces_and_long_words_between_letters),
        cmocka_unit_test(the_noncharacter_that_ends_a_text_for_libunibreak_does_not),
        cmocka_unit_test(alignment_follows_the_direction),
        cmocka_unit_test(justified_lines_fill_the_width_but_for_the_last),
        cmocka_unit_test(an_ellipsis_takes_the_place_of_what_does_not_fit),
        cmocka_unit_test(spans_have_their_own_sizes_paints_and_lines),
        cmocka_unit_test(a_string_is_measured_and_outlined_where_it_is_drawn),
        cmocka_unit_test(a_ruler_finds_places_on_lines_and_curves),
    };
    return cmocka_run_group_tests(tests, open_group_fonts, close_group_fonts);
}
