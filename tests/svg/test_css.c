// Custom properties, math, colours, conditions, layers, nesting and geometry in CSS.
#include "drawing.h"

#include <stdio.h>
#include <stdlib.h>

#define STYLED(sheet) "<style>" sheet "</style>" SQUARE("class='a'")
#define STYLE(declarations) SQUARE("style='" declarations "'")

TEST(a_custom_property_is_inherited_and_has_a_fallback) {
    assert_center(STYLED(":root {--c: lime} rect {fill: var(--c, red)}"), LIME);
    assert_center(STYLE("--C: red; fill: var(--c, var(--d, lime))"), LIME);
    assert_center("<g style='--g: 255'>" SQUARE("fill='rgb(0 var(--g) 0)'") "</g>", LIME);
    assert_center("<g style='--c: lime'>" STYLE("--c: red; --c: inherit; fill: var(--c)") "</g>",
                  LIME);
    assert_center("<g style='--c: red'>" STYLE("--c: initial; fill: var(--c, lime)") "</g>", LIME);
}

TEST(a_custom_property_is_computed_where_it_is_declared) {
    assert_center("<g style='--a: lime; --b: var(--a)'>" STYLE("--a: red; fill: var(--b)") "</g>",
                  LIME);
}

TEST(each_use_gives_its_own_custom_properties) {
    const char *text =
        DOCUMENT("<defs><rect id='r' width='10' height='20' fill='var(--c)'/></defs>"
                 "<use href='#r' style='--c: red'/><use href='#r' x='10' style='--c: blue'/>");
    check_document_pixel(text, 5, 5, RED);
    check_document_pixel(text, 15, 5, BLUE);
}

TEST(a_value_that_variables_make_invalid_is_unset) {
    assert_center("<g fill='lime'>" STYLE("fill: red; fill: var(--none)") "</g>", LIME);
    assert_center(STYLE("--a: var(--b, red); --b: var(--a, red); fill: var(--a, lime)"), LIME);
    assert_center(STYLE("--n: 5; width: var(--n)px"), BLACK);
}

TEST(variables_that_multiply_are_refused) {
    char sheet[4000] = "--v0: xxxxxxxx;";
    for (int i = 1; i < 40; i++) {
        size_t used = strlen(sheet);
        (void)snprintf(sheet + used, sizeof sheet - used, "--v%d: var(--v%d) var(--v%d);", i, i - 1,
                       i - 1);
    }
    char *text = format_text(DOCUMENT(STYLE("%s fill: var(--v39)")), sheet);
    check_refusal(draw_text(text), SMALTI_ERROR_LIMIT, "custom properties");
    free(text);
}

TEST(a_repeated_selector_overrides_only_what_the_cascade_says) {
    assert_center(STYLED(".a {fill: red} .a {fill: lime}"), LIME);
    assert_center(STYLED(".a {fill: lime; opacity: 0} .a {opacity: 1}"), LIME);
    assert_center(STYLED(".a {fill: lime !important} .a {fill: red}"), LIME);
    assert_center(STYLED(".a {fill: lime} @layer low {.a {fill: red}}"), LIME);
    assert_center(STYLED(".a {--c: lime} .a {--d: red; fill: var(--c)}"), LIME);
    assert_center(STYLED("svg .a {fill: lime} .a {fill: red}"), LIME);
    assert_center(STYLED(".a {fill: lime} .a:hover {fill: red}"), LIME);
}

TEST(a_search_among_siblings_holds_only_for_those_that_it_passed) {
    assert_center("<g><rect/></g><desc/><rect/>" STYLED("desc ~ rect {fill: lime}"), LIME);
    assert_center("<rect/><desc/>" STYLED("desc ~ rect {fill: lime}"), LIME);
    assert_center("<g><desc/><rect/></g>" STYLED("desc ~ rect {fill: red}"), BLACK);
    assert_center(STYLED("rect:has(~ desc) {fill: lime}") "<desc/>", LIME);
    assert_center("<rect/><desc/>" STYLED("rect:has(~ desc) {fill: red}"), BLACK);
    assert_center("<rect/>" STYLED("rect:has(~ desc) {fill: lime}") "<desc/>", LIME);
}

TEST(math_mixes_units) {
    const char *const widths[] = {
        "calc(50% - 3px)",        "calc((1em - 2px) / 2)",       "min(7px, 1em, 50%)",
        "clamp(1px, 100vw, 7px)", "calc(14px * cos(60deg))",     "35svw",
        "round(6.6px, 1px)",      "calc(sqrt(pow(7, 2)) * 1px)", "mod(-3px, 10px)"};
    for (size_t i = 0; i < LENGTH(widths); i++) {
        char *text = format_text(DOCUMENT(STYLE("width: %s")), widths[i]);
        check_same_drawing(text, DOCUMENT("<rect width='7' height='20'/>"));
        free(text);
    }
    assert_center(STYLE("opacity: calc(25% * 2)"), 0x00000080);
    assert_center(STYLE("width: calc(1px + 2); height: calc(3px -1px)"), BLACK);
}

// The values are Chromium's.
TEST(colours_of_every_space_are_converted_to_srgb) {
    static const struct {
        const char *color;
        uint32_t pixel;
    } cases[] = {
        {"lab(50 40 -20)", 0xab5a9aff},
        {"lch(70% 30 200deg)", 0x5dbabdff},
        {"oklab(0.6 -25% 0.05)", 0x439360ff},
        {"oklch(70% 0.1 0.5turn)", 0x4bb3a1ff},
        {"oklch(0.7 0.4 140)", 0x00cd00ff},
        {"color(srgb-linear 0.2 0.5 1)", 0x7cbcffff},
        {"color(display-p3 0.8 0.4 0.3)", 0xdb5e44ff},
        {"color(a98-rgb 0.5 0.4 0.3)", 0x89664aff},
        {"color(prophoto-rgb 0.5 0.4 0.3)", 0xab735aff},
        {"color(xyz 0.2 0.3 0.4)", 0x00a7a4ff},
        {"color(xyz-d50 0.2 0.3 0.4)", 0x00a8bdff},
        {"color(rec2020 0.5 0.4 0.3)", 0x9a7057ff},
        {"color-mix(in oklab, red 30%, blue)", 0x5d4bc8ff},
        {"color-mix(in hsl longer hue, red, yellow)", 0x0080ffff},
        {"color-mix(in oklch, white, blue 20%)", 0xc6dbffff},
        {"color-mix(in srgb, red 25%, transparent)", 0xff000040},
        {"rgb(from teal b calc(g / 2) r)", 0x804000ff},
        {"lch(from peru l c calc(h + 180))", 0x00a5ecff},
        {"hwb(from #369 h 10% b)", 0x1a5999ff},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        char *text = format_text(DOCUMENT(SQUARE("fill='%s'")), cases[i].color);
        check_document_pixel(text, 10, 10, cases[i].pixel);
        free(text);
    }
}

TEST(a_mix_with_current_color_is_resolved_where_it_is_used) {
    assert_center("<g fill='color-mix(in srgb, currentColor, blue)'>" SQUARE("color='red'") "</g>",
                  0x800080ff);
}

static void check_with(smalti_svg_options options, const char *text, uint32_t expected) {
    Picture picture = draw_bytes(text, strlen(text), options).picture;
    check_pixel(picture, 10, 10, expected, text);
    picture_free(picture);
}

TEST(the_dark_scheme_needs_the_reader_and_the_document) {
    smalti_svg_options dark = {.color_scheme = SMALTI_COLOR_SCHEME_DARK};
    check_with(dark, DOCUMENT(STYLE("color-scheme: light dark; fill: light-dark(red, lime)")),
               LIME);
    check_with(dark, DOCUMENT(STYLE("fill: light-dark(lime, red)")), LIME);
    check_with(dark, DOCUMENT(STYLED("@media (prefers-color-scheme: dark) {* {fill: lime}}")),
               LIME);
    assert_center(STYLE("color-scheme: dark; fill: light-dark(red, lime)"), LIME);
}

TEST(the_caller_gives_a_colour_a_sheet_and_languages) {
    check_with((smalti_svg_options){.color = &(smalti_color){0, 0, 1, 1}},
               DOCUMENT(SQUARE("fill='currentColor'")), BLUE);
    check_with((smalti_svg_options){.stylesheet = ".a {fill: lime}"},
               DOCUMENT(STYLED(".a {fill: red}")), LIME);
    check_with((smalti_svg_options){.languages = "fr, de-CH"},
               DOCUMENT("<switch>" SQUARE("systemLanguage='en'")
                            SQUARE("systemLanguage='de' fill='lime'") "</switch>"),
               LIME);
}

TEST(conditions_hold_as_css_says) {
    static const struct {
        const char *rule;
        bool holds;
    } cases[] = {{"@media (min-width: 20px) and (max-height: 2em)", true},
                 {"@media (10px &lt; width &lt; 20px)", false},
                 {"@media not all and (aspect-ratio: 2/1)", true},
                 {"@media (future) or (orientation: portrait)", true},
                 {"@media not (future)", false},
                 {"@media (min-resolution: 2dppx)", false},
                 {"@supports (fill: oklch(0 0 0)) and (not (fill: future))", true},
                 {"@supports (future: 1)", false},
                 {"@supports selector(a:has(b))", true}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        char *text = format_text(DOCUMENT(STYLED("%s {rect {fill: lime}}")), cases[i].rule);
        check_document_pixel(text, 10, 10, cases[i].holds ? LIME : BLACK);
        free(text);
    }
}

TEST(layers_outrank_specificity) {
    assert_center(STYLED("* {fill: lime} @layer {rect.a {fill: red}}"), LIME);
    assert_center(STYLED("@layer a, b; @layer b {* {fill: lime}} @layer a {.a {fill: red}}"), LIME);
    assert_center(STYLED("@layer a {* {fill: lime !important}} .a {fill: red !important}"), LIME);
}

TEST(rules_nest) {
    assert_center(STYLED("svg {fill: red; > rect:not(.b) {fill: lime}}"), LIME);
    assert_center(STYLED("rect {&amp;.a {fill: lime} fill: red}"), LIME);
    assert_center(STYLED("rect {fill: red; @media screen {fill: lime}}"), LIME);
    assert_center(STYLED("g {rect {fill: red}}"), BLACK);
}

// Tested against each other, these rules and elements would pass the limit on steps.
TEST(rules_are_found_by_attribute_and_by_ancestor) {
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    (void)fputs("<svg width='20' height='20'>", stream);
    for (int i = 0; i < 6000; i++) {
        (void)fprintf(stream,
                      "<style>.g%d rect {fill: lime} [k='%d'] {opacity: .5}</style>"
                      "<g class='g%d' k='%d'><rect width='20' height='%d'/></g>",
                      i, i, i, i, i == 5000 ? 20 : 0);
    }
    (void)fputs("</svg>", stream);
    assert_int_equal(fclose(stream), 0);
    check_document_pixel(text, 10, 10, 0x00ff0080);
    free(text);
}

TEST(geometry_in_css_overrides_attributes) {
    assert_same("<circle r='2' style='r: 40%; cx: 9px; cy: 8px'/>",
                "<circle r='8' cx='9' cy='8'/>");
    assert_same("<path d='M0 0H1V1' style='d: path(\"M0 0H9V9\")'/>", "<path d='M0 0H9V9'/>");
    assert_same("<rect style='--w: 5px' width='var(--w)' height='5'/>",
                "<rect width='5' height='5'/>");
}

TEST(css_transforms_take_relative_lengths_and_need_units) {
    assert_same("<rect width='4' height='8' style='transform-box: fill-box; transform: "
                "translate(100%, calc(50% + 1px))'/>",
                "<rect x='4' y='5' width='4' height='8'/>");
    assert_same("<rect width='2' height='1' style='scale: 2; rotate: 90deg; translate: 9px 1px'/>",
                "<rect x='7' y='1' width='2' height='4'/>");
    assert_same(STYLE("transform: rotateY(60deg)"), "<rect width='10' height='20'/>");
    assert_center(STYLE("transform: translate(30, 0)"), BLACK);
}

TEST(the_root_has_a_background_and_a_size_in_css) {
    check_document_pixel(
        "<svg width='5' height='5' style='background: lime; width: 20px; height: 20px'/>", 15, 15,
        LIME);
    assert_center("<g style='background: red'/>", CLEAR);
}

TEST(clip_insets_a_viewport_and_clip_path_takes_a_path) {
    assert_same("<svg clip='rect(1, 2, auto, 4)'>" SQUARE("") "</svg>",
                "<rect x='4' y='1' width='14' height='19'/>");
    assert_same("<rect x='2' width='18' height='20' clip-path='path(\"M0 0H5V5H0\")'/>",
                "<rect x='2' width='5' height='5'/>");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_custom_property_is_inherited_and_has_a_fallback),
        cmocka_unit_test(a_custom_property_is_computed_where_it_is_declared),
        cmocka_unit_test(each_use_gives_its_own_custom_properties),
        cmocka_unit_test(a_value_that_variables_make_invalid_is_unset),
        cmocka_unit_test(variables_that_multiply_are_refused),
        cmocka_unit_test(a_repeated_selector_overrides_only_what_the_cascade_says),
        cmocka_unit_test(a_search_among_siblings_holds_only_for_those_that_it_passed),
        cmocka_unit_test(math_mixes_units),
        cmocka_unit_test(colours_of_every_space_are_converted_to_srgb),
        cmocka_unit_test(a_mix_with_current_color_is_resolved_where_it_is_used),
        cmocka_unit_test(the_dark_scheme_needs_the_reader_and_the_document),
        cmocka_unit_test(the_caller_gives_a_colour_a_sheet_and_languages),
        cmocka_unit_test(conditions_hold_as_css_says),
        cmocka_unit_test(layers_outrank_specificity),
        cmocka_unit_test(rules_nest),
        cmocka_unit_test(rules_are_found_by_attribute_and_by_ancestor),
        cmocka_unit_test(geometry_in_css_overrides_attributes),
        cmocka_unit_test(css_transforms_take_relative_lengths_and_need_units),
        cmocka_unit_test(the_root_has_a_background_and_a_size_in_css),
        cmocka_unit_test(clip_insets_a_viewport_and_clip_path_takes_a_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
