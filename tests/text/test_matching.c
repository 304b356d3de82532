// Which font a set chooses, and what it says when it lacks one.
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <stdio.h>

#include "fonts.h"

// The name lasts until the next call.
static const char *matched_name(smalti_font_set *fonts, const smalti_font_query *query,
                                const char *(*name_of)(const smalti_font *font)) {
    static char name[256];
    smalti_font *font = smalti_font_set_match(fonts, query, NULL);
    assert_non_null(font);
    snprintf(name, sizeof name, "%s", name_of(font));
    smalti_font_release(font);
    return name;
}

static const char *family_for(smalti_font_set *fonts, const char *list) {
    return matched_name(fonts, &(smalti_font_query){.family = list}, smalti_font_family);
}

static void the_first_family_found_wins_by_name_alias_or_generic(void **state) {
    assert_string_equal(family_for(*state, "Nothing, 'boxes' , Inter"), "Boxes");
    assert_string_equal(family_for(*state, "\"No, thing\", Inter"), "Inter");
    assert_string_equal(family_for(*state, "Helvetica"), "Liberation Sans");
    assert_string_equal(family_for(*state, "sans-serif"), "Liberation Sans");
    assert_string_equal(family_for(*state, "'sans-serif', Inter"), "Inter");
    assert_string_equal(family_for(*state, NULL), "Noto Serif");
}

static void faces_are_ranked_by_stretch_then_slant_then_weight(void **state) {
    static const smalti_face faces[] = {{"F", "300", .least_weight = 300, 300},
                                        {"F", "450", .least_weight = 450, 450},
                                        {"F", "600", .least_weight = 600, 600},
                                        {"F", "900", .least_weight = 900, 900},
                                        {"F", "italic", .slant = SMALTI_SLANT_ITALIC, 100, 100},
                                        {"F", "narrow", .least_weight = 900, 900, 50, 60}};
    static const struct {
        smalti_font_query query;
        const char *face;
    } cases[] = {{{"F", .weight = 400}, "450"},
                 {{"F", .weight = 500}, "450"},
                 {{"F", .weight = 399}, "300"},
                 {{"F", .weight = 100}, "300"},
                 {{"F", .weight = 510}, "600"},
                 {{"F", .weight = 610}, "900"},
                 {{"F", 900, .slant = SMALTI_SLANT_OBLIQUE}, "italic"},
                 {{"F", 100, 99, .slant = SMALTI_SLANT_ITALIC}, "narrow"},
                 {{"F", .stretch = 200}, "450"}};
    smalti_font_set *fonts =
        smalti_font_set_create(&(smalti_font_set_options){.parent = *state}, NULL);
    size_t size = 0;
    char *bytes = read_file(FONT("boxes.ttf"), &size);
    for (size_t i = 0; i < LENGTH(faces); i++) {
        assert_int_equal(smalti_font_set_add_bytes(fonts, bytes, size, &faces[i], NULL), SMALTI_OK);
    }
    for (size_t i = 0; i < LENGTH(cases); i++) {
        assert_string_equal(matched_name(fonts, &cases[i].query, smalti_font_file), cases[i].face);
    }
    assert_string_equal(family_for(fonts, "Inter"), "Inter");
    assert_string_equal(family_for(*state, "F"), "Noto Serif");
    free(bytes);
    smalti_font_set_destroy(fonts);
}

TEST(a_missing_family_or_character_warns_once_and_names_the_stand_in) {
    Warnings warnings = {0};
    smalti_font_set *fonts = open_fonts(&warnings);
    smalti_rect box;
    for (int i = 0; i < 2; i++) {
        smalti_text_measure(fonts, "a שלום", NULL, &(smalti_text_style){.font.family = "Nothing"},
                            &box, NULL);
    }
    assert_int_equal(warnings.count, 1);
    assert_string_equal(warnings.last,
                        "the font family Nothing was not found, so Noto Serif is used");
    smalti_text_measure(fonts, "ЖЖ\u200d\n", NULL, NULL, &box, NULL);
    assert_int_equal(warnings.count, 2);
    assert_string_equal(warnings.last,
                        "no font has U+0416, so the missing glyph of Noto Serif is drawn");
    smalti_font_set_destroy(fonts);
}

// Quadratic time would be many minutes.
TEST(a_very_long_grapheme_with_a_missing_mark_takes_linear_time) {
    enum {
        JOINER_COUNT = 200000
    };
    char *text = malloc(3 * JOINER_COUNT + 5);
    assert_non_null(text);
    char *end = stpcpy(text, "A");
    for (int i = 0; i < JOINER_COUNT; i++) {
        end = stpcpy(end, "\u200c");
    }
    stpcpy(end, "\u1ab5");
    Warnings warnings = {0};
    smalti_font_set *fonts = open_fonts(&warnings);
    smalti_text_style style = {.font.family = "Boxes"};
    smalti_rect box;
    assert_int_equal(smalti_text_measure(fonts, text, NULL, &style, &box, NULL), SMALTI_OK);
    assert_int_equal(warnings.count, 1);
    assert_non_null(strstr(warnings.last, "U+1AB5"));
    smalti_font_set_destroy(fonts);
    free(text);
}

TEST(a_damaged_file_is_not_opened_until_needed_and_then_is_named) {
    smalti_font_set *fonts = open_fonts(NULL);
    smalti_error error;
    assert_int_equal(smalti_font_set_add_path(fonts, FONT("absent.ttf"), &error), SMALTI_ERROR_IO);
    assert_int_equal(smalti_font_set_add_path(fonts, FONT("README.md"), &error), SMALTI_OK);
    for (int i = 0; i < 2; i++) {
        assert_null(smalti_font_set_match(fonts, NULL, &error));
        assert_int_equal(error.status, SMALTI_ERROR_INPUT);
        assert_non_null(strstr(error.message, "README.md"));
    }
    smalti_font_set_destroy(fonts);
}

TEST(the_system_gives_families_aliases_and_fallback) {
    assert_int_equal(chdir(FONT("")), 0);
    setenv("FONTCONFIG_FILE", FONT("fonts.conf"), 1);
    smalti_font_set *fonts = smalti_font_set_create(NULL, NULL);
    assert_string_equal(family_for(fonts, "Noto Sans Hebrew"), "Noto Sans Hebrew");
    assert_string_equal(family_for(fonts, "Alias, Noto Sans Hebrew"), "Noto Sans Arabic");
    assert_string_equal(family_for(fonts, "Nothing, Noto Sans Hebrew"), "Noto Sans Hebrew");
    assert_string_equal(family_for(fonts, "serif"), "Noto Serif");
    smalti_paragraph *paragraph =
        compose(fonts, "日", (smalti_text_style){.size = 9}, (smalti_paragraph_options){0});
    smalti_font_set_destroy(fonts);
    assert_string_equal(smalti_font_family(smalti_paragraph_cluster(paragraph, 0)->glyphs.font),
                        "Droid Sans Fallback");
    smalti_paragraph_destroy(paragraph);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_family_found_wins_by_name_alias_or_generic),
        cmocka_unit_test(faces_are_ranked_by_stretch_then_slant_then_weight),
        cmocka_unit_test(a_missing_family_or_character_warns_once_and_names_the_stand_in),
        cmocka_unit_test(a_damaged_file_is_not_opened_until_needed_and_then_is_named),
        cmocka_unit_test(the_system_gives_families_aliases_and_fallback),
        cmocka_unit_test(a_very_long_grapheme_with_a_missing_mark_takes_linear_time),
    };
    return cmocka_run_group_tests(tests, open_group_fonts, close_group_fonts);
}
