// Fails each of the library's own allocations in turn.
#include <smalti/svg.h>
#include <string.h>

#include "fonts.h"
#include "support/failing_allocator.h"

static const char document[] =
    "<svg xmlns='http://www.w3.org/2000/svg' width='90' height='40'>"
    "<style>@font-face{font-family:Web;src:url(colors.ttf)}</style>"
    "<text y='20' text-decoration='underline'>a<tspan font-family='Web'>AB</tspan>ל❤"
    "<textPath path='M0 35H90' stroke='red' font-weight='bold' "
    "unicode-bidi='embed'>b</textPath></text></svg>";

static smalti_scene *record(smalti_error *error) {
    smalti_font_set_options set_options = {.no_system_fonts = true};
    smalti_svg_options options = {.resources_directory = FONT(""),
                                  .fonts = smalti_font_set_create(&set_options, error)};
    bool has_fonts =
        options.fonts && !smalti_font_set_add_path(options.fonts, FONT("scripts"), error);
    smalti_svg *svg =
        has_fonts ? smalti_svg_load(document, strlen(document), &options, error) : NULL;
    smalti_canvas *canvas = smalti_canvas_create(90, 40);
    bool drawn = svg && (!canvas || smalti_svg_draw(svg, canvas, error) == SMALTI_OK);
    smalti_scene *scene = drawn ? smalti_canvas_finish(canvas, error) : NULL;
    smalti_canvas_destroy(canvas);
    smalti_svg_destroy(svg);
    smalti_font_set_destroy(options.fonts);
    return scene;
}

TEST(text_is_recorded_whole_or_memory_runs_out) {
    smalti_scene *whole = record(NULL);
    Picture expected = render_picture(cpu_renderer(), whole, NULL, NULL);
    long turn = 1;
    for (bool failed = true; failed; turn++) {
        smalti_error error = {0};
        countdown = turn;
        smalti_scene *scene = record(&error);
        failed = stop_countdown();
        if (scene) {
            Picture actual = render_picture(cpu_renderer(), scene, NULL, NULL);
            assert_true(pictures_equal(expected, actual, "in spite of a failed allocation"));
            picture_free(actual);
        } else if (error.status != SMALTI_ERROR_MEMORY) {
            fail_msg("allocation %ld gave status %d: %s", turn, error.status, error.message);
        }
        smalti_scene_release(scene);
    }
    assert_true(turn > 100);
    picture_free(expected);
    smalti_scene_release(whole);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_is_recorded_whole_or_memory_runs_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
