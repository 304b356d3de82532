// A scene from a file is the scene that was saved. The argument is a count of seeds.
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "equality/random_scene.h"
#include "features.h"
#include "scene/image.h"

static uint64_t seed_count = 100;

// A render that is past a limit must be so for both.
static bool renders_equal(const RandomScene *original, const smalti_scene *loaded,
                          const char *label) {
    Picture expected;
    Picture actual;
    smalti_error error;
    smalti_status status =
        try_render(cpu_renderer(), original->scene, &original->options, NULL, &expected, &error);
    bool is_equal =
        try_render(cpu_renderer(), loaded, &original->options, NULL, &actual, &error) == status &&
        (status != SMALTI_OK || pictures_equal(expected, actual, label));
    picture_free(expected);
    picture_free(actual);
    return is_equal;
}

// A filter's resolution follows from the bounds of its content, so they must be the same too.
static bool bounds_equal(const smalti_scene *original, const smalti_scene *loaded) {
    smalti_rect a = {0};
    smalti_rect b = {0};
    return smalti_scene_bounds(original, NULL, &a) == smalti_scene_bounds(loaded, NULL, &b) &&
           a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

TEST(random_scenes_keep_their_pixels_under_any_view) {
    uint64_t failures = 0;
    for (uint64_t seed = 0; seed < seed_count; seed++) {
        RandomScene original;
        random_scene_create(seed, &original);
        File file = save(original.scene);
        smalti_scene *loaded = load(file);
        char label[32];
        snprintf(label, sizeof label, "seed %" PRIu64, seed);
        bool is_same = renders_equal(&original, loaded, label);
        random_scene_change_view(&original);
        if (!is_same || !renders_equal(&original, loaded, label) ||
            !bounds_equal(original.scene, loaded)) {
            print_error("%s differs\n", label);
            failures++;
        }
        smalti_scene_release(loaded);
        file_free(file);
        random_scene_destroy(&original);
    }
    assert_int_equal(failures, 0);
}

TEST(a_loaded_scene_is_saved_as_the_same_bytes) {
    smalti_scene *original = record_all_features();
    File first = save(original);
    smalti_scene *loaded = load(first);
    File second = save(loaded);
    assert_int_equal(first.size, second.size);
    assert_memory_equal(first.bytes, second.bytes, first.size);
    file_free(first);
    file_free(second);
    smalti_scene_release(original);
    smalti_scene_release(loaded);
}

static size_t size_with_uses(size_t count) {
    static uint8_t pixels[40 * 40 * 4];
    smalti_image *image = smalti_image_create(40, 40, pixels, NULL, NULL);
    smalti_scene *inner = record_all_features();
    smalti_path *path = smalti_path_create();
    for (int i = 0; i < 500; i++) {
        smalti_path_line_to(path, i, i % 7);
    }
    smalti_canvas *canvas = smalti_canvas_create(10, 10);
    for (size_t i = 0; i < count; i++) {
        smalti_canvas_translate(canvas, 1, 0);
        smalti_canvas_begin_blur(canvas, 1);
        smalti_canvas_fill(canvas, path,
                           &(smalti_paint){.image = &(smalti_image_paint){.image = image}});
        smalti_canvas_draw_scene(canvas, inner);
        smalti_canvas_end_layer(canvas);
    }
    smalti_scene *scene = finish_scene(canvas);
    File file = save(scene);
    file_free(file);
    smalti_scene_release(scene);
    smalti_scene_release(inner);
    smalti_path_destroy(path);
    smalti_image_release(image);
    return file.size;
}

// A further use costs its commands and the placing of its paint: 18 + 3 + 62 + 5 + 3 + 2 bytes.
TEST(paths_images_and_inner_scenes_are_stored_once) {
    assert_int_equal(size_with_uses(11) - size_with_uses(1), 10 * 93);
}

TEST(an_empty_scene_keeps_its_size) {
    smalti_scene *empty = finish_scene(smalti_canvas_create(12.5, 7));
    File file = save(empty);
    smalti_scene *loaded = load(file);
    assert_true(smalti_scene_width(loaded) == 12.5 && smalti_scene_height(loaded) == 7);
    assert_false(smalti_scene_bounds(loaded, NULL, &(smalti_rect){0}));
    file_free(file);
    smalti_scene_release(empty);
    smalti_scene_release(loaded);
}

#ifdef SMALTI_HAS_TEXT
TEST(text_and_colour_glyphs_need_no_font) {
    smalti_font_set *fonts =
        smalti_font_set_create(&(smalti_font_set_options){.no_system_fonts = true}, NULL);
    smalti_font_set_add_path(fonts, PROJECT_FOLDER "/tests/text/fonts/colors.ttf", NULL);
    smalti_font_set_add_path(fonts, PROJECT_FOLDER "/assets/fonts/Inter.ttf", NULL);
    smalti_canvas *canvas = smalti_canvas_create(140, 50);
    smalti_canvas_fill_text(canvas, fonts, "ABCDEFGH", NULL, 0, 18,
                            &(smalti_text_style){.font.family = "Colors"}, NULL);
    smalti_canvas_fill_text(
        canvas, fonts, "Tessera", NULL, 3.3, 40,
        &(smalti_text_style){.font.family = "Inter", .fit = SMALTI_GLYPH_FIT_HINT}, NULL);
    smalti_scene *original = finish_scene(canvas);
    File file = save(original);
    smalti_font_set_destroy(fonts);
    smalti_scene *loaded = load(file);
    assert_true(scenes_draw_the_same(original, loaded, "text"));
    file_free(file);
    smalti_scene_release(original);
    smalti_scene_release(loaded);
}
#endif

static smalti_scene *record_texture(void) {
    smalti_image *texture = texture_image_create(0, 4, 4, 16, NULL);
    smalti_canvas *canvas = smalti_canvas_create(10, 10);
    smalti_canvas_draw_image(canvas, &(smalti_image_paint){.image = texture},
                             (smalti_rect){0, 0, 9, 9});
    smalti_image_release(texture);
    return finish_scene(canvas);
}

TEST(a_texture_is_refused_and_the_earlier_file_stays) {
    char path[] = "scene-file-XXXXXX";
    close(mkstemp(path));
    smalti_scene *earlier = record_feature(&features[0]);
    smalti_scene *textured = record_texture();
    smalti_error error;
    assert_int_equal(smalti_scene_write_file(earlier, path, &error), SMALTI_OK);
    assert_int_equal(smalti_scene_write_file(textured, path, &error), SMALTI_ERROR_ARGUMENT);
    assert_non_null(strstr(error.message, "texture"));
    smalti_scene *loaded = smalti_scene_load_file(path, NULL, &error);
    unlink(path);
    assert_non_null(loaded);
    assert_true(scenes_draw_the_same(earlier, loaded, "the earlier file"));
    smalti_scene_release(earlier);
    smalti_scene_release(textured);
    smalti_scene_release(loaded);
}

static bool fill_the_disk(void *context, const void *bytes, size_t size) {
    (void)bytes;
    size_t *room = context;
    bool fits = size <= *room;
    *room -= fits ? size : 0;
    errno = ENOSPC;
    return fits;
}

TEST(a_failed_write_is_an_error_to_the_last_byte) {
    smalti_scene *scene = record_all_features();
    File file = save(scene);
    size_t rooms[] = {0, file.size - 1};
    for (size_t i = 0; i < LENGTH(rooms); i++) {
        smalti_error error;
        assert_int_equal(smalti_scene_stream_file(scene, fill_the_disk, &rooms[i], &error),
                         SMALTI_ERROR_IO);
        assert_non_null(strstr(error.message, strerror(ENOSPC)));
    }
    file_free(file);
    smalti_scene_release(scene);
}

int main(int count, char **words) {
    seed_count = count == 2 ? strtoull(words[1], NULL, 10) : seed_count;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_scenes_keep_their_pixels_under_any_view),
        cmocka_unit_test(a_loaded_scene_is_saved_as_the_same_bytes),
        cmocka_unit_test(paths_images_and_inner_scenes_are_stored_once),
        cmocka_unit_test(an_empty_scene_keeps_its_size),
#ifdef SMALTI_HAS_TEXT
        cmocka_unit_test(text_and_colour_glyphs_need_no_font),
#endif
        cmocka_unit_test(a_texture_is_refused_and_the_earlier_file_stays),
        cmocka_unit_test(a_failed_write_is_an_error_to_the_last_byte),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
