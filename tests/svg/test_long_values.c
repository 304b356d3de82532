// Plain attribute values go round Expat, and on large documents through other threads.
#include "drawing.h"

#include <stdio.h>
#include <stdlib.h>

#include "support/random.h"

#define WHOLE "M 0 0 H 20 V 20 H 0 z"
#define LIME_PATH "<path d='" WHOLE "' style='stroke: none; fill: lime'/>"
#define DECOY "<path d='M 0 0 H 20 V 20 z' style=\"stroke: none; fill: red\"/>"

TEST(each_long_value_returns_to_its_own_attribute) {
    assert_center("<path xmlns:a='http://example.com/a' class='' a:d='M 0 0 H 1 V 1 H 0 z' "
                  "xmlns='http://www.w3.org/2000/svg' xmlnsx='a value > \"with\" quotes' "
                  "d\n=\t\"" WHOLE "\" fill = 'rgb(0, 255, 0)'/>",
                  LIME);
    assert_center("<g d='" WHOLE "'><polygon d='M 0 0 H 1 V 1 z' points='0 0\r\n40 0\t0 40'/></g>",
                  BLACK);
    assert_center(
        "<defs>" SQUARE(
            "id='a-name-of-some-length' fill='lime'") "</defs>"
                                                      "<use xlink:href='#a-name-of-some-length'/>",
        LIME);
}

TEST(what_only_looks_like_an_attribute_is_left_alone) {
    assert_center("<!-- it's > " DECOY " -->" LIME_PATH, LIME);
    assert_center("<?note it's > " DECOY "?>" LIME_PATH, LIME);
    assert_center("<style><![CDATA[/* > <a */ [class='a-name-of-some-length'] {fill: lime}]]>"
                  "</style>" SQUARE("class='a-name-of-some-length'"),
                  LIME);
    check_document_pixel(
        "<!DOCTYPE svg SYSTEM 'a > <b c=\"not an attribute\">'>" DOCUMENT(LIME_PATH), 10, 10, LIME);
}

TEST(long_values_have_their_references_and_white_space_replaced) {
    assert_center(SQUARE("style='stroke: none; fill: l&#105;me'"), LIME);
    assert_center("<style>[class='first second third'] {fill: lime}</style>" SQUARE(
                      "class='first\r\nsecond\tthird'"),
                  LIME);
    check_document_pixel("<!DOCTYPE svg [<!ATTLIST rect class NMTOKENS #IMPLIED>]>" DOCUMENT(
                             "<style>[class='first second'] {fill: lime}</style>" SQUARE(
                                 "class='  first   second  '")),
                         10, 10, LIME);
}

TEST(long_values_keep_their_places_among_elements_from_entities) {
    check_document_pixel(
        "<!DOCTYPE svg [<!-- it's ]> --><!ENTITY lime 'stroke: none; fill: lime'>"
        "<!ENTITY shape '<path d=\"M 0 0 H 20 V 20 z\" style=\"&lime;\"/>'>]>" DOCUMENT(
            "&shape;<path d='M 0 0 H 1 V 1 H 0 z'/>"),
        15, 5, LIME);
    check_document_pixel("<!DOCTYPE svg [<!ENTITY dot '<path d=\"M 0 0 H 1 V 1 z\"/>'>]>" DOCUMENT(
                             "&dot;" LIME_PATH "&dot;"),
                         10, 10, LIME);
}

// The entities give 9 MB: 75 times the document, but 450 times what is left without its path data.
TEST(long_values_count_toward_the_size_that_limits_entities) {
    char *text = format_text("<!DOCTYPE svg [<!ENTITY a '<!--%20000s-->'>"
                             "<!ENTITY b '&a;&a;&a;&a;&a;&a;&a;&a;&a;&a;'>"
                             "<!ENTITY c '&b;&b;&b;&b;&b;&b;&b;&b;&b;'>]>" DOCUMENT(
                                 "<path d='" WHOLE "%100000s' fill='lime'/>&c;&c;&c;&c;&c;"),
                             "", "");
    check_document_pixel(text, 10, 10, LIME);
    free(text);
}

TEST(a_fault_inside_a_long_value_is_found) {
    static const char *const faults[] = {"<", "&", "&none;", "\x01", "\xff", "\f"};
    for (size_t i = 0; i < LENGTH(faults); i++) {
        char *text = format_text(DOCUMENT("<path d='" WHOLE "%s" WHOLE "'/>"), faults[i]);
        check_refusal(draw_text(text), SMALTI_ERROR_INPUT, "malformed XML");
        free(text);
    }
    check_refusal(draw_text(DOCUMENT("<path d='" WHOLE "' d='" WHOLE "'/>")), SMALTI_ERROR_INPUT,
                  "duplicate");
    check_refusal(draw_text("<svg><path d='" WHOLE), SMALTI_ERROR_INPUT, "malformed XML");
}

static void check_place(Drawing drawing, uint32_t line, uint32_t column) {
    assert_int_equal(drawing.error.status, SMALTI_ERROR_INPUT);
    assert_int_equal(drawing.error.line, line);
    assert_int_equal(drawing.error.column, column);
}

TEST(places_count_the_lines_and_characters_of_long_values) {
    static const char *const line_ends[] = {"\n", "\r\n", "\r"};
    for (size_t i = 0; i < LENGTH(line_ends); i++) {
        for (int indent = 1000; indent < 1030; indent++) {
            char *text = format_text("<svg>%*s%s<path d='M 0 0%sH 20 V 20' id='\xc3\xa9' fill="
                                     "'rgb(0, 255, 0)' !/></svg>",
                                     indent, "", line_ends[i], line_ends[i]);
            check_place(draw_text(text), 3, 41);
            free(text);
        }
    }
    check_place(draw_text("\xef\xbb\xbf<svg !"), 1, 6);
    static const char wide[] = "\xff\xfe<\0s\0v\0g\0\r\0\n\0a\0=\0'\0\x0a\x01'\0 \0!\0";
    check_place(draw_bytes(wide, sizeof wide - 1, (smalti_svg_options){0}), 2, 7);
}

TEST(columns_count_characters_in_any_encoding) {
    static const char *const encodings[] = {"iso-8859-1", "windows-1252"};
    for (size_t i = 0; i < LENGTH(encodings); i++) {
        char *text =
            format_text("<?xml version='1.0' encoding='%s'?>\n<svg id='\xa9\xb0' !", encodings[i]);
        check_place(draw_text(text), 2, 14);
        free(text);
    }
    check_place(draw_text("<?xml version='1.0' encoding='UTF-8'?>\n<svg id='\xc2\xa9' !"), 2, 13);
}

// Over a megabyte of small shapes, some of which end in an error, and then `last`.
static Drawing draw_many_paths(uint32_t threads, const char *last) {
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    assert_non_null(stream);
    Random random = {1};
    assert_true(fputs("<svg width='64' height='64' fill-opacity='.1'>", stream) >= 0);
    for (int i = 0; i < 3000; i++) {
        smalti_point start = random_point(&random, 0, 60);
        assert_true(fprintf(stream, "<%s id='p%d' d='M%f %f%400sh3a2 2 0 01-1 3c-1 1-2 1-3-1%s'/>",
                            i % 7 ? "path" : "g", i, start.x, start.y, "", i % 5 ? "z" : "L1") > 0);
    }
    assert_true(fprintf(stream, "<use href='#p1' x='2'/>%s</svg>", last) > 0);
    assert_int_equal(fclose(stream), 0);
    Drawing drawing = draw_bytes(text, size, (smalti_svg_options){.threads = threads});
    free(text);
    return drawing;
}

TEST(the_count_of_threads_changes_neither_pixels_nor_errors) {
    static const char restyled[] = "<path d='" WHOLE "' style='d: path(\"M9 9h9v9z\")'/>";
    Picture alone = draw_many_paths(1, restyled).picture;
    assert_true(picture_ink(alone) > 0);
    assert_pictures_close(alone, draw_many_paths(4, restyled).picture, 0);
    for (uint32_t threads = 1; threads <= 4; threads += 3) {
        check_refusal(draw_many_paths(threads, "<g>"), SMALTI_ERROR_INPUT, "mismatched tag");
        check_refusal(draw_many_paths(threads, "<path d='M0 0A1e-300 1e38 0 0 0 1e38 1e38'/>"),
                      SMALTI_ERROR_INPUT, "too large");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_long_value_returns_to_its_own_attribute),
        cmocka_unit_test(what_only_looks_like_an_attribute_is_left_alone),
        cmocka_unit_test(long_values_have_their_references_and_white_space_replaced),
        cmocka_unit_test(long_values_keep_their_places_among_elements_from_entities),
        cmocka_unit_test(long_values_count_toward_the_size_that_limits_entities),
        cmocka_unit_test(a_fault_inside_a_long_value_is_found),
        cmocka_unit_test(places_count_the_lines_and_characters_of_long_values),
        cmocka_unit_test(columns_count_characters_in_any_encoding),
        cmocka_unit_test(the_count_of_threads_changes_neither_pixels_nor_errors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
