// Drawing over a target's own pixels, and drawing only its damaged parts.
#include <string.h>

#include "equality/random_scene.h"
#include "support/picture.h"

enum {
    SEED_COUNT = 24,
    MOST_RECTANGLES = 6
};

static Picture random_picture(Random *random, uint32_t width, uint32_t height) {
    Picture picture = picture_create(width, height);
    random_bytes(random, picture.pixels, picture_size(picture));
    return picture;
}

static Picture copy_of(Picture picture) {
    return picture_crop(picture, (smalti_region){0, 0, picture.width, picture.height});
}

static Picture render_over(smalti_renderer *renderer, const smalti_scene *scene,
                           smalti_render_options options, smalti_pixel_layout layout,
                           Picture before) {
    Picture after = copy_of(before);
    layout.stride = 0;
    assert_int_equal(smalti_render(renderer, scene, &options, after.pixels, &layout, NULL),
                     SMALTI_OK);
    return after;
}

static bool is_damaged(const smalti_render_options *options, uint32_t x, uint32_t y) {
    for (size_t i = 0; i < options->damage_count; i++) {
        smalti_region damage = options->damage[i];
        if (x - damage.x < damage.width && y - damage.y < damage.height) {
            return true;
        }
    }
    return false;
}

// Puts back the pixels that no rectangle holds.
static void undo_outside_damage(const smalti_render_options *options, Picture before,
                                Picture after) {
    for (uint32_t y = 0; y < after.height; y++) {
        for (uint32_t x = 0; x < after.width; x++) {
            if (!is_damaged(options, options->region.x + x, options->region.y + y)) {
                memcpy(after.pixels + 4 * ((size_t)y * after.width + x),
                       picture_pixel(before, x, y), 4);
            }
        }
    }
}

static void check_damage(smalti_renderer *renderer, uint64_t seed) {
    RandomScene sample;
    random_scene_create(seed, &sample);
    Random *random = &sample.random;
    smalti_render_options options = sample.options;
    smalti_region whole;
    assert_int_equal(smalti_region_of_render(sample.scene, &options, &whole, NULL), SMALTI_OK);
    options.region = seed % 3 ? whole : random_region(random, whole.width, whole.height);
    options.load = seed % 2 == 0;
    options.background.alpha *= options.load ? 0.0F : 1.0F;
    Picture before = random_picture(random, options.region.width, options.region.height);
    Picture expected = render_over(cpu_renderer(), sample.scene, options, sample.layout, before);

    smalti_region damage[MOST_RECTANGLES];
    options.damage = damage;
    options.damage_count = random_below(random, MOST_RECTANGLES + 1);
    for (size_t i = 0; i < options.damage_count; i++) {
        damage[i] = random_region(random, whole.width + 20, whole.height + 20);
    }
    undo_outside_damage(&options, before, expected);
    assert_pictures_close(expected,
                          render_over(renderer, sample.scene, options, sample.layout, before), 0);
    picture_free(before);
    random_scene_destroy(&sample);
}

// Under `load`, a pixel that was drawn twice would show it.
TEST(damaged_pixels_equal_a_full_redraw_and_others_are_left) {
    for (uint64_t seed = 0; seed < SEED_COUNT; seed++) {
        check_damage(cpu_renderer(), seed);
    }
}

TEST(loading_and_drawing_nothing_keeps_every_valid_pixel) {
    smalti_scene *empty = finish_scene(smalti_canvas_create(256, 256));
    for (int mode = SMALTI_ALPHA_STRAIGHT; mode <= SMALTI_ALPHA_PREMULTIPLIED; mode++) {
        Picture before = picture_create(256, 256);
        for (uint32_t i = 0; i < 256 * 256; i++) {
            uint32_t alpha = i / 256;
            uint32_t most = mode == SMALTI_ALPHA_PREMULTIPLIED || alpha == 0 ? alpha : 255;
            uint8_t level = (uint8_t)(i % 256 % (most + 1));
            memcpy(before.pixels + 4 * (size_t)i, (uint8_t[]){level, 0, level / 2, (uint8_t)alpha},
                   4);
        }
        Picture after =
            render_over(cpu_renderer(), empty, (smalti_render_options){.load = true},
                        (smalti_pixel_layout){.alpha = (smalti_alpha_mode)mode}, before);
        assert_pictures_close(before, after, 0);
    }
    smalti_scene_release(empty);
}

TEST(a_loaded_pixel_lies_under_the_drawing) {
    smalti_canvas *canvas = smalti_canvas_create(1, 1);
    smalti_canvas_fill_rect(canvas, (smalti_rect){0, 0, 1, 1},
                            &(smalti_paint){.color = smalti_rgba(0xff0000, 0.2F)});
    smalti_scene *scene = finish_scene(canvas);
    uint8_t blue_first[] = {200, 100, 50, 255};
    assert_int_equal(smalti_render(cpu_renderer(), scene, &(smalti_render_options){.load = true},
                                   blue_first, &(smalti_pixel_layout){.order = SMALTI_ORDER_BGRA},
                                   NULL),
                     SMALTI_OK);
    assert_memory_equal(blue_first, ((uint8_t[]){160, 80, 91, 255}), 4);
    smalti_scene_release(scene);
}

TEST(impossible_loads_and_damage_are_refused) {
    smalti_scene *scene = finish_scene(smalti_canvas_create(1, 1));
    static const smalti_region many[SMALTI_MAX_DAMAGE + 1];
    uint8_t pixel[4];
    const struct {
        smalti_render_options options;
        uint8_t *pixels;
        smalti_status status;
    } cases[] = {
        {{.load = false}, NULL, SMALTI_ERROR_ARGUMENT},
        {{.load = true, .background = {1, 1, 1, 1}}, pixel, SMALTI_ERROR_ARGUMENT},
        {{.damage_count = 1}, pixel, SMALTI_ERROR_ARGUMENT},
        {{.damage = many, .damage_count = LENGTH(many)}, pixel, SMALTI_ERROR_LIMIT},
        {{.damage = many, .damage_count = SMALTI_MAX_DAMAGE}, pixel, SMALTI_OK},
        {{.damage = &(smalti_region){1, 1, UINT32_MAX, UINT32_MAX}, .damage_count = 1},
         pixel,
         SMALTI_OK},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        assert_int_equal(
            smalti_render(cpu_renderer(), scene, &cases[i].options, cases[i].pixels, NULL, NULL),
            cases[i].status);
    }
    assert_int_equal(smalti_render_and_discard(cpu_renderer(), scene,
                                               &(smalti_render_options){.load = true}, NULL),
                     SMALTI_ERROR_ARGUMENT);
    smalti_scene_release(scene);
}

TEST(the_region_around_a_rectangle_holds_it_and_starts_in_the_picture) {
    smalti_region around = smalti_region_around((smalti_rect){-5, 2.5, 8.5, 1.5});
    assert_memory_equal(&around, (&(smalti_region){0, 2, 4, 3}), sizeof around);
    assert_int_equal(smalti_region_around((smalti_rect){-9, 0, 5, 5}).width, 0);
    assert_int_equal(smalti_region_around((smalti_rect){(double)NAN, 0, 5, 5}).width, 0);
    assert_int_equal(smalti_region_around((smalti_rect){0, 0, 1e30, 5}).width,
                     SMALTI_MAX_PICTURE_SIDE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damaged_pixels_equal_a_full_redraw_and_others_are_left),
        cmocka_unit_test(loading_and_drawing_nothing_keeps_every_valid_pixel),
        cmocka_unit_test(a_loaded_pixel_lies_under_the_drawing),
        cmocka_unit_test(impossible_loads_and_damage_are_refused),
        cmocka_unit_test(the_region_around_a_rectangle_holds_it_and_starts_in_the_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
