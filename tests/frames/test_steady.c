// One canvas that records frame after frame.
#include <limits.h>
#include <pthread.h>
#include <string.h>

#include "scene_file/features.h"
#include "support/failing_allocator.h"

enum {
    FRAMES_IN_FLIGHT = 3,
    WARM_UP_FRAMES = 10,
    COUNTED_FRAMES = 20,
    WIDGET_COUNT = 40
};

typedef struct {
    smalti_canvas *canvas;
    smalti_path *path;
    smalti_scene *cached;
    smalti_font_set *fonts;
    smalti_paragraph *paragraph;
} Toolkit;

static Toolkit open_toolkit(void) {
    Toolkit toolkit = {smalti_canvas_create(200, 120), smalti_path_create(),
                       .cached = record_all_features()};
#ifdef SMALTI_HAS_TEXT
    toolkit.fonts =
        smalti_font_set_create(&(smalti_font_set_options){.no_system_fonts = true}, NULL);
    smalti_font_set_add_path(toolkit.fonts, PROJECT_FOLDER "/assets/fonts/Inter.ttf", NULL);
    smalti_font_set_add_path(toolkit.fonts, PROJECT_FOLDER "/tests/text/fonts/colors.ttf", NULL);
    toolkit.paragraph =
        smalti_paragraph_create(toolkit.fonts, &(smalti_span){.text = "A text that wraps."}, 1,
                                &(smalti_paragraph_options){.width = 60}, NULL);
#endif
    return toolkit;
}

static void close_toolkit(Toolkit *toolkit) {
#ifdef SMALTI_HAS_TEXT
    smalti_paragraph_destroy(toolkit->paragraph);
    smalti_font_set_destroy(toolkit->fonts);
#endif
    smalti_scene_release(toolkit->cached);
    smalti_path_destroy(toolkit->path);
    smalti_canvas_destroy(toolkit->canvas);
}

static void draw_text(const Toolkit *toolkit, int index) {
#ifdef SMALTI_HAS_TEXT
    const char label[] = {'N', 'o', '.', (char)('0' + index / 10), (char)('0' + index % 10), 0};
    smalti_text_style style = {.font.family = "Inter",
                               .decorations = SMALTI_DECORATION_UNDERLINE,
                               .fit = index % 2 ? SMALTI_GLYPH_FIT_HINT : 0};
    smalti_rect box = {0};
    smalti_text_measure(toolkit->fonts, label, NULL, &style, &box, NULL);
    smalti_canvas_fill_text(toolkit->canvas, toolkit->fonts, label, NULL, 40 - box.width, 14,
                            &style, NULL);
    if (index == 0) {
        smalti_canvas_fill_paragraph(toolkit->canvas, toolkit->paragraph, 0, 20, NULL);
        smalti_canvas_fill_text(toolkit->canvas, toolkit->fonts, "ABCD", NULL, 0, 16,
                                &(smalti_text_style){.font.family = "Colors"}, NULL);
    }
#else
    (void)toolkit;
    (void)index;
#endif
}

static void draw_widget(const Toolkit *toolkit, int index, int frame) {
    static const smalti_stop stops[] = {{0, {1, 1, 1, 1}}, {1, {0.2f, 0.5f, 1, 1}}};
    static const double dashes[] = {3, 2};
    smalti_canvas *canvas = toolkit->canvas;
    smalti_rect box = {1, 1, 38, 18};
    smalti_gradient gradient = {.end = {index + frame, 18}, .stops = stops, LENGTH(stops)};
    smalti_stroke stroke = {.dashes = dashes, LENGTH(dashes), .dash_offset = frame};
    smalti_canvas_save(canvas);
    smalti_canvas_translate(canvas, index % 5 * 40, (index - index % 5) * 3);
    smalti_canvas_draw_blurred_rect(canvas, box, 4, 2, smalti_rgb(0));
    smalti_path_clear(toolkit->path);
    smalti_path_round_rect(toolkit->path, box, 4);
    if (index % 9 == 0) {
        smalti_canvas_begin_drop_shadow(canvas, 1, 2, 1.5, smalti_rgb(0));
    } else {
        smalti_canvas_begin_layer(canvas, 0.9f, NULL);
    }
    smalti_canvas_fill(canvas, toolkit->path, &(smalti_paint){.gradient = &gradient});
    smalti_canvas_stroke(canvas, toolkit->path, 1, &stroke, NULL);
    smalti_canvas_clip(canvas, toolkit->path);
    draw_text(toolkit, index);
    smalti_canvas_end_layer(canvas);
    smalti_canvas_restore(canvas);
}

// The same canvas makes a small scene first, and is resized.
static smalti_scene *record_frame(const Toolkit *toolkit, int frame) {
    smalti_canvas *canvas = toolkit->canvas;
    smalti_canvas_reset(canvas, 8, 8);
    smalti_canvas_fill_rect(canvas, (smalti_rect){0, 0, 1 + frame % 7, 5}, NULL);
    smalti_pattern_paint pattern = {.cell = smalti_canvas_finish(canvas, NULL)};
    smalti_canvas_reset(canvas, 200, 120);
    smalti_canvas_fill_rect(canvas, (smalti_rect){0, 0, 200, 120},
                            &(smalti_paint){.pattern = &pattern});
    smalti_scene_release(pattern.cell);
    for (int i = 0; i < WIDGET_COUNT; i++) {
        draw_widget(toolkit, i, frame);
    }
    smalti_canvas_draw_scene(canvas, toolkit->cached);
    smalti_canvas_blur_backdrop(canvas, toolkit->path, 3);
    smalti_scene *scene = smalti_canvas_finish(canvas, NULL);
    assert_non_null(scene);
    return scene;
}

static void *release_scene(void *scene) {
    smalti_scene_release(scene);
    return NULL;
}

static void release_on_another_thread(smalti_scene *scene) {
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, release_scene, scene), 0);
    pthread_join(thread, NULL);
}

// Gives the allocations of the frames after the warm-up.
static long count_allocations(int frames_in_flight) {
    Toolkit toolkit = open_toolkit();
    smalti_scene *scenes[FRAMES_IN_FLIGHT] = {0};
    countdown = LONG_MAX;
    for (int frame = 0; frame < WARM_UP_FRAMES + COUNTED_FRAMES; frame++) {
        if (frame == WARM_UP_FRAMES) {
            assert_true(countdown < LONG_MAX);
            countdown = LONG_MAX;
        }
        release_on_another_thread(scenes[frame % frames_in_flight]);
        scenes[frame % frames_in_flight] = record_frame(&toolkit, frame);
    }
    long count = LONG_MAX - countdown;
    assert_false(stop_countdown());
    close_toolkit(&toolkit);
    for (int i = 0; i < frames_in_flight; i++) {
        smalti_scene_release(scenes[i]);
    }
    return count;
}

TEST(recording_a_steady_frame_allocates_nothing) {
    assert_int_equal(count_allocations(1), 0);
    assert_int_equal(count_allocations(FRAMES_IN_FLIGHT), 0);
}

static Picture render_and_release(smalti_scene *scene) {
    Picture picture = render_picture(cpu_renderer(), scene, NULL, NULL);
    smalti_scene_release(scene);
    return picture;
}

TEST(a_used_canvas_draws_what_a_new_one_does_and_leaves_held_scenes_alone) {
    Toolkit used = open_toolkit();
    smalti_scene *held = NULL;
    for (int frame = 0; frame < 6; frame++) {
        smalti_scene *scene = record_frame(&used, frame);
        held = frame == 3 ? smalti_scene_retain(scene) : held;
        smalti_scene_release(scene);
    }
    Toolkit fresh = open_toolkit();
    assert_pictures_close(render_and_release(record_frame(&fresh, 3)), render_and_release(held), 0);
    close_toolkit(&fresh);
    close_toolkit(&used);
}

TEST(a_reset_drops_the_recording_its_open_layers_and_its_error) {
    smalti_canvas *canvas = smalti_canvas_create(10, 10);
    smalti_canvas_fill_rect(canvas, (smalti_rect){0, 0, 9, 9}, NULL);
    smalti_canvas_scale(canvas, 2, 2);
    smalti_canvas_begin_blur(canvas, 1);
    smalti_canvas_fill_rect(canvas, (smalti_rect){0, 0, 9, 9}, NULL);
    smalti_canvas_draw_scene(canvas, NULL);
    smalti_canvas_reset(canvas, 6, 4);
    smalti_canvas_fill_rect(canvas, (smalti_rect){0, 0, 3, 1}, NULL);
    Picture picture = render_canvas(canvas, NULL);
    assert_true(picture.width == 6 && picture.height == 4);
    assert_near(picture_ink(picture), 3, 0);
    picture_free(picture);
}

// Each fill must see the path as it is then, whichever canvas has seen it in between.
TEST(a_path_that_changes_between_two_fills_is_drawn_as_it_is) {
    smalti_canvas *canvas = smalti_canvas_create(20, 4);
    smalti_canvas *other = smalti_canvas_create(20, 4);
    smalti_path *path = smalti_path_create();
    smalti_path_rect(path, (smalti_rect){0, 0, 1, 1});
    smalti_canvas_fill(canvas, path, NULL);
    smalti_path_clear(path);
    smalti_path_rect(path, (smalti_rect){2, 0, 1, 2});
    smalti_canvas_fill(other, path, NULL);
    smalti_canvas_fill(canvas, path, NULL);
    smalti_path_destroy(path);
    path = smalti_path_create();
    smalti_path_rect(path, (smalti_rect){4, 0, 1, 4});
    smalti_canvas_fill(canvas, path, NULL);
    smalti_path_rect(path, (smalti_rect){6, 0, 2, 4});
    smalti_canvas_fill(canvas, path, NULL);
    smalti_canvas_translate(canvas, 10, 0);
    smalti_canvas_fill(canvas, path, NULL);
    smalti_path_destroy(path);
    smalti_canvas_destroy(other);
    Picture picture = render_canvas(canvas, NULL);
    assert_near(picture_ink(picture), 1 + 2 + 4 + 8 + 12, 0);
    picture_free(picture);
}

TEST(a_pattern_whose_cell_failed_is_an_error) {
    smalti_canvas *canvas = smalti_canvas_create(10, 10);
    smalti_error error;
    smalti_canvas_fill_rect(canvas, (smalti_rect){0, 0, 9, 9},
                            &(smalti_paint){.pattern = &(smalti_pattern_paint){.cell = NULL}});
    assert_null(smalti_canvas_finish(canvas, &error));
    assert_non_null(strstr(error.message, "no cell"));
    smalti_canvas_destroy(canvas);
}

TEST(the_bounds_of_a_rectangle_are_its_own) {
    smalti_canvas *canvas = smalti_canvas_create(10, 10);
    smalti_canvas_fill_rect(canvas, (smalti_rect){1, 2, 30, 4}, NULL);
    smalti_scene *scene = finish_scene(canvas);
    smalti_rect bounds;
    assert_true(smalti_scene_bounds(scene, &(smalti_transform){2, 0, 0, 3, 5, 0}, &bounds));
    assert_true(bounds.x == 7 && bounds.y == 6 && bounds.width == 60 && bounds.height == 12);
    smalti_scene_release(scene);
}

TEST(no_feature_draws_outside_its_bounds) {
    const smalti_transform view = {0.7, 0.2, -0.1, 0.6, 40, 30};
    for (size_t i = 0; i < feature_count; i++) {
        smalti_scene *scene = record_feature(&features[i]);
        smalti_rect bounds;
        assert_true(smalti_scene_bounds(scene, &view, &bounds));
        smalti_region region = smalti_region_around(bounds);
        Picture picture = render_picture(cpu_renderer(), scene,
                                         &(smalti_render_options){128, 128, .view = &view}, NULL);
        for (uint32_t y = 0; y < picture.height; y++) {
            for (uint32_t x = 0; x < picture.width; x++) {
                bool is_inside = x - region.x < region.width && y - region.y < region.height;
                assert_true(is_inside || picture_word(picture, x, y) == 0);
            }
        }
        picture_free(picture);
        smalti_scene_release(scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(recording_a_steady_frame_allocates_nothing),
        cmocka_unit_test(a_used_canvas_draws_what_a_new_one_does_and_leaves_held_scenes_alone),
        cmocka_unit_test(a_reset_drops_the_recording_its_open_layers_and_its_error),
        cmocka_unit_test(a_path_that_changes_between_two_fills_is_drawn_as_it_is),
        cmocka_unit_test(a_pattern_whose_cell_failed_is_an_error),
        cmocka_unit_test(the_bounds_of_a_rectangle_are_its_own),
        cmocka_unit_test(no_feature_draws_outside_its_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
