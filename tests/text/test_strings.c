// A string that was shaped before draws and measures as a new one does.
#include <string.h>

#include "fonts.h"

static Picture draw_string(smalti_font_set *fonts, const char *text,
                           const smalti_text_style *style) {
    smalti_canvas *canvas = smalti_canvas_create(120, 40);
    smalti_canvas_fill_text(canvas, fonts, text, NULL, 2.3, 20.4, style, NULL);
    return render_canvas(canvas, NULL);
}

static double width_of(smalti_font_set *fonts, const char *text, const smalti_text_style *style) {
    smalti_rect box = {0};
    assert_int_equal(smalti_text_measure(fonts, text, NULL, style, &box, NULL), SMALTI_OK);
    return box.width;
}

// A new child set has shaped nothing. The other has, and the second time it expects the string
// that followed the same one before.
static void assert_told_apart(smalti_font_set *parent, const smalti_text_style *earlier,
                              const char *text, const smalti_text_style *style) {
    smalti_font_set *fresh =
        smalti_font_set_create(&(smalti_font_set_options){.parent = parent}, NULL);
    smalti_font_set *used =
        smalti_font_set_create(&(smalti_font_set_options){.parent = parent}, NULL);
    width_of(used, "a", NULL);
    width_of(used, "fit to\nsize", earlier);
    width_of(used, "a", NULL);
    assert_pictures_close(draw_string(fresh, text, style), draw_string(used, text, style), 0);
    assert_pictures_close(draw_string(fresh, text, style), draw_string(used, text, style), 0);
    smalti_font_set_destroy(used);
    smalti_font_set_destroy(fresh);
}

static void every_part_of_a_style_tells_strings_apart(void **state) {
    const smalti_text_style styles[] = {
        {.size = 0},
        {.size = 13},
        {.font.family = "Inter"},
        {.font = {"Inter", .variations = "wght=800"}},
        {.font = {"Inter", .variations = "wght=200"}},
        {.font.weight = 700},
        {.font = {.weight = 700, .no_synthesis = true}},
        {.font.slant = SMALTI_SLANT_ITALIC},
        {.features = "liga=0"},
        {.letter_spacing = 1},
        {.word_spacing = 3},
        {.decorations = SMALTI_DECORATION_UNDERLINE | SMALTI_DECORATION_LINE_THROUGH},
        {.fit = SMALTI_GLYPH_FIT_SNAP},
        {.orientation = SMALTI_ORIENTATION_UPRIGHT},
    };
    for (size_t i = 0; i < LENGTH(styles) * LENGTH(styles); i++) {
        assert_told_apart(*state, &styles[i / LENGTH(styles)], "fit to\nsize",
                          &styles[i % LENGTH(styles)]);
    }
    assert_told_apart(*state, NULL, "fit to\nside", NULL);
    width_of(*state, "fit to\nsize", NULL);
    smalti_text_style bad = {.reserved[7] = 1};
    assert_int_equal(
        smalti_text_measure(*state, "fit to\nsize", NULL, &bad, &(smalti_rect){0}, NULL),
        SMALTI_ERROR_ARGUMENT);
}

static double width_of_part(smalti_font_set *fonts, const char *text, size_t length) {
    smalti_rect box = {0};
    smalti_text_style spaced = {.letter_spacing = 3};
    assert_int_equal(smalti_text_measure(fonts, text, text + length, &spaced, &box, NULL),
                     SMALTI_OK);
    return box.width;
}

static void a_string_stops_at_its_end_and_may_hold_zero_bytes(void **state) {
    static const char text[] = {'A', 'B', '\0', 'C'};
    for (size_t i = 0; i < 2 * (LENGTH(text) + 1); i++) {
        size_t length = i % (LENGTH(text) + 1);
        smalti_font_set *fresh =
            smalti_font_set_create(&(smalti_font_set_options){.parent = *state}, NULL);
        assert_near(width_of_part(*state, text, length), width_of_part(fresh, text, length), 0);
        smalti_font_set_destroy(fresh);
    }
    assert_near(width_of_part(*state, text, 1),
                width_of(*state, "A", &(smalti_text_style){.letter_spacing = 3}), 0);
    assert_true(width_of_part(*state, text, 4) > width_of_part(*state, text, 2));
    assert_int_equal(smalti_text_measure(*state, text + 1, text, NULL, &(smalti_rect){0}, NULL),
                     SMALTI_ERROR_ARGUMENT);
}

TEST(a_font_that_is_added_to_a_parent_is_used_at_once) {
    smalti_font_set *parent =
        smalti_font_set_create(&(smalti_font_set_options){.no_system_fonts = true}, NULL);
    smalti_font_set *child =
        smalti_font_set_create(&(smalti_font_set_options){.parent = parent}, NULL);
    const smalti_text_style boxes = {.font.family = "Boxes", .size = 10};
    smalti_font_set_add_path(parent, INTER, NULL);
    assert_true(width_of(child, "ABC", &boxes) < 25);
    smalti_font_set_add_path(parent, FONT("boxes.ttf"), NULL);
    assert_near(width_of(child, "ABC", &boxes), 30, 1e-9);
    smalti_font_set_destroy(child);
    smalti_font_set_destroy(parent);
}

// Together they are several times what a set keeps, and the last are too long to be kept.
static void strings_stay_right_as_others_pass_by(void **state) {
    static char text[10000];
    const smalti_text_style boxes = {.font.family = "Boxes", .size = 10};
    for (size_t length = 1; length < sizeof text; length += 97) {
        memset(text, 'A', length);
        for (int pass = 0; pass < 2; pass++) {
            assert_near(width_of(*state, text, &boxes), 10 * (double)length, 1e-6);
            assert_near(width_of(*state, "AB", &boxes), 20, 1e-9);
            assert_near(width_of(*state, "ABC", &boxes), 30, 1e-9);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_part_of_a_style_tells_strings_apart),
        cmocka_unit_test(a_string_stops_at_its_end_and_may_hold_zero_bytes),
        cmocka_unit_test(a_font_that_is_added_to_a_parent_is_used_at_once),
        cmocka_unit_test(strings_stay_right_as_others_pass_by),
    };
    return cmocka_run_group_tests(tests, open_group_fonts, close_group_fonts);
}
