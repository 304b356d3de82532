// Numbers, colours, lengths and transforms.
#include "drawing.h"

#include <stdlib.h>

#include "support/random.h"
#include "svg/span.h"

TEST(numbers_equal_what_the_compiler_reads) {
    static const struct {
        const char *text;
        double value;
        const char *rest;
    } cases[] = {{"0.1", 0.1, ""},
                 {"-.5.5", -0.5, ".5"},
                 {"+12e-2,", 0.12, ","},
                 {"1E3", 1000, ""},
                 {"2em", 2, "em"},
                 {"3e+", 3, "e+"},
                 {"2371.762468-1", 2371.762468, "-1"},
                 {"0.000000000000000000001", 1e-21, ""},
                 {"100000000000000000000000000000e-29", 1, ""},
                 {"1e-99999999999999", 0, ""}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        Span span = span_of(cases[i].text);
        double number = -1;
        assert_true(take_number(&span, &number));
        assert_near(number, cases[i].value, 0);
        assert_string_equal(span.at, cases[i].rest);
    }
}

TEST(what_is_not_a_finite_number_is_left_unread) {
    static const char *const cases[] = {"", "-", ".", "e5", "nan", "inf", "1e39", "1e99999999999"};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        Span span = span_of(cases[i]);
        double number = 0;
        assert_false(take_number(&span, &number));
        assert_ptr_equal(span.at, cases[i]);
    }
}

TEST(colours_have_the_values_that_css_gives_them) {
    static const struct {
        const char *text;
        double parts[4];
    } cases[] = {{"#f03", {1, 0, 0.2, 1}},
                 {"#F036", {1, 0, 0.2, 0.4}},
                 {" #336699 ", {0.2, 0.4, 0.6, 1}},
                 {"#33669900", {0.2, 0.4, 0.6, 0}},
                 {"RebeccaPurple", {0.4, 0.2, 0.6, 1}},
                 {"transparent", {0, 0, 0, 0}},
                 {"rgb(51, 300, -4)", {0.2, 1, 0, 1}},
                 {"rgba(10%,20%,30%,.5)", {0.1, 0.2, 0.3, 0.5}},
                 {"rgb(51 50% none / 25%)", {0.2, 0.5, 0, 0.25}},
                 {"hsl(120, 100%, 25%)", {0, 0.5, 0, 1}},
                 {"hsl(-0.25turn 100% 50%)", {0.5, 0, 1, 1}},
                 {"hsla(30, 50%, 80%, 0.5)", {0.9, 0.8, 0.7, 0.5}},
                 {"hwb(240 20% 30%)", {0.2, 0.2, 0.7, 1}},
                 {"light-dark(lime, rgb(1, 2, 3))", {0, 1, 0, 1}}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        smalti_color color;
        assert_true(smalti_svg_parse_color(cases[i].text, &color));
        const float parts[] = {color.red, color.green, color.blue, color.alpha};
        for (int part = 0; part < 4; part++) {
            assert_near((double)parts[part], cases[i].parts[part], 1e-6);
        }
    }
}

TEST(malformed_colours_are_refused) {
    static const char *const cases[] = {
        "",          "#12345",      "#ggg",        "re",           "redd",        "red blue",
        "rgb(1, 2)", "rgb(1, 2 3)", "rgb(1,2%,3)", "rgb(1 2 3 4)", "currentColor"};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        smalti_color color = {.red = 1};
        assert_false(smalti_svg_parse_color(cases[i], &color));
        assert_true(color.red == 1);
    }
}

TEST(units_become_pixels) {
    assert_same("<rect x='3pt' y='.25pc' width='.125in' height='3.175mm'/>",
                "<rect x='4' y='4' width='12' height='12'/>");
    assert_same(
        "<g font-size='8'><rect font-size='50%' x='1em' y='1ex' width='50%' height='.5rem'/>"
        "</g>",
        "<rect x='4' y='2' width='10' height='8'/>");
}

TEST(a_percentage_of_no_direction_refers_to_the_normalised_diagonal) {
    // The viewport's diagonal over the root of 2 is sqrt((196 + 4) / 2) = 10.
    assert_same("<svg width='14' height='2' overflow='visible'><circle r='80%'/></svg>",
                "<circle r='8'/>");
}

TEST(an_em_is_inherited_as_the_length_that_it_had) {
    assert_same("<g font-size='4' stroke-width='1em'><path d='M0 10H20' stroke='red' "
                "font-size='9'/></g>",
                "<rect y='8' width='20' height='4' fill='red'/>");
}

TEST(transforms_apply_from_right_to_left) {
    assert_same("<rect width='2' height='3' transform='translate(4,1) scale(2)'/>",
                "<rect x='4' y='1' width='4' height='6'/>");
    assert_same("<rect width='4' height='2' transform='rotate(90 10 10)'/>",
                "<rect x='18' width='2' height='4'/>");
    assert_same("<rect width='4' height='4' transform='skewX(45)'/>", "<path d='M0 0H4L8 4H4z'/>");
    assert_same("<rect width='4' height='2' style='transform: translateY(5px) rotate(-.25turn)'/>",
                "<rect y='1' width='2' height='4'/>");
}

TEST(an_invalid_transform_is_ignored_and_a_singular_one_hides) {
    assert_center(SQUARE("transform='translate(50) scale(1,2,3)'"), BLACK);
    assert_center(SQUARE("transform='scale(0)'"), CLEAR);
}

TEST(the_origin_of_a_transform_lies_in_its_box) {
    assert_same("<rect width='4' height='2' transform='scale(-1)' transform-origin='center'/>",
                "<rect x='16' y='18' width='4' height='2'/>");
    assert_same("<rect x='8' y='8' width='4' height='2' transform='scale(2)' "
                "style='transform-box: fill-box; transform-origin: bottom left'/>",
                "<rect x='8' y='6' width='8' height='4'/>");
}

static char *add_digits(Random *random, char *text, uint32_t count) {
    while (count-- > 0) {
        *text++ = (char)('0' + random_below(random, 10));
    }
    return text;
}

// The text fills its block, so that the sanitizers see a read past its end.
TEST(numbers_of_up_to_15_digits_equal_strtod_wherever_the_text_ends) {
    static const char *const endings[] = {"",  " ", ",1",   "-2.5",      "z",
                                          ":", "/", "\xb0", " 123456789"};
    Random random = {1};
    for (int i = 0; i < 20000; i++) {
        char text[64] = "-";
        uint32_t count = 1 + random_below(&random, 15);
        uint32_t whole = random_below(&random, count + 1);
        char *end = add_digits(&random, text + random_one_in(&random, 2), whole);
        if (whole < count) {
            *end = '.';
            end = add_digits(&random, end + 1, count - whole);
        }
        size_t length = (size_t)(stpcpy(end, RANDOM_ITEM(&random, endings)) - text);
        char *block = malloc(length);
        assert_non_null(block);
        Span span = {memcpy(block, text, length), block + length};
        double number = 0;
        double expected = strtod(text, NULL);
        assert_true(take_number(&span, &number));
        assert_memory_equal(&number, &expected, sizeof number);
        assert_int_equal(span.at - block, end - text);
        free(block);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_equal_what_the_compiler_reads),
        cmocka_unit_test(what_is_not_a_finite_number_is_left_unread),
        cmocka_unit_test(colours_have_the_values_that_css_gives_them),
        cmocka_unit_test(malformed_colours_are_refused),
        cmocka_unit_test(units_become_pixels),
        cmocka_unit_test(a_percentage_of_no_direction_refers_to_the_normalised_diagonal),
        cmocka_unit_test(an_em_is_inherited_as_the_length_that_it_had),
        cmocka_unit_test(transforms_apply_from_right_to_left),
        cmocka_unit_test(an_invalid_transform_is_ignored_and_a_singular_one_hides),
        cmocka_unit_test(the_origin_of_a_transform_lies_in_its_box),
        cmocka_unit_test(numbers_of_up_to_15_digits_equal_strtod_wherever_the_text_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
