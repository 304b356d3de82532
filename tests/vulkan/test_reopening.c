// A program may make and destroy renderers for as long as it runs.
// The argument is a count of renderers. A real GPU should have 60.
#include <link.h>
#include <smalti/device.h>
#include <stdlib.h>

#include "support/picture.h"

static unsigned long renderer_count = 2;

static int read_load_count(struct dl_phdr_info *library, size_t size, void *count) {
    (void)size;
    *(unsigned long long *)count = library->dlpi_adds;
    return 1;
}

static unsigned long long loads_after_listing_devices(void) {
    uint32_t device_count = 0;
    assert_int_equal(smalti_device_list(NULL, 0, &device_count, NULL), SMALTI_OK);
    unsigned long long count = 0;
    dl_iterate_phdr(read_load_count, &count);
    return count;
}

TEST(the_driver_is_loaded_only_once) {
    unsigned long long first = loads_after_listing_devices();
    assert_int_equal(loads_after_listing_devices(), first);
}

TEST(each_new_renderer_gives_the_bytes_of_the_cpu) {
    smalti_canvas *canvas = smalti_canvas_create(90, 70);
    smalti_path *disc = smalti_path_create();
    smalti_path_circle(disc, (smalti_point){44, 33}, 31);
    smalti_canvas_fill(canvas, disc, &(smalti_paint){.color = smalti_rgb(0x2b6cb0)});
    smalti_path_destroy(disc);
    smalti_scene *scene = finish_scene(canvas);
    Picture expected = render_picture(cpu_renderer(), scene, NULL, NULL);
    for (unsigned long i = 0; i < renderer_count; i++) {
        smalti_renderer *gpu =
            open_renderer((smalti_renderer_options){.backend = SMALTI_BACKEND_GPU});
        Picture actual = render_picture(gpu, scene, NULL, NULL);
        assert_true(pictures_equal(expected, actual, "a new renderer"));
        picture_free(actual);
        smalti_renderer_destroy(gpu);
    }
    picture_free(expected);
    smalti_scene_release(scene);
}

int main(int argc, char **argv) {
    require_device();
    renderer_count = argc > 1 ? strtoul(argv[1], NULL, 10) : renderer_count;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_driver_is_loaded_only_once),
        cmocka_unit_test(each_new_renderer_gives_the_bytes_of_the_cpu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
