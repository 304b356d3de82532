// Single elements, and resources that the caller supplies.
#include "drawing.h"

static smalti_svg *load(const char *text) {
    smalti_svg *svg = smalti_svg_load(text, strlen(text), NULL, NULL);
    assert_non_null(svg);
    return svg;
}

static const char nested[] =
    DOCUMENT(SQUARE("fill='red'") "<g opacity='.5' transform='translate(10)'>" SQUARE(
        "") "<rect id='r' x='1' y='2' width='4' height='6' fill='lime' stroke='blue' "
            "stroke-width='2'/></g>");

TEST(bounds_are_in_pixels_and_hold_the_stroke) {
    smalti_svg *svg = load(nested);
    smalti_rect bounds;
    assert_int_equal(smalti_svg_element_bounds(svg, "r", &bounds, NULL), SMALTI_OK);
    assert_true(bounds.x == 10 && bounds.y == 1 && bounds.width == 6 && bounds.height == 8);
    assert_int_equal(smalti_svg_element_bounds(svg, NULL, &bounds, NULL), SMALTI_OK);
    assert_true(bounds.x == 0 && bounds.width == 30);
    assert_int_equal(smalti_svg_element_bounds(svg, "r", NULL, NULL), SMALTI_ERROR_ARGUMENT);
    assert_int_equal(smalti_svg_element_bounds(svg, "none", &bounds, NULL), SMALTI_ERROR_ARGUMENT);
    smalti_svg_destroy(svg);
}

TEST(one_element_is_drawn_under_its_ancestors) {
    smalti_svg *svg = load(nested);
    smalti_canvas *canvas = smalti_canvas_create(20, 20);
    assert_int_equal(smalti_svg_draw_element(svg, "r", canvas, NULL), SMALTI_OK);
    smalti_svg_destroy(svg);
    smalti_scene *scene = finish_scene(canvas);
    Picture picture = render_picture(cpu_renderer(), scene, NULL, NULL);
    check_pixel(picture, 13, 5, 0x00ff0080, "the element");
    check_pixel(picture, 13, 15, CLEAR, "the other elements");
    picture_free(picture);
    smalti_scene_release(scene);
}

static const void *supply(void *context, const char *link, size_t *size) {
    static const char *const files[][2] = {{"css/a.css", "@import 'b.css';"},
                                           {"css/b.css", "use {fill: lime}"},
                                           {"app:shapes", DOCUMENT(SQUARE("id='s'"))}};
    ++*(int *)context;
    for (size_t i = 0; i < LENGTH(files); i++) {
        if (strcmp(link, files[i][0]) == 0) {
            *size = strlen(files[i][1]);
            return files[i][1];
        }
    }
    return NULL;
}

TEST(the_caller_supplies_resources_by_their_links) {
    const char *text = DOCUMENT("<style>@import 'css/a.css';</style><use href='app:shapes#s'/>"
                                "<use href='app:shapes#s'/><image href='other.png'/>");
    int calls = 0;
    Drawing drawing =
        draw_bytes(text, strlen(text),
                   (smalti_svg_options){.load_resource = supply, .resource_context = &calls});
    check_pixel(drawing.picture, 10, 10, LIME, text);
    assert_int_equal(calls, 4);
    assert_int_equal(drawing.warning_count, 1);
    assert_non_null(strstr(drawing.warning, "other.png"));
    picture_free(drawing.picture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bounds_are_in_pixels_and_hold_the_stroke),
        cmocka_unit_test(one_element_is_drawn_under_its_ancestors),
        cmocka_unit_test(the_caller_supplies_resources_by_their_links),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
