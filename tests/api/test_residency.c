// What a GPU renderer uploads, and what it keeps.
#include "support/picture.h"
#include "support/random.h"

enum {
    SIDE = 64,
    IMAGE_SIDE = 256,
    IMAGE_BYTES = IMAGE_SIDE * IMAGE_SIDE * 4,
    SPECK_COUNT = 1000
};

// An upload that was saved counts only if the picture is still right.
static uint64_t uploaded_bytes(smalti_renderer *gpu, const smalti_scene *scene,
                               const smalti_transform *view) {
    smalti_render_options options = {.view = view};
    Picture picture = render_picture(gpu, scene, &options, NULL);
    assert_pictures_close(render_picture(cpu_renderer(), scene, &options, NULL), picture, 0);
    return smalti_renderer_report(gpu)->uploaded_bytes;
}

static smalti_scene *record_specks(uint64_t seed) {
    Random random = {seed};
    smalti_canvas *canvas = smalti_canvas_create(SIDE, SIDE);
    for (int index = 0; index < SPECK_COUNT; index++) {
        smalti_point at = random_point(&random, 0, SIDE);
        smalti_canvas_fill_rect(canvas, (smalti_rect){at.x, at.y, 1 + at.y / SIDE, 1.5}, NULL);
    }
    return finish_scene(canvas);
}

static smalti_scene *record_image_twice(smalti_image *image) {
    smalti_canvas *canvas = smalti_canvas_create(SIDE, SIDE);
    smalti_image_paint paint = {.image = image};
    smalti_canvas_draw_image(canvas, &paint, (smalti_rect){0, 0, IMAGE_SIDE, IMAGE_SIDE});
    smalti_canvas_draw_image(canvas, &paint, (smalti_rect){40, 40, 20, 20});
    return finish_scene(canvas);
}

static void a_new_view_uploads_nothing_until_the_scene_is_evicted(void **state) {
    smalti_scene *scene = record_specks(1);
    assert_true(uploaded_bytes(*state, scene, NULL) >= smalti_scene_byte_count(scene));
    assert_int_equal(uploaded_bytes(*state, scene, &(smalti_transform){2, 0.5, 0, 2, -9, -30}), 0);
    smalti_renderer_evict(*state);
    assert_true(uploaded_bytes(*state, scene, NULL) >= smalti_scene_byte_count(scene));
    smalti_scene_release(scene);
}

static void an_inner_scene_is_uploaded_once(void **state) {
    smalti_scene *inner = record_specks(2);
    size_t size = smalti_scene_byte_count(inner);
    for (int frame = 0; frame < 3; frame++) {
        smalti_canvas *canvas = smalti_canvas_create(SIDE, SIDE);
        smalti_canvas_draw_scene(canvas, inner);
        smalti_canvas_translate(canvas, 30 + frame, 30);
        smalti_canvas_draw_scene(canvas, inner);
        smalti_scene *outer = finish_scene(canvas);
        assert_in_range(uploaded_bytes(*state, outer, NULL), frame ? 0 : size,
                        size / 10 + (frame ? 0 : size));
        smalti_scene_release(outer);
    }
    smalti_scene_release(inner);
}

// A new scene is often given the address of the one that was released before it.
static void a_released_scene_is_not_taken_for_a_new_one(void **state) {
    for (uint64_t seed = 3; seed < 7; seed++) {
        smalti_scene *scene = record_specks(seed);
        assert_true(uploaded_bytes(*state, scene, NULL) > 0);
        smalti_scene_release(scene);
    }
}

static void an_image_is_uploaded_once_and_an_update_only_in_part(void **state) {
    static uint8_t noise[IMAGE_BYTES];
    random_bytes(&(Random){5}, noise, sizeof noise);
    smalti_image *image = smalti_image_create(IMAGE_SIDE, IMAGE_SIDE, noise, NULL, NULL);
    smalti_scene *first = record_image_twice(image);
    smalti_scene *second = record_image_twice(image);
    // Mipmaps add a third.
    assert_in_range(uploaded_bytes(*state, first, NULL), IMAGE_BYTES, IMAGE_BYTES * 3 / 2);
    assert_in_range(uploaded_bytes(*state, second, NULL), 0, IMAGE_BYTES / 50);
    for (uint32_t updates = 1; updates <= 2; updates++) {
        for (uint32_t index = 0; index < updates; index++) {
            smalti_region part = {9 + 20 * index, 7 + 8 * index, 8, 8};
            assert_int_equal(smalti_image_update(image, part, noise + updates, NULL, NULL),
                             SMALTI_OK);
        }
        // Whole rows around the change may go up, in each mipmap.
        assert_in_range(uploaded_bytes(*state, first, NULL), 8 * 8 * 4, IMAGE_BYTES / 4);
    }
    assert_int_equal(uploaded_bytes(*state, second, NULL), 0);
    smalti_scene_release(first);
    smalti_scene_release(second);
    smalti_image_release(image);
}

int main(void) {
    require_device();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_view_uploads_nothing_until_the_scene_is_evicted),
        cmocka_unit_test(an_inner_scene_is_uploaded_once),
        cmocka_unit_test(a_released_scene_is_not_taken_for_a_new_one),
        cmocka_unit_test(an_image_is_uploaded_once_and_an_update_only_in_part),
    };
    return cmocka_run_group_tests(tests, open_gpu, close_gpu);
}
