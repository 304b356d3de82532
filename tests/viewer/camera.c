#include "cli/viewer/camera.h"

#include "support/random.h"

static Camera fitted(double width, double height) {
    Camera camera = {{width, height}, {432, 332}, .actual_zoom = 1, .is_fitted = true};
    camera_settle(&camera);
    return camera;
}

static smalti_point middle_of(const Camera *camera) {
    return (smalti_point){camera->pane_size.x / 2, camera->pane_size.y / 2};
}

TEST(zooming_keeps_the_point_under_the_anchor) {
    Random random = {8};
    for (int trial = 0; trial < 100; trial++) {
        Camera camera = fitted(200, 150);
        smalti_point anchor = random_point(&random, 40, 290);
        smalti_point point = camera_picture_point(&camera, anchor);
        for (int i = 0; i < 20; i++) {
            camera_zoom(&camera, random_between(&random, 0.5, 8), anchor);
            smalti_point shown = smalti_transform_point(camera_view(&camera), point);
            assert_near(shown.x, anchor.x, 0.5 + 1e-6);
            assert_near(shown.y, anchor.y, 0.5 + 1e-6);
        }
    }
}

TEST(no_movement_loses_the_picture_or_passes_the_largest_size) {
    Random random = {9};
    for (int trial = 0; trial < 200; trial++) {
        smalti_point powers = random_point(&random, 0, 20);
        Camera camera = fitted(round(exp2(powers.x)), round(exp2(powers.y)));
        for (int i = 0; i < 30; i++) {
            smalti_point place = random_point(&random, -5000, 5000);
            if (random_one_in(&random, 2)) {
                camera_pan(&camera, place.x, place.y);
            } else {
                camera_zoom(&camera, exp2(random_between(&random, -40, 40)), place);
            }
            smalti_rect seen = camera_covered_rect(&camera);
            assert_true(seen.width >= 1 && seen.height >= 1);
            assert_true(seen.x + seen.width <= 432 && seen.y + seen.height <= 332);
            assert_true(camera.zoom * fmax(camera.picture_size.x, camera.picture_size.y) <=
                        SMALTI_MAX_PICTURE_SIDE + 1e-6);
        }
    }
}

TEST(steps_land_on_powers_of_two_of_the_actual_size) {
    Camera camera = fitted(100, 100);
    camera.actual_zoom = 1.25;
    assert_near(camera_percent(&camera), 240, 1e-9);
    static const struct {
        int direction;
        double percent;
    } steps[] = {{-1, 200}, {-1, 100}, {-1, 50}, {1, 100}, {1, 200}, {1, 400}};
    for (size_t i = 0; i < LENGTH(steps); i++) {
        camera_step(&camera, steps[i].direction, middle_of(&camera));
        assert_near(camera_percent(&camera), steps[i].percent, 0);
    }
}

TEST(pixels_are_enlarged_by_whole_numbers_and_shrunk_by_any) {
    Camera camera = fitted(110, 10);
    camera.is_pixelated = true;
    camera_settle(&camera);
    assert_near(camera.zoom, 3, 0);
    camera.picture_size.x = 1000;
    camera_settle(&camera);
    assert_near(camera.zoom, 0.4, 1e-12);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(zooming_keeps_the_point_under_the_anchor),
        cmocka_unit_test(no_movement_loses_the_picture_or_passes_the_largest_size),
        cmocka_unit_test(steps_land_on_powers_of_two_of_the_actual_size),
        cmocka_unit_test(pixels_are_enlarged_by_whole_numbers_and_shrunk_by_any),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
