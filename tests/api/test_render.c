// The sizes, regions and pixel layouts that renders and images take, and those that they refuse.
#include "support/picture.h"

#include <smalti/device.h>
#include <string.h>

static const smalti_color orange = {1, 0.6F, 0.2F, 0.4F};

// Orange in the first column and empty elsewhere.
static smalti_scene *scene;

static int record_scene(__attribute__((unused)) void **state) {
    smalti_canvas *canvas = smalti_canvas_create(2.5, 1.25);
    smalti_canvas_fill_rect(canvas, (smalti_rect){0, 0, 1, 2}, &(smalti_paint){.color = orange});
    scene = finish_scene(canvas);
    return 0;
}

static int release_scene(__attribute__((unused)) void **state) {
    smalti_scene_release(scene);
    return 0;
}

static smalti_status render_status(smalti_render_options options, smalti_pixel_layout layout) {
    uint8_t pixels[64];
    smalti_error error = {0};
    smalti_status status = smalti_render(cpu_renderer(), scene, &options, pixels, &layout, &error);
    assert_int_equal(error.status, status);
    assert_int_equal(strlen(error.message) > 0, status != SMALTI_OK);
    return status;
}

#define assert_options_give(status, ...)                                                           \
    assert_int_equal(                                                                              \
        render_status((smalti_render_options){__VA_ARGS__}, (smalti_pixel_layout){0}), status)

static uint32_t rendered_word(smalti_render_options options, smalti_pixel_layout layout,
                              uint32_t x) {
    Picture picture = render_picture(cpu_renderer(), scene, &options, &layout);
    uint32_t word = picture_word(picture, x, 0);
    picture_free(picture);
    return word;
}

TEST(the_default_size_is_the_scenes_rounded_up) {
    smalti_region region;
    assert_int_equal(smalti_region_of_render(scene, NULL, &region, NULL), SMALTI_OK);
    assert_memory_equal(&region, (&(smalti_region){0, 0, 3, 2}), sizeof region);
    assert_near(smalti_scene_width(scene), 2.5, 0);
    assert_near(smalti_scene_height(scene), 1.25, 0);
}

TEST(the_far_corner_of_the_largest_picture_can_be_drawn) {
    const uint32_t side = SMALTI_MAX_PICTURE_SIDE;
    smalti_transform view = smalti_transform_translation(side - 1, side - 1);
    smalti_render_options options = {side, side, &view, .region = {side - 2, side - 1, 2, 1}};
    assert_int_equal(rendered_word(options, (smalti_pixel_layout){0}, 0), 0);
    assert_int_equal(rendered_word(options, (smalti_pixel_layout){0}, 1), 0xff993366);
}

TEST(impossible_sizes_and_regions_are_refused) {
    assert_options_give(SMALTI_ERROR_LIMIT, .width = SMALTI_MAX_PICTURE_SIDE + 1);
    assert_options_give(SMALTI_ERROR_LIMIT, .height = UINT32_MAX);
    assert_options_give(SMALTI_ERROR_ARGUMENT, .region = {0, 0, 4, 1});
    assert_options_give(SMALTI_ERROR_ARGUMENT, .region = {0, 2, 1, 1});
    assert_options_give(SMALTI_ERROR_ARGUMENT, .region = {UINT32_MAX, 0, 2, 1});
    assert_options_give(SMALTI_ERROR_ARGUMENT, .region = {1, 0, 1, 0});
    assert_options_give(SMALTI_OK, .region = {2, 1, 1, 1});
}

TEST(a_scene_with_no_area_or_too_much_has_no_default_picture) {
    static const double sides[] = {0, 1e30};
    for (size_t index = 0; index < LENGTH(sides); index++) {
        smalti_canvas *canvas = smalti_canvas_create(sides[index], 1);
        smalti_scene *odd = smalti_canvas_finish(canvas, NULL);
        assert_int_not_equal(smalti_render_and_discard(cpu_renderer(), odd, NULL, NULL), SMALTI_OK);
        smalti_scene_release(odd);
        smalti_canvas_destroy(canvas);
    }
}

TEST(bad_render_options_are_refused) {
    assert_options_give(SMALTI_ERROR_ARGUMENT,
                        .view = &(smalti_transform){1, 0, 0, 1, (double)NAN, 0});
    assert_options_give(SMALTI_ERROR_ARGUMENT, .background = {0, 0, NAN, 1});
    assert_options_give(SMALTI_ERROR_ARGUMENT, .antialias = (smalti_antialias)3);
    assert_options_give(SMALTI_ERROR_ARGUMENT, .timing = (smalti_timing)3);
    assert_options_give(SMALTI_ERROR_ARGUMENT, .reserved[7] = 1);
    assert_int_not_equal(smalti_render_and_discard(NULL, scene, NULL, NULL), SMALTI_OK);
    assert_int_not_equal(smalti_render_and_discard(cpu_renderer(), NULL, NULL, NULL), SMALTI_OK);
}

TEST(a_result_needs_a_place) {
    assert_int_equal(smalti_region_of_render(scene, NULL, NULL, NULL), SMALTI_ERROR_ARGUMENT);
    assert_int_equal(smalti_device_list(NULL, 0, NULL, NULL), SMALTI_ERROR_ARGUMENT);
    assert_int_equal(smalti_device_list(NULL, 1, &(uint32_t){0}, NULL), SMALTI_ERROR_ARGUMENT);
}

TEST(bad_renderer_options_are_refused) {
    static const smalti_renderer_options refused[] = {
        {.backend = (smalti_backend)3},
        {.backend = SMALTI_BACKEND_CPU, .instruction_set = (smalti_instruction_set)4},
        {.backend = SMALTI_BACKEND_CPU, .reserved[7] = 1},
    };
    for (size_t index = 0; index < LENGTH(refused); index++) {
        smalti_error error = {0};
        assert_null(smalti_renderer_create(&refused[index], &error));
        assert_int_equal(error.status, SMALTI_ERROR_ARGUMENT);
    }
}

TEST(a_default_renderer_draws_a_small_scene_on_the_cpu_even_without_pixels) {
    smalti_renderer *renderer = smalti_renderer_create(NULL, NULL);
    assert_int_equal(smalti_render_and_discard(renderer, scene, NULL, NULL), SMALTI_OK);
    assert_int_equal(smalti_renderer_report(renderer)->backend, SMALTI_BACKEND_CPU);
    assert_near(smalti_renderer_report(renderer)->frame_us, 0, 0);
    assert_int_equal(smalti_renderer_save_cache(renderer, NULL, 0), 0);
    smalti_renderer_destroy(renderer);
}

static const struct {
    smalti_pixel_layout layout;
    uint8_t bytes[4];
} oranges[] = {
    {{0}, {255, 153, 51, 102}},
    {{.order = SMALTI_ORDER_BGRA}, {51, 153, 255, 102}},
    {{.alpha = SMALTI_ALPHA_PREMULTIPLIED}, {102, 61, 20, 102}},
    {{.order = SMALTI_ORDER_BGRA, SMALTI_ALPHA_PREMULTIPLIED}, {20, 61, 102, 102}},
};

TEST(each_layout_orders_its_bytes_and_leaves_the_padding_alone) {
    for (size_t index = 0; index < LENGTH(oranges); index++) {
        uint8_t actual[2][15];
        memset(actual, 0xee, sizeof actual);
        uint8_t expected[15] = {[12] = 0xee, 0xee, 0xee};
        memcpy(expected, oranges[index].bytes, 4);
        smalti_pixel_layout layout = oranges[index].layout;
        layout.stride = sizeof actual[0];
        assert_int_equal(smalti_render(cpu_renderer(), scene, NULL, actual, &layout, NULL),
                         SMALTI_OK);
        assert_memory_equal(actual[0], expected, sizeof expected);
        assert_memory_equal(actual[1], expected, sizeof expected);
    }
}

static uint32_t drawn_image_word(smalti_image *image, uint32_t x, uint32_t y) {
    smalti_canvas *canvas = smalti_canvas_create(2, 2);
    smalti_canvas_draw_image(canvas, &(smalti_image_paint){.image = image},
                             (smalti_rect){0, 0, 2, 2});
    Picture picture = render_canvas(canvas, NULL);
    uint32_t word = picture_word(picture, x, y);
    picture_free(picture);
    return word;
}

TEST(images_are_read_and_updated_in_each_layout) {
    for (size_t index = 0; index < LENGTH(oranges); index++) {
        uint8_t pixels[2][11] = {{0}};
        memcpy(pixels[1], oranges[index].bytes, 4);
        smalti_pixel_layout layout = oranges[index].layout;
        layout.stride = sizeof pixels[0];
        smalti_image *image = smalti_image_create(2, 2, pixels, &layout, NULL);
        assert_ptr_equal(smalti_image_retain(image), image);
        smalti_image_release(image);
        assert_int_equal(drawn_image_word(image, 1, 1), 0);
        assert_int_equal(
            smalti_image_update(image, (smalti_region){1, 0, 1, 2}, pixels, &layout, NULL),
            SMALTI_OK);
        assert_int_equal(drawn_image_word(image, 0, 1), 0x663d1466);
        assert_int_equal(drawn_image_word(image, 1, 1), 0x663d1466);
        assert_int_equal(drawn_image_word(image, 1, 0), 0);
        smalti_image_release(image);
    }
}

static smalti_status image_status(uint32_t width, uint32_t height, const void *pixels,
                                  const smalti_pixel_layout *layout) {
    smalti_error error = {0};
    smalti_image_release(smalti_image_create(width, height, pixels, layout, &error));
    return error.status;
}

TEST(bad_layouts_are_refused) {
    static const smalti_pixel_layout refused[] = {{.stride = 11},
                                                  {.order = (smalti_pixel_order)2},
                                                  {.alpha = (smalti_alpha_mode)2},
                                                  {.reserved[3] = 1}};
    static const uint8_t pixels[3 * 2 * 4];
    for (size_t index = 0; index < LENGTH(refused); index++) {
        assert_int_equal(render_status((smalti_render_options){0}, refused[index]),
                         SMALTI_ERROR_ARGUMENT);
        assert_int_equal(image_status(3, 2, pixels, &refused[index]), SMALTI_ERROR_ARGUMENT);
    }
}

TEST(impossible_images_and_updates_are_refused) {
    static const uint8_t pixels[2 * 2 * 4];
    assert_int_equal(image_status(0, 2, pixels, NULL), SMALTI_ERROR_ARGUMENT);
    assert_int_equal(image_status(2, 2, NULL, NULL), SMALTI_ERROR_ARGUMENT);
    assert_int_equal(image_status(SMALTI_MAX_IMAGE_SIDE + 1, 1, pixels, NULL), SMALTI_ERROR_LIMIT);
    assert_int_equal(image_status(SMALTI_MAX_IMAGE_SIDE, SMALTI_MAX_IMAGE_SIDE, pixels, NULL),
                     SMALTI_ERROR_LIMIT);
    smalti_image *image = smalti_image_create(2, 2, pixels, NULL, NULL);
    static const smalti_region outside[] = {{1, 0, 2, 1}, {0, UINT32_MAX, 1, 2}};
    for (size_t index = 0; index < LENGTH(outside); index++) {
        assert_int_equal(smalti_image_update(image, outside[index], pixels, NULL, NULL),
                         SMALTI_ERROR_ARGUMENT);
    }
    smalti_image_release(image);
}

TEST(zero_alpha_gives_four_zero_bytes) {
    static const float alphas[] = {0, 1e-30F, 0.001F};
    for (size_t index = 0; index < LENGTH(alphas); index++) {
        smalti_render_options options = {.background = {1, 0.5F, 1, alphas[index]}};
        assert_int_equal(rendered_word(options, (smalti_pixel_layout){0}, 1), 0);
    }
}

TEST(straight_colour_is_divided_before_it_is_rounded) {
    smalti_render_options options = {.background = smalti_rgba(0x2b6cb0, 0.004F)};
    assert_int_equal(rendered_word(options, (smalti_pixel_layout){0}, 1), 0x2b6cb001);
}

TEST(the_background_lies_beneath_the_scene) {
    smalti_render_options options = {.background = smalti_rgb(0x0000ff)};
    assert_int_equal(rendered_word(options, (smalti_pixel_layout){0}, 0), 0x663dadff);
    assert_int_equal(rendered_word(options, (smalti_pixel_layout){0}, 2), 0x0000ffff);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_default_size_is_the_scenes_rounded_up),
        cmocka_unit_test(the_far_corner_of_the_largest_picture_can_be_drawn),
        cmocka_unit_test(impossible_sizes_and_regions_are_refused),
        cmocka_unit_test(a_scene_with_no_area_or_too_much_has_no_default_picture),
        cmocka_unit_test(bad_render_options_are_refused),
        cmocka_unit_test(a_result_needs_a_place),
        cmocka_unit_test(bad_renderer_options_are_refused),
        cmocka_unit_test(a_default_renderer_draws_a_small_scene_on_the_cpu_even_without_pixels),
        cmocka_unit_test(each_layout_orders_its_bytes_and_leaves_the_padding_alone),
        cmocka_unit_test(images_are_read_and_updated_in_each_layout),
        cmocka_unit_test(bad_layouts_are_refused),
        cmocka_unit_test(impossible_images_and_updates_are_refused),
        cmocka_unit_test(zero_alpha_gives_four_zero_bytes),
        cmocka_unit_test(straight_colour_is_divided_before_it_is_rounded),
        cmocka_unit_test(the_background_lies_beneath_the_scene),
    };
    return cmocka_run_group_tests(tests, record_scene, release_scene);
}
