// Font files, their glyphs, and colour.
#include <stdlib.h>
#include <string.h>

#include "fonts.h"

// One glyph, with its origin at the bottom left of a picture that its em fills.
static smalti_canvas *record_glyph(const char *path, smalti_font_options options,
                                   uint32_t character) {
    smalti_font *font = smalti_font_load_file(path, &options, NULL);
    assert_non_null(font);
    smalti_glyph glyph = {smalti_font_glyph(font, character), 0, 100};
    smalti_canvas *canvas = smalti_canvas_create(100, 100);
    smalti_canvas_fill_glyphs(canvas, &(smalti_glyph_run){font, 100, &glyph, .count = 1},
                              &(smalti_paint){.color = smalti_rgb(0x00ffff)});
    smalti_font_release(font);
    return canvas;
}

static double ink_of(const char *path, smalti_font_options options, uint32_t character) {
    Picture picture = render_canvas(record_glyph(path, options, character), NULL);
    double ink = picture_ink(picture);
    picture_free(picture);
    return ink;
}

TEST(every_format_gives_the_same_square) {
    static const char *const paths[] = {FONT("boxes.ttf"), FONT("boxes.otf"), FONT("boxes.woff"),
                                        FONT("boxes.woff2"), FONT("boxes.ttc")};
    for (size_t i = 0; i < LENGTH(paths); i++) {
        assert_near(ink_of(paths[i], (smalti_font_options){0}, 'A'), 10000, 0);
    }
}

TEST(a_font_in_memory_is_copied_and_has_its_own_measures) {
    size_t size = 0;
    char *bytes = read_file(FONT("boxes.ttc"), &size);
    smalti_font *font = smalti_font_load(bytes, size, &(smalti_font_options){.index = 1}, NULL);
    free(bytes);
    assert_string_equal(smalti_font_family(font), "Liberation Sans");
    assert_near(smalti_font_get_metrics(font)->descent, 0.25, 0);
    assert_near(smalti_font_advance(font, smalti_font_glyph(font, 'A')), 1, 0);
    assert_int_equal(smalti_font_glyph(font, 'z'), 0);
    smalti_font_release(font);
}

TEST(an_axis_changes_the_outlines) {
    assert_true(ink_of(INTER, (smalti_font_options){.variations = "wght=900"}, 'l') >
                2 * ink_of(INTER, (smalti_font_options){.variations = "wght=200"}, 'l'));
}

TEST(synthetic_bold_grows_evenly_and_oblique_leans_a_quarter) {
    for (int bold = 0; bold < 2; bold++) {
        smalti_font_options options = {.bold = bold, .oblique = !bold};
        smalti_font *font = smalti_font_load_file(FONT("boxes.ttf"), &options, NULL);
        smalti_glyph glyph = {.id = smalti_font_glyph(font, 'A')};
        smalti_path *path = smalti_path_create();
        smalti_path_glyphs(path, &(smalti_glyph_run){font, 56, &glyph, .count = 1});
        smalti_rect bounds;
        assert_true(smalti_path_bounds(path, NULL, &bounds));
        assert_near(bounds.x, bold ? -1 : 0, 0.01);
        assert_near(bounds.width, bold ? 58 : 70, 0.02);
        smalti_path_destroy(path);
        smalti_font_release(font);
    }
}

TEST(colour_glyphs_follow_their_tables) {
    static const struct {
        uint32_t character, palette, x, y, rgba;
    } cases[] = {
        {'A', 0, 20, 50, RED},        {'A', 0, 80, 50, BLUE},       {'A', 1, 20, 50, 0x00ff00ff},
        {'B', 0, 20, 50, RED},        {'B', 0, 37, 50, 0xbf0040ff}, {'B', 0, 80, 50, BLUE},
        {'C', 0, 59, 49, 0xc2003dff}, {'C', 0, 5, 5, BLUE},         {'D', 0, 80, 19, 0xbf0040ff},
        {'D', 0, 20, 80, BLUE},       {'E', 0, 20, 50, 0x00ffffff}, {'E', 0, 80, 50, RED},
        {'F', 0, 20, 50, 0},          {'F', 0, 80, 50, BLUE},       {'G', 0, 80, 80, RED},
        {'G', 0, 20, 20, 0},          {'H', 0, 20, 50, RED},        {'H', 0, 80, 50, 0},
        {'J', 0, 50, 50, 0x00ffffff}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        smalti_font_options options = {.palette = cases[i].palette};
        Picture picture =
            render_canvas(record_glyph(FONT("colors.ttf"), options, cases[i].character), NULL);
        uint32_t rgba = picture_word(picture, cases[i].x, cases[i].y);
        picture_free(picture);
        if (rgba != cases[i].rgba) {
            fail_msg("case %zu is %08x and not %08x", i, rgba, cases[i].rgba);
        }
    }
}

TEST(a_bitmap_emoji_keeps_its_colours) {
    Picture picture = render_canvas(
        record_glyph(FONT("scripts/emoji.ttf"), (smalti_font_options){0}, 0x2764), NULL);
    const uint8_t *heart = picture_pixel(picture, 62, 70);
    assert_true(heart[0] > 200 && heart[1] < 100 && heart[3] == 255);
    picture_free(picture);
}

TEST(a_colour_glyph_that_holds_itself_is_an_error_that_names_the_font) {
    smalti_canvas *canvas = record_glyph(FONT("colors.ttf"), (smalti_font_options){0}, 'I');
    smalti_error error;
    assert_null(smalti_canvas_finish(canvas, &error));
    assert_int_equal(error.status, SMALTI_ERROR_INPUT);
    assert_non_null(strstr(error.message, "colors.ttf"));
    smalti_canvas_destroy(canvas);
}

static char *put_number(char *at, int size, size_t number) {
    while (size-- > 0) {
        *at++ = (char)(number >> 8 * size);
    }
    return at;
}

// Draws from a COLR table in which glyph 1 is a linear gradient whose stops come last to first.
static smalti_status draw_reversed_stops(size_t count) {
    size_t size = 0;
    char *original = read_file(FONT("colors.ttf"), &size);
    size_t table_size = 63 + 6 * count;
    char *bytes = calloc(size + table_size, 1);
    assert_non_null(bytes);
    memcpy(bytes, original, size);
    char *record = memmem(bytes, size, "COLR", 4);
    put_number(put_number(record + 8, 4, size), 4, table_size);
    char *table = bytes + size;
    put_number(table, 2, 1);       // The version.
    put_number(table + 14, 4, 34); // Where the list of glyphs is.
    put_number(put_number(put_number(table + 34, 4, 1), 2, 1), 4, 10);
    put_number(put_number(table + 44, 1, 4), 3, 16); // The gradient, and where its stops are.
    put_number(table + 61, 2, count);
    for (size_t i = 0; i < count; i++) {
        put_number(table + 63 + 6 * i, 2, count - i);
    }
    smalti_font *font = smalti_font_load(bytes, size + table_size, NULL, NULL);
    assert_non_null(font);
    smalti_canvas *canvas = smalti_canvas_create(10, 10);
    smalti_glyph glyph = {.id = 1};
    smalti_canvas_fill_glyphs(canvas, &(smalti_glyph_run){font, 10, &glyph, .count = 1}, NULL);
    smalti_error error = {0};
    smalti_scene_release(smalti_canvas_finish(canvas, &error));
    smalti_canvas_destroy(canvas);
    smalti_font_release(font);
    free(bytes);
    free(original);
    return error.status;
}

TEST(thousands_of_stops_in_reverse_order_are_refused) {
    assert_int_equal(draw_reversed_stops(500), SMALTI_OK);
    assert_int_equal(draw_reversed_stops(19000), SMALTI_ERROR_INPUT);
}

TEST(a_font_with_any_byte_changed_is_drawn_or_refused) {
    size_t size = 0;
    char *bytes = read_file(FONT("colors.ttf"), &size);
    smalti_canvas *canvas = smalti_canvas_create(10, 10);
    for (size_t i = 0; i < size; i++) {
        bytes[i] = (char)~bytes[i];
        smalti_error error = {0};
        smalti_font_set *fonts =
            smalti_font_set_create(&(smalti_font_set_options){.no_system_fonts = true}, NULL);
        if (smalti_font_set_add_bytes(fonts, bytes, size, NULL, &error) == SMALTI_OK) {
            smalti_canvas_fill_text(canvas, fonts, "ABCDEFGHJ", NULL, 0, 0, NULL, NULL);
            smalti_scene_release(smalti_canvas_finish(canvas, &error));
        }
        if (error.status != SMALTI_OK && error.status != SMALTI_ERROR_INPUT) {
            fail_msg("byte %zu: %s", i, error.message);
        }
        smalti_font_set_destroy(fonts);
        bytes[i] = (char)~bytes[i];
    }
    smalti_canvas_destroy(canvas);
    free(bytes);
}

static Picture draw_small(uint32_t fit) {
    smalti_font_set *fonts = open_fonts(NULL);
    smalti_canvas *canvas = smalti_canvas_create(16, 16);
    smalti_text_style style = {.font.family = "Inter", .size = 12, .fit = fit};
    smalti_canvas_fill_text(canvas, fonts, "H", NULL, 2.4, 12.4, &style, NULL);
    smalti_font_set_destroy(fonts);
    return render_canvas(canvas, NULL);
}

TEST(hinting_gives_a_stem_sharp_ends_and_contrast_adds_ink) {
    Picture plain = draw_small(0);
    Picture hinted = draw_small(SMALTI_GLYPH_FIT_HINT | SMALTI_GLYPH_FIT_SNAP);
    Picture darker = draw_small(SMALTI_GLYPH_FIT_CONTRAST);
    uint8_t stem = picture_pixel(hinted, 3, 10)[3];
    assert_true(stem > 200 && picture_pixel(plain, 3, 12)[3] > 0);
    assert_int_equal(picture_pixel(hinted, 3, 2)[3] + picture_pixel(hinted, 3, 12)[3], 0);
    assert_int_equal(picture_pixel(hinted, 3, 3)[3], stem);
    assert_int_equal(picture_pixel(hinted, 3, 11)[3], stem);
    assert_near(picture_ink(darker) / picture_ink(plain), 1.25, 0.1);
    picture_free(plain);
    picture_free(hinted);
    picture_free(darker);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_gives_the_same_square),
        cmocka_unit_test(a_font_in_memory_is_copied_and_has_its_own_measures),
        cmocka_unit_test(an_axis_changes_the_outlines),
        cmocka_unit_test(synthetic_bold_grows_evenly_and_oblique_leans_a_quarter),
        cmocka_unit_test(colour_glyphs_follow_their_tables),
        cmocka_unit_test(a_bitmap_emoji_keeps_its_colours),
        cmocka_unit_test(a_colour_glyph_that_holds_itself_is_an_error_that_names_the_font),
        cmocka_unit_test(a_font_with_any_byte_changed_is_drawn_or_refused),
        cmocka_unit_test(hinting_gives_a_stem_sharp_ends_and_contrast_adds_ink),
        cmocka_unit_test(thousands_of_stops_in_reverse_order_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
