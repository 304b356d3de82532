// Images, imported style sheets, and which files may be read.
#include "drawing.h"

#include <smalti/png.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "image/scratch.h"

#define IMAGE(href) "<image width='20' height='20' href='" href "'/>"

static void write_text(const char *path, const char *text) {
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    assert_true(fputs(text, file) >= 0);
    assert_int_equal(fclose(file), 0);
}

// The image is a red pixel and a blue one. "in" is the resources folder.
static int make_files(void **state) {
    uint8_t pixels[] = {255, 0, 0, 255, 0, 0, 255, 255};
    smalti_bitmap bitmap = {2, 1, pixels};
    if (enter_scratch_folder(state) || mkdir("in", 0700) || mkdir("in/css", 0700) ||
        smalti_bitmap_write_png(&bitmap, "in/a b.png", NULL, NULL) ||
        smalti_bitmap_write_png(&bitmap, "inn.png", NULL, NULL) ||
        symlink("../inn.png", "in/link.png")) {
        return -1;
    }
    write_text("in/outer.svg", DOCUMENT(IMAGE("a%20b.png")));
    write_text("in/css/first.css", "@import url(second.css);");
    write_text("in/css/second.css", "rect {fill: lime}");
    write_text("in/css/loop.css", "@import 'loop.css';");
    return 0;
}

static Drawing draw_with_resources(const char *text) {
    return draw_bytes(text, strlen(text), (smalti_svg_options){.resources_directory = "in"});
}

static void check_left_out(Drawing drawing, const char *cause) {
    assert_int_equal(drawing.error.status, SMALTI_OK);
    assert_near(picture_ink(drawing.picture), 0, 0);
    if (!strstr(drawing.warning, cause)) {
        fail_msg("wanted \"%s\", got \"%s\"", cause, drawing.warning);
    }
    picture_free(drawing.picture);
}

TEST(an_image_keeps_its_proportions) {
    Drawing drawing = draw_with_resources(
        DOCUMENT("<image y='5' width='20' href='a%20b.png' image-rendering='pixelated'/>"));
    assert_near(picture_ink(drawing.picture), 200, 0);
    check_pixel(drawing.picture, 9, 5, RED, "the left half");
    check_pixel(drawing.picture, 10, 14, BLUE, "the right half");
    picture_free(drawing.picture);
}

TEST(data_uris_may_be_percent_encoded_or_base64) {
    assert_same(IMAGE("data:image/svg+xml,%3Csvg viewBox=\"0 0 2 1\"%3E%3Crect width=\"1\" "
                      "height=\"9\" fill=\"%2300f\"/%3E%3C/svg%3E"),
                "<rect y='5' width='10' height='10' fill='blue'/>");
    // <svg><path d="M0 0H1V1H0"/></svg>
    assert_center(IMAGE("data:;base64,PHN2Zz48cGF0aCBkPSJNMCAw\nSDFWMUgwIi8+PC9zdmc+"), BLACK);
}

TEST(a_damaged_image_is_left_out_with_a_warning) {
    check_left_out(draw_text(DOCUMENT(IMAGE("data:image/png;base64,iVBORw0KGgoAAA"))), "image");
    check_left_out(draw_text(DOCUMENT(IMAGE("data:;base64,a*b"))), "base64");
    check_left_out(draw_text(DOCUMENT(IMAGE("data:,%3Csvg"))), "XML");
}

TEST(only_files_under_the_resources_folder_are_read) {
    check_left_out(draw_with_resources(DOCUMENT(IMAGE("../inn.png"))), "outside");
    check_left_out(draw_with_resources(DOCUMENT(IMAGE("link.png"))), "outside");
    check_left_out(draw_with_resources(DOCUMENT(IMAGE("css"))), "regular file");
    check_left_out(draw_with_resources(DOCUMENT(IMAGE("missing.png"))), "missing.png");
    check_left_out(draw_with_resources(DOCUMENT(IMAGE("other:a.png"))), "only local files");
    check_left_out(draw_text(DOCUMENT(IMAGE("inn.png"))), "no resources folder");
    char *text = format_text(DOCUMENT(IMAGE("file://%s/inn.png")), (const char *)*state);
    check_left_out(draw_with_resources(text), "outside");
    free(text);
}

TEST(an_svg_image_reads_no_files) {
    check_left_out(draw_with_resources(DOCUMENT(IMAGE("outer.svg"))), "may not read");
}

TEST(an_external_entity_is_not_read) {
    check_left_out(
        draw_with_resources("<!DOCTYPE svg [<!ENTITY e SYSTEM 'outer.svg'>]>" DOCUMENT("&e;")),
        "entity");
}

TEST(links_in_a_file_start_at_its_own_folder) {
    smalti_svg_options options = {.resources_directory = "."};
    smalti_svg *svg = smalti_svg_load_file("in/outer.svg", &options, NULL);
    smalti_canvas *canvas = smalti_canvas_create(20, 20);
    assert_int_equal(smalti_svg_draw(svg, canvas, NULL), SMALTI_OK);
    smalti_svg_destroy(svg);
    Picture picture = render_canvas(canvas, NULL);
    check_pixel(picture, 0, 10, RED, "the image");
    picture_free(picture);

    smalti_error error;
    assert_null(smalti_svg_load_file("in/missing.svg", NULL, &error));
    assert_int_equal(error.status, SMALTI_ERROR_IO);
}

TEST(an_import_is_relative_to_the_sheet_that_makes_it) {
    Drawing drawing =
        draw_with_resources(DOCUMENT("<style>@import 'css/first.css'</style>" SQUARE("")));
    check_pixel(drawing.picture, 0, 0, LIME, "the imported rule");
    picture_free(drawing.picture);
    check_refusal(draw_with_resources(DOCUMENT("<style>@import 'css/loop.css'</style>")),
                  SMALTI_ERROR_LIMIT, "@import");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_image_keeps_its_proportions),
        cmocka_unit_test(data_uris_may_be_percent_encoded_or_base64),
        cmocka_unit_test(a_damaged_image_is_left_out_with_a_warning),
        cmocka_unit_test(only_files_under_the_resources_folder_are_read),
        cmocka_unit_test(an_svg_image_reads_no_files),
        cmocka_unit_test(an_external_entity_is_not_read),
        cmocka_unit_test(links_in_a_file_start_at_its_own_folder),
        cmocka_unit_test(an_import_is_relative_to_the_sheet_that_makes_it),
    };
    return cmocka_run_group_tests(tests, make_files, leave_scratch_folder);
}
