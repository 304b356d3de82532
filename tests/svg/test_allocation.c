// Fails each allocation in turn, those from an arena too.
#include "drawing.h"

#include <stdlib.h>

#include "support/failing_allocator.h"

WRAP(arena_allocate, (void *arena, size_t size), (arena, size))

static const char sample[] =
    "<?xml version='1.0' encoding='windows-1252'?><svg>"
    "<style>/**/@import 'data:,path{stroke:navy}'; .a\\:b:nth-child(n), #g > * {"
    "stroke-dasharray: 2 1 !important} @layer x {g {--w: 2px; --v: var(--w);"
    "rect {stroke: red; stroke-width: var(--v); translate: 1px}}}</style>"
    "<linearGradient id='l'><stop/><stop offset='1' stop-color='red'/></linearGradient>"
    "<radialGradient id='r' href='#%6c'/>"
    "<pattern id='p' width='.5' height='.5'><circle r='3' fill='url(#r)'/></pattern>"
    "<clipPath id='c'><circle r='19'/><use href='#s'/></clipPath>"
    "<mask id='m'><rect width='18' height='18' fill='white'/></mask>"
    "<marker id='k'><polygon points='0 0 3 0 0 3' fill='context-stroke'/></marker>"
    "<g id='g' mask='url(#m)' clip-path='url(#c)' transform='scale(.9)'>"
    "<path id='s' d='M2 2H20V20z' style='fill: url(#p); marker: url(#k)'/>"
    "<rect class='a:b' width='9' height='9' clip-path='polygon(0 0, 9px 0, 0 9px)'/></g>"
    "<image y='10' width='5' href='data:,%3Csvg%3E%3Ccircle r=\"4\"/%3E%3C/svg%3E'/>"
    "<image href='missing.png'/></svg>";

static void ignore_warning(void *context, uint32_t line, uint32_t column, const char *message) {
    (void)context;
    (void)line;
    (void)column;
    (void)message;
}

static smalti_scene *record(smalti_svg *svg, smalti_error *error) {
    smalti_canvas *canvas = smalti_canvas_create(smalti_svg_width(svg), smalti_svg_height(svg));
    bool drawn = smalti_svg_draw(svg, canvas, error) == SMALTI_OK;
    smalti_scene *scene = drawn ? smalti_canvas_finish(canvas, error) : NULL;
    smalti_canvas_destroy(canvas);
    return scene;
}

// Returns whether the work reached the allocation of that turn.
static bool attempt(const char *text, long turn, Picture expected) {
    smalti_error error = {0};
    countdown = turn + 1;
    smalti_svg *svg = smalti_svg_load(
        text, strlen(text), &(smalti_svg_options){.warn = ignore_warning, .threads = 2}, &error);
    smalti_scene *scene = svg ? record(svg, &error) : NULL;
    bool reached = stop_countdown();
    if (!scene) {
        assert_int_equal(error.status, SMALTI_ERROR_MEMORY);
        scene = svg ? record(svg, &error) : NULL;
    }
    if (svg) {
        assert_non_null(scene);
        assert_pictures_close(
            picture_crop(expected, (smalti_region){0, 0, expected.width, expected.height}),
            render_picture(cpu_renderer(), scene, NULL, NULL), 0);
    }
    smalti_scene_release(scene);
    smalti_svg_destroy(svg);
    return reached;
}

// Returns how many allocations there were.
static long fail_each_allocation(const char *text) {
    Picture expected = draw_text(text).picture;
    assert_true(picture_ink(expected) > 0);
    long turn = 0;
    while (attempt(text, turn, expected)) {
        turn++;
    }
    picture_free(expected);
    return turn;
}

TEST(a_failed_allocation_is_an_error_and_a_second_draw_is_whole) {
    assert_true(fail_each_allocation(sample) > 100);
}

TEST(a_failed_allocation_on_another_thread_is_an_error_too) {
    char *text =
        format_text(DOCUMENT("<path d='M0 0%600000sH9V9'/><path d='M9 9%600000sh9v9'/>"), "", "");
    assert_true(fail_each_allocation(text) > 20);
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failed_allocation_is_an_error_and_a_second_draw_is_whole),
        cmocka_unit_test(a_failed_allocation_on_another_thread_is_an_error_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
