// Sizes, viewports, use, symbol and switch.
#include "drawing.h"

#include <stdlib.h>

TEST(a_root_takes_a_missing_size_from_its_view_box_or_its_content) {
    static const struct {
        const char *attributes, *body;
        smalti_point size;
    } cases[] = {{"width='1in' height='30pt'", "", {96, 40}},
                 {"viewBox='5 5 1.4 0.7'", "", {1.4, 0.7}},
                 {"width='100%' height='100%' viewBox='0 0 30 10'", "", {30, 10}},
                 {"width='60' viewBox='0 0 30 10'", "", {60, 20}},
                 {"", "<rect x='5' y='2' width='10' height='10'/>", {15, 12}},
                 {"", "", {300, 150}}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        char *text =
            format_text("<svg " NAMESPACES " %s>%s</svg>", cases[i].attributes, cases[i].body);
        Drawing drawing = draw_text(text);
        assert_near(drawing.size.x, cases[i].size.x, 1e-12);
        assert_near(drawing.size.y, cases[i].size.y, 1e-12);
        picture_free(drawing.picture);
        free(text);
    }
}

TEST(the_dpi_scales_absolute_units) {
    const char *text = "<svg width='2.54cm' height='10'/>";
    Drawing drawing = draw_bytes(text, strlen(text), (smalti_svg_options){.dpi = 30});
    assert_near(drawing.size.x, 30, 1e-12);
    assert_near(drawing.size.y, 10, 0);
    picture_free(drawing.picture);
}

#define FITTED(ratio)                                                                              \
    "<svg y='2' height='10' viewBox='1 1 2 2' preserveAspectRatio='" ratio "'>"                    \
    "<rect x='1' y='2' width='1' height='1'/></svg>"

TEST(a_view_box_is_fitted_as_its_aspect_ratio_says) {
    assert_same(FITTED(""), "<rect x='5' y='7' width='5' height='5'/>");
    assert_same(FITTED("xMaxYMin meet"), "<rect x='10' y='7' width='5' height='5'/>");
    assert_same(FITTED("none"), "<rect y='7' width='10' height='5'/>");
    assert_same(FITTED("xMinYMid slice"), "<rect y='7' width='10' height='5'/>");
    assert_same(FITTED("xMinYMax slice"), "<rect y='2' width='10' height='10'/>");
}

TEST(a_nested_viewport_clips_unless_it_overflows) {
    assert_center("<svg width='5' height='5'>" SQUARE("") "</svg>", CLEAR);
    assert_center("<svg width='5' height='5' overflow='visible'>" SQUARE("") "</svg>", BLACK);
}

TEST(a_used_element_inherits_from_the_use_but_is_matched_where_it_stands) {
    assert_same("<style>defs rect {fill-opacity: .5}</style>"
                "<defs fill='red'><rect id='r' width='4' height='4'/></defs>"
                "<use xlink:href='#r' x='1' y='2' transform='scale(2)' fill='lime'/>",
                "<rect x='2' y='4' width='8' height='8' fill='lime' fill-opacity='.5'/>");
}

TEST(a_symbol_shows_only_through_use_and_takes_its_size) {
    assert_same("<symbol id='s' viewBox='0 0 1 1'><rect width='9' height='9'/></symbol>"
                "<use href='#s' x='2' width='6' height='6'/>",
                "<rect x='2' width='6' height='6'/>");
}

TEST(a_use_that_would_contain_itself_shows_nothing) {
    assert_same("<g id='g'><rect width='4' height='4'/><use href='#g' x='8'/></g>",
                "<rect width='4' height='4'/>");
}

TEST(the_first_element_with_an_id_has_it) {
    assert_center("<defs>" SQUARE("id='a b' fill='lime'")
                      SQUARE("id='a b' fill='red'") "</defs>"
                                                    "<use href='#a%20b'/>",
                  LIME);
}

TEST(a_switch_draws_its_first_child_that_passes) {
    assert_center("<switch><desc/>" SQUARE("systemLanguage='fr' fill='red'")
                      SQUARE("requiredExtensions='urn:x' fill='red'")
                          SQUARE("systemLanguage='de, en-GB' fill='lime'") SQUARE("") "</switch>",
                  LIME);
}

TEST(links_are_groups_and_foreign_elements_hide_their_content) {
    assert_center("<a fill='lime'>" SQUARE("") "</a><e:g xmlns:e='urn:e'>" SQUARE("") "</e:g>",
                  LIME);
}

TEST(what_cannot_be_drawn_warns_once_with_its_line) {
    Drawing drawing = draw_text(DOCUMENT("\n<use href='a.svg#b'/>\n<use href='a.svg#c'/>"));
    assert_int_equal(drawing.warning_count, 1);
    assert_int_equal(drawing.warning_line, 2);
    assert_non_null(strstr(drawing.warning, "a.svg"));
    picture_free(drawing.picture);
}

TEST(flowed_text_unknown_paints_and_missing_targets_warn_where_they_would_show) {
    static const struct {
        const char *text, *name;
    } cases[] = {{DOCUMENT("\n<flowRoot><flowPara>a</flowPara></flowRoot>"), "flowRoot"},
                 {DOCUMENT("\n<meshgradient id='a'/>" SQUARE("fill='url(#a)'")), "meshgradient"},
                 {DOCUMENT("\n<hatch id='a'/>" SQUARE("fill='url(#a)'")), "hatch"},
                 {DOCUMENT("\n<use href='#gone'/>"), "#gone"}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        Drawing drawing = draw_text(cases[i].text);
        assert_int_equal(drawing.warning_count, 1);
        assert_int_equal(drawing.warning_line, 2);
        assert_non_null(strstr(drawing.warning, cases[i].name));
        picture_free(drawing.picture);
    }
    Drawing unused = draw_text(DOCUMENT("<hatch/><defs><flowRoot/><use href='#gone'/></defs>"));
    assert_int_equal(unused.warning_count, 0);
    picture_free(unused.picture);
}

TEST(lines_are_counted_with_any_line_ends) {
    static const char *const cases[] = {DOCUMENT("<g\nid='a'/>\n<image href='a'/>"),
                                        DOCUMENT("<g\r\nid='a'/>\r\n<image href='a'/>"),
                                        DOCUMENT("<g\rid='a'/>\r<image href='a'/>")};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        Drawing drawing = draw_text(cases[i]);
        assert_int_equal(drawing.warning_line, 3);
        picture_free(drawing.picture);
    }
}

TEST(drawing_follows_the_canvas_transform_and_leaves_it_as_it_was) {
    const char *text = DOCUMENT("<rect width='1' height='1' transform='translate(1 1)'/>");
    smalti_svg *svg = smalti_svg_load(text, strlen(text), NULL, NULL);
    smalti_canvas *canvas = smalti_canvas_create(20, 20);
    smalti_canvas_scale(canvas, 5, 5);
    assert_int_equal(smalti_svg_draw(svg, canvas, NULL), SMALTI_OK);
    smalti_canvas_translate(canvas, 2, 0);
    assert_int_equal(smalti_svg_draw(svg, canvas, NULL), SMALTI_OK);
    smalti_svg_destroy(svg);
    Picture picture = render_canvas(canvas, NULL);
    assert_near(picture_ink(picture), 50, 0);
    check_pixel(picture, 5, 5, BLACK, "the first drawing");
    check_pixel(picture, 19, 9, BLACK, "the second drawing");
    picture_free(picture);
}

TEST(missing_paints_and_properties_that_are_ignored_warn) {
    static const char *const cases[][2] = {
        {DOCUMENT(SQUARE("fill='url(#gone)'")), "a fill of url(#gone)"},
        {DOCUMENT("<g stroke='url(#gone)'>" SQUARE("") "</g>"), "a stroke of url(#gone)"},
        {DOCUMENT(SQUARE("style='offset-path: ray(45deg)'")), "offset-path"},
        {DOCUMENT(SQUARE("style='backdrop-filter: blur(2px)'")), "backdrop-filter"},
        {DOCUMENT("<linearGradient id='l' style='transform: scale(2)'><stop/><stop/>"
                  "</linearGradient>" SQUARE("fill='url(#l)'")),
         "CSS transform"},
        {DOCUMENT("<pattern id='p' style='rotate: 1deg'><g/></pattern>" SQUARE("fill='url(#p)'")),
         "CSS transform"},
        {DOCUMENT(SQUARE("fill='url(#gone) none'") SQUARE("fill='url(#gone) red'")), ""},
        {DOCUMENT("<g fill='url(#gone)'>" SQUARE("fill='red'") "</g>"), ""},
        {DOCUMENT(SQUARE("style='offset-path: none; backdrop-filter: none'")), ""}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        Drawing drawing = draw_text(cases[i][0]);
        assert_int_equal(drawing.warning_count, cases[i][1][0] != '\0');
        assert_non_null(strstr(drawing.warning, cases[i][1]));
        picture_free(drawing.picture);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_root_takes_a_missing_size_from_its_view_box_or_its_content),
        cmocka_unit_test(the_dpi_scales_absolute_units),
        cmocka_unit_test(a_view_box_is_fitted_as_its_aspect_ratio_says),
        cmocka_unit_test(a_nested_viewport_clips_unless_it_overflows),
        cmocka_unit_test(a_used_element_inherits_from_the_use_but_is_matched_where_it_stands),
        cmocka_unit_test(a_symbol_shows_only_through_use_and_takes_its_size),
        cmocka_unit_test(a_use_that_would_contain_itself_shows_nothing),
        cmocka_unit_test(the_first_element_with_an_id_has_it),
        cmocka_unit_test(a_switch_draws_its_first_child_that_passes),
        cmocka_unit_test(links_are_groups_and_foreign_elements_hide_their_content),
        cmocka_unit_test(what_cannot_be_drawn_warns_once_with_its_line),
        cmocka_unit_test(flowed_text_unknown_paints_and_missing_targets_warn_where_they_would_show),
        cmocka_unit_test(lines_are_counted_with_any_line_ends),
        cmocka_unit_test(drawing_follows_the_canvas_transform_and_leaves_it_as_it_was),
        cmocka_unit_test(missing_paints_and_properties_that_are_ignored_warn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
