// What fonts and text can ask for.
#include "attempt.h"

#include <stdio.h>
#include <stdlib.h>

#include "text/paragraph.h"

static size_t longest_cluster(smalti_font_set *fonts, const char *recipe, size_t *glyph_count) {
    char *text = expand_recipe(recipe);
    smalti_paragraph *paragraph = compose(fonts, text, (smalti_text_style){.font.family = "Inter"},
                                          (smalti_paragraph_options){0});
    size_t longest = 0;
    for (size_t i = 0; i < smalti_paragraph_cluster_count(paragraph); i++) {
        size_t count = smalti_paragraph_cluster(paragraph, i)->glyphs.count;
        longest = MAX(longest, count);
        *glyph_count += count;
    }
    smalti_paragraph_destroy(paragraph);
    free(text);
    return longest;
}

static void a_long_row_of_marks_is_cut_and_loses_none(void **state) {
    size_t glyph_count = 0;
    assert_int_equal(longest_cluster(*state, "x«128 \u0301»", &glyph_count), 129);
    glyph_count = 0;
    assert_int_equal(longest_cluster(*state, "x«1000 \u0301»", &glyph_count), 129);
    assert_int_equal(glyph_count, 1001);
}

static smalti_font_set *set_of(const char *path) {
    smalti_font_set *fonts =
        smalti_font_set_create(&(smalti_font_set_options){.no_system_fonts = true}, NULL);
    assert_int_equal(smalti_font_set_add_path(fonts, path, NULL), SMALTI_OK);
    return fonts;
}

static smalti_font *match_weight(smalti_font_set *fonts, double weight) {
    smalti_font *font = smalti_font_set_match(fonts, &(smalti_font_query){.weight = weight}, NULL);
    assert_non_null(font);
    return font;
}

TEST(a_set_keeps_few_idle_instances_and_all_that_are_in_use) {
    smalti_font_set *fonts = set_of(INTER);
    smalti_font *held = match_weight(fonts, 150);
    for (int weight = 200; weight < 300; weight++) {
        smalti_font_release(match_weight(fonts, weight));
    }
    size_t count = 0;
    for (const Variant *variant = fonts->faces.first->variants; variant; variant = variant->next) {
        count++;
    }
    assert_int_equal(count, 32 + 2); // With the held one and the plain one.
    smalti_font *again = match_weight(fonts, 150);
    assert_ptr_equal(again, held);
    smalti_font_release(again);
    smalti_font_release(held);
    smalti_font_set_destroy(fonts);
}

static void a_document_has_a_limit_of_font_settings(void **state) {
    static const char within[] =
        SVG("«256 <text style='font-variation-settings: \"wght\" ^'>A</text>»");
    static const char past[] =
        SVG("«257 <text style='font-variation-settings: \"wght\" ^'>A</text>»");
    check_success(attempt_recipe(within, (smalti_limits){0}, *state), within);
    check_past_limit(attempt_recipe(past, (smalti_limits){0}, *state), "settings of font", past);
}

static void a_document_has_a_limit_of_languages_and_features(void **state) {
    static const char *const cases[][2] = {
        {SVG("«1024 <text lang='x-@'>A</text>»"), SVG("«1025 <text lang='x-@'>A</text>»")},
        {SVG("«1025 <text lang='x'>A</text>»"),
         SVG("«1025 <text style='font-feature-settings: \"salt\" @'>A</text>»")},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        check_success(attempt_recipe(cases[i][0], (smalti_limits){0}, *state), cases[i][0]);
        check_past_limit(attempt_recipe(cases[i][1], (smalti_limits){0}, *state),
                         "settings of language", cases[i][1]);
    }
}

static void a_label_holds_no_more_than_a_text_element(void **state) {
    static const char *const recipes[] = {
        SVG("<text>«1048570 A»«7 <tspan/>»</text>"), SVG(LABEL("«1048570 A»«7 <b/>»")),
        SVG("<text>«104858 <tspan/>»</text>"), SVG(LABEL("«104858 <b/>»"))};
    for (size_t i = 0; i < LENGTH(recipes); i++) {
        check_past_limit(attempt_recipe(recipes[i], (smalti_limits){0}, *state), "1 MiB",
                         recipes[i]);
    }
}

// The header of a WOFF file that inflates to 1 GiB.
static void a_compressed_font_counts_as_inflated_bytes(void **state) {
    static const char recipe[] = SVG("<style>&#64;font-face {font-family: a; src: "
                                     "url(data:;base64,d09GRgABAAAAAAAAAAAAAEAAAAA=)}</style>"
                                     "<text font-family='a'>A</text>");
    check_past_limit(attempt_recipe(recipe, (smalti_limits){0}, *state), "inflated-bytes", recipe);
}

TEST(a_collection_under_a_stated_family_adds_one_face) {
    size_t size = 0;
    char *bytes = read_file(FONT("boxes.ttc"), &size);
    smalti_font_set *fonts = smalti_font_set_create(NULL, NULL);
    smalti_face face = {.family = "Mine", .index = 1};
    assert_int_equal(smalti_font_set_add_bytes(fonts, bytes, size, &face, NULL), SMALTI_OK);
    assert_ptr_equal(fonts->faces.first, fonts->faces.last);
    assert_int_equal(fonts->faces.first->about.index, 1);
    smalti_font_set_destroy(fonts);
    free(bytes);
}

static void a_long_row_of_brackets_or_isolates_keeps_its_direction(void **state) {
    static const char *const recipes[] = {"\u05d0«1000 []»", "\u05d0«2000 \u2068\u2069-»"};
    for (size_t i = 0; i < LENGTH(recipes); i++) {
        char *text = expand_recipe(recipes[i]);
        smalti_paragraph *paragraph =
            compose(*state, text, (smalti_text_style){0}, (smalti_paragraph_options){0});
        const smalti_cluster *leftmost = smalti_paragraph_cluster(paragraph, 0);
        assert_int_equal(leftmost->end, strlen(text));
        assert_true(leftmost->right_to_left);
        smalti_paragraph_destroy(paragraph);
        free(text);
    }
}

static void a_paragraph_of_one_letter_keeps_no_spare_room(void **state) {
    smalti_paragraph *paragraph =
        compose(*state, "A", (smalti_text_style){0}, (smalti_paragraph_options){0});
    assert_int_equal(
        paragraph->spans.capacity + paragraph->lines.capacity + paragraph->pieces.capacity, 3);
    assert_int_equal(paragraph->graphemes.capacity + paragraph->clusters.capacity, 2 + 2);
    smalti_paragraph_destroy(paragraph);
}

#define USED(element) "<defs>" element "</defs><use href='#a'/>"

// The text alone counts as 250 elements, and 753 once it is measured. The colour font's A has two
// layers, and Inter's has over eight points.
static void colour_glyphs_and_stroked_outlines_count_as_expansion(void **state) {
    static const char filled[] = SVG(USED("<text id='a' font-family='Inter'>«1000 A»</text>"));
    static const char stroked[] =
        SVG(USED("<text id='a' font-family='Inter' stroke='red'>«1000 A»</text>"));
    smalti_limits limits = {.expansion = 800};
    smalti_font_set *colors = set_of(FONT("colors.ttf"));
    check_success(attempt_recipe(filled, limits, *state), filled);
    check_past_limit(attempt_recipe(filled, limits, colors), "--limit expansion", "colour glyphs");
    check_past_limit(attempt_recipe(stroked, limits, *state), "--limit expansion", stroked);
    smalti_font_set_destroy(colors);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_row_of_marks_is_cut_and_loses_none),
        cmocka_unit_test(a_set_keeps_few_idle_instances_and_all_that_are_in_use),
        cmocka_unit_test(a_document_has_a_limit_of_font_settings),
        cmocka_unit_test(a_document_has_a_limit_of_languages_and_features),
        cmocka_unit_test(a_label_holds_no_more_than_a_text_element),
        cmocka_unit_test(a_compressed_font_counts_as_inflated_bytes),
        cmocka_unit_test(a_collection_under_a_stated_family_adds_one_face),
        cmocka_unit_test(a_long_row_of_brackets_or_isolates_keeps_its_direction),
        cmocka_unit_test(a_paragraph_of_one_letter_keeps_no_spare_room),
        cmocka_unit_test(colour_glyphs_and_stroked_outlines_count_as_expansion),
    };
    return cmocka_run_group_tests(tests, open_group_fonts, close_group_fonts);
}
