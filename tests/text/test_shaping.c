// Glyphs and positions against those of `hb-shape --no-glyph-names --no-clusters`, which was run on
// each piece of one script and direction with the font that has it.
#include <stdlib.h>
#include <string.h>

#include "fonts.h"

typedef struct {
    const char *text;
    double em; // Of the fonts, so that positions come out in their units.
    const char *expected;
    smalti_text_style style;
} Case;

static const Case cases[] = {
    {"AVATAR office é", 1000,
     .expected = "34+625|55+595|34+645|53+553|34+705|51+656|1+260|80+577|114+1002|68+492|70+535|1+"
                 "260|100+535"},
    {"السَّلام", 1000, .expected = "23+484|22+599|33@257,-126+0|30+850|19+260|6+238"},
    {"שָׁלוֹם123", 1000,
     .expected = "18+559|19+559|20+559|2+684|3@82,0+0|9@-10,0+291|4+522|5@227,0+0|7@539,0+0|6+730"},
    {"हिन्दी क्षत्रिय",
     1000,
     "57+259|9+531|19+309|4+520|79+259|1+260|13+712|57+259|26+552|6+580",
     {.font.family = "Noto Sans Devanagari"}},
    {"日本語の「文字」。", 256,
     .expected = "7+256|8+256|9+256|4+256|2+256|6+256|5+256|3+256|1+256"},
    {"👩\u200d🚀👍🏽🇯🇵❤\ufe0f", 2048, .expected = "13+2550|11+2550|10+2550|2+2550"},
    {"AVa", 1000, "34+705|55+675|118+592", {.features = "smcp, -kern"}},
    {"AVa", 2816, "1+1898|61+1994|69+1649", {.font = {"Inter", .weight = 800}}},
};

// Reads "id@x,y+advance", where the offset may be left out.
static smalti_glyph take_expected(const char **text, double *pen) {
    char *rest = NULL;
    smalti_glyph glyph = {(uint32_t)strtoul(*text, &rest, 10), *pen, 0};
    if (*rest == '@') {
        glyph.x += strtod(rest + 1, &rest);
        glyph.y = -strtod(rest + 1, &rest);
    }
    *pen += strtod(rest + 1, &rest);
    *text = rest + (*rest == '|');
    return glyph;
}

static void check_case(smalti_font_set *fonts, Case expected) {
    expected.style.size = expected.em;
    smalti_paragraph *paragraph =
        compose(fonts, expected.text, expected.style, (smalti_paragraph_options){0});
    double baseline = smalti_paragraph_line(paragraph, 0)->baseline;
    double pen = 0;
    for (size_t i = 0; i < smalti_paragraph_cluster_count(paragraph); i++) {
        const smalti_glyph_run *run = &smalti_paragraph_cluster(paragraph, i)->glyphs;
        for (const smalti_glyph *glyph = run->glyphs; glyph < run->glyphs + run->count; glyph++) {
            assert_true(*expected.expected);
            smalti_glyph wanted = take_expected(&expected.expected, &pen);
            assert_int_equal(glyph->id, wanted.id);
            assert_near(glyph->x, wanted.x, 1e-6);
            assert_near(glyph->y - baseline, wanted.y, 1e-6);
        }
    }
    assert_string_equal(expected.expected, "");
    assert_near(smalti_paragraph_box(paragraph).width, pen, 1e-6);
    smalti_paragraph_destroy(paragraph);
}

static void each_script_has_the_glyphs_and_places_of_hb_shape(void **state) {
    for (size_t i = 0; i < LENGTH(cases); i++) {
        check_case(*state, cases[i]);
    }
}

static void upright_glyphs_take_their_vertical_forms(void **state) {
    smalti_text_style style = {.size = 256, .orientation = SMALTI_ORIENTATION_MIXED};
    smalti_paragraph *paragraph = compose(*state, "「a", style, (smalti_paragraph_options){0});
    const smalti_cluster *bracket = smalti_paragraph_cluster(paragraph, 0);
    assert_int_equal(bracket->glyphs.glyphs[0].id, 14);
    assert_near(bracket->glyphs.glyphs[0].x, 201, 0);
    assert_non_null(bracket->glyphs.transform);
    assert_null(smalti_paragraph_cluster(paragraph, 1)->glyphs.transform);
    smalti_paragraph_destroy(paragraph);
}

static Picture draw_string(smalti_font_set *fonts, const char *text) {
    smalti_canvas *canvas = smalti_canvas_create(80, 20);
    smalti_canvas_fill_text(canvas, fonts, text, NULL, 0, 16, NULL, NULL);
    return render_canvas(canvas, NULL);
}

static void a_bad_byte_is_drawn_as_the_replacement_character(void **state) {
    assert_pictures_close(draw_string(*state, "x\ufffdy\ufffd\ufffd"),
                          draw_string(*state, "x\xffy\xe2\x82"), 0);
}

static void a_bad_feature_is_an_error_that_names_it(void **state) {
    smalti_rect box;
    smalti_error error;
    smalti_text_style style = {.features = "liga,=?"};
    assert_int_equal(smalti_text_measure(*state, "a", NULL, &style, &box, &error),
                     SMALTI_ERROR_ARGUMENT);
    assert_non_null(strstr(error.message, "=?"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_script_has_the_glyphs_and_places_of_hb_shape),
        cmocka_unit_test(upright_glyphs_take_their_vertical_forms),
        cmocka_unit_test(a_bad_byte_is_drawn_as_the_replacement_character),
        cmocka_unit_test(a_bad_feature_is_an_error_that_names_it),
    };
    return cmocka_run_group_tests(tests, open_group_fonts, close_group_fonts);
}
