// The cascade, selectors and inheritance.
#include "drawing.h"

#include <stdlib.h>

#define STYLED(sheet, attributes) "<style>" sheet "</style>" SQUARE(attributes)

TEST(sources_rank_from_attribute_to_important_inline_style) {
    assert_center(STYLED("* {fill: lime}", "fill='red'"), LIME);
    assert_center(STYLED("#a {fill: red}", "id='a' style='fill: lime'"), LIME);
    assert_center(STYLED("* {fill: lime ! important}", "style='fill: red'"), LIME);
    assert_center(STYLED("#a {fill: red !important}", "id='a' style='fill: lime !important'"),
                  LIME);
    assert_center(SQUARE("style='fill: lime !important; fill: red'"), LIME);
}

TEST(specificity_decides_before_order_does) {
    assert_center(STYLED("#a {fill: lime} svg rect.b.c {fill: red}", "id='a' class='b c'"), LIME);
    assert_center(STYLED(".c {fill: red} .b {fill: lime}", "class='b c'"), LIME);
    assert_center(STYLED("rect {fill: lime} :where(#a) {fill: red}", "id='a'"), LIME);
    assert_center(STYLED(":not(#z) {fill: lime} .b {fill: red}", "class='b'"), LIME);
}

TEST(a_declaration_that_is_not_understood_leaves_the_earlier_one) {
    assert_center(STYLED("rect {fill: lime; fill: future(1); stroke:}", ""), LIME);
    assert_center(SQUARE("fill='lime' style='fill: red blue'"), LIME);
    assert_center(SQUARE("style='/* a */ FILL: lime; note: \"a;fill:red\"'"), LIME);
}

TEST(an_invalid_selector_drops_only_its_own_rule) {
    assert_center(STYLED("rect, a:::b {fill: red} * {fill: lime}", ""), LIME);
    assert_center(STYLED("@keyframes k { to {fill: red} } a:hover, rect {fill: lime}", ""), LIME);
}

TEST(media_rules_are_those_of_a_light_screen) {
    assert_center(STYLED("@media screen and (prefers-color-scheme: light) { rect {fill: lime} }"
                         "@media print, (prefers-color-scheme: dark) { rect {fill: red} }",
                         ""),
                  LIME);
}

// The result has a bit for each of four rectangles, the first highest.
static unsigned matches_of(const char *selector) {
    char *text = format_text(
        DOCUMENT("<style>%s {stroke: red}</style><g class='outer'>"
                 "<rect y='1' width='1' height='1' id='1st' data-v='en-GB'/><desc/>"
                 "<rect y='5' width='1' height='1' class='a b'/>"
                 "<g><rect y='9' width='1' height='1' class='a:b' data-v='one two'/></g>"
                 "<rect y='13' width='1' height='1'/></g>"),
        selector);
    Drawing drawing = draw_text(text);
    free(text);
    unsigned matches = 0;
    for (uint32_t i = 0; i < 4; i++) {
        matches = matches << 4 | (picture_word(drawing.picture, 1, 1 + 4 * i) != CLEAR);
    }
    picture_free(drawing.picture);
    return matches;
}

TEST(selectors_match_the_elements_that_css_says) {
    static const struct {
        const char *selector;
        unsigned matches;
    } cases[] = {{".b", 0x0100},
                 {".a\\:b", 0x0010},
                 {"#\\31 st", 0x1000},
                 {".outer rect", 0x1111},
                 {".outer > rect", 0x1101},
                 {":root > g > g rect", 0x0010},
                 {"desc + rect", 0x0100},
                 {"desc~rect", 0x0101},
                 {"[data-v]", 0x1010},
                 {"[data-v='EN-gb' i]", 0x1000},
                 {"[data-v|=en]", 0x1000},
                 {"[data-v~=two]", 0x0010},
                 {"[data-v^=one], [data-v$=GB]", 0x1010},
                 {"[data-v*='e t']", 0x0010},
                 {"rect:first-child", 0x1010},
                 {"rect:last-child", 0x0011},
                 {"rect:only-child", 0x0010},
                 {"rect:nth-child(3)", 0x0100},
                 {"rect:nth-child(2n + 3)", 0x0101},
                 {"rect:nth-of-type(even)", 0x0100},
                 {"rect:nth-last-of-type(-n+2)", 0x0111},
                 {"rect:not(.a, [id])", 0x0011},
                 {"g:has(> [data-v~=two]) > *", 0x0010},
                 {"rect:has(+ g)", 0x0100},
                 {"rect:nth-child(2 of rect)", 0x0100},
                 {"*|rect:is(.b, :future):empty", 0x0100},
                 {"rect:hover", 0x0000}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        unsigned matches = matches_of(cases[i].selector);
        if (matches != cases[i].matches) {
            fail_msg("%s matches %04x and not %04x", cases[i].selector, matches, cases[i].matches);
        }
    }
}

TEST(only_inherited_properties_reach_children_unless_asked) {
    assert_center("<g fill='lime' opacity='.5'>" SQUARE("") "</g>", 0x00ff0080);
    assert_center("<g opacity='.5'>" SQUARE("opacity='inherit'") "</g>", 0x00000040);
    assert_center("<g fill='red'>" SQUARE("style='fill: initial'") "</g>", BLACK);
}

TEST(current_color_is_resolved_where_it_is_used) {
    assert_center("<g fill='currentColor' color='red'>" SQUARE("color='lime'") "</g>", LIME);
    assert_center("<g color='lime'>" SQUARE("color='currentColor' fill='currentColor'") "</g>",
                  LIME);
}

TEST(a_child_can_undo_hidden_but_not_display_none) {
    assert_center("<g visibility='hidden'>" SQUARE("") "</g>", CLEAR);
    assert_center("<g visibility='hidden'>" SQUARE("visibility='visible'") "</g>", BLACK);
    assert_center("<g display='none'>" SQUARE("display='inline'") "</g>", CLEAR);
}

TEST(elements_share_declarations_only_if_their_attributes_and_rules_agree) {
    assert_center(SQUARE("fill='red'") SQUARE("stroke='red'"), BLACK);
    assert_center(SQUARE("fill='red'") SQUARE("fill='red' style='fill: lime'"), LIME);
    assert_center(
        "<style>.a {fill: lime}</style>" SQUARE("fill='red'") SQUARE("fill='red' class='a'"), LIME);
    assert_center(
        SQUARE("style='--c: red' fill='var(--c)'") "<g style='--c: blue'>" SQUARE(
            "fill='var(--c)'") "</g><g style='--c: lime'>" SQUARE("fill='var(--c)'") "</g>",
        LIME);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sources_rank_from_attribute_to_important_inline_style),
        cmocka_unit_test(specificity_decides_before_order_does),
        cmocka_unit_test(a_declaration_that_is_not_understood_leaves_the_earlier_one),
        cmocka_unit_test(an_invalid_selector_drops_only_its_own_rule),
        cmocka_unit_test(media_rules_are_those_of_a_light_screen),
        cmocka_unit_test(selectors_match_the_elements_that_css_says),
        cmocka_unit_test(only_inherited_properties_reach_children_unless_asked),
        cmocka_unit_test(current_color_is_resolved_where_it_is_used),
        cmocka_unit_test(a_child_can_undo_hidden_but_not_display_none),
        cmocka_unit_test(elements_share_declarations_only_if_their_attributes_and_rules_agree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
