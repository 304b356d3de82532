// The automatic backend, with a clock that the test sets and a CPU backend that plays the GPU.
#include <smalti/smalti.h>
#include <time.h>
#include <zlib.h>

#include "base/error.h"
#include "scene/backend.h"
#include "support/testing.h"

static struct {
    int openings, frames_left;
    long tick_ms, now_ms;
    smalti_status (*draw)(Backend *, const Plan *, smalti_render_report *, smalti_error *);
} world;

static smalti_status draw_as_gpu(Backend *backend, const Plan *plan, smalti_render_report *report,
                                 smalti_error *error) {
    assert_null(plan->frame.target.sink);
    if (world.frames_left-- <= 0) {
        return FAIL(error, SMALTI_ERROR_DEVICE, "it has stopped");
    }
    smalti_status status = world.draw(backend, plan, report, error);
    report->backend = SMALTI_BACKEND_GPU;
    return status;
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names.
__typeof__(gpu_backend_create) __wrap_gpu_backend_create;
__typeof__(clock_gettime) __wrap_clock_gettime;

smalti_status __wrap_gpu_backend_create(const smalti_renderer_options *options, Backend **backend,
                                        smalti_error *error) {
    world.openings++;
    assert_int_equal(cpu_backend_create(options, backend, error), SMALTI_OK);
    world.draw = (*backend)->draw;
    (*backend)->draw = draw_as_gpu;
    return SMALTI_OK;
}

int __wrap_clock_gettime(clockid_t clock, struct timespec *now) {
    (void)clock;
    world.now_ms += world.tick_ms;
    *now = (struct timespec){world.now_ms / 1000, world.now_ms % 1000 * 1000000};
    return 0;
}
// NOLINTEND(bugprone-reserved-identifier)

static smalti_renderer *begin(long tick_ms, int gpu_frames, smalti_renderer_options options) {
    world.openings = 0;
    world.tick_ms = tick_ms;
    world.frames_left = gpu_frames;
    options.threads = 1;
    return smalti_renderer_create(&options, NULL);
}

// A disc, and that many segments more where they are not seen.
static smalti_scene *make_scene(double width, double height, int thousands_of_segments) {
    smalti_canvas *canvas = smalti_canvas_create(width, height);
    smalti_paint paint = {.color = smalti_rgb(0x2b6cb0)};
    smalti_path *disc = smalti_path_create();
    smalti_path_circle(disc, (smalti_point){width / 2, height / 2}, height / 2);
    smalti_canvas_fill(canvas, disc, &paint);
    smalti_path *unseen = smalti_path_create();
    for (int i = 0; i < 250; i++) {
        smalti_path_circle(unseen, (smalti_point){-20, -20 - i}, 5);
    }
    for (int i = 0; i < thousands_of_segments; i++) {
        smalti_canvas_fill(canvas, unseen, &paint);
    }
    smalti_scene *scene = smalti_canvas_finish(canvas, NULL);
    smalti_path_destroy(unseen);
    smalti_path_destroy(disc);
    smalti_canvas_destroy(canvas);
    return scene;
}

static smalti_backend draw(smalti_renderer *renderer, const smalti_scene *scene) {
    assert_int_equal(smalti_render_and_discard(renderer, scene, NULL, NULL), SMALTI_OK);
    return smalti_renderer_report(renderer)->backend;
}

static bool add_to_checksum(void *sum, const void *bytes, size_t size) {
    *(uLong *)sum = crc32(*(uLong *)sum, bytes, (uInt)size);
    return true;
}

static uLong checksum_of_png(smalti_renderer *renderer, const smalti_scene *scene) {
    uLong sum = 0;
    assert_int_equal(smalti_scene_stream_png(scene, add_to_checksum, &sum,
                                             &(smalti_png_options){.renderer = renderer}, NULL),
                     SMALTI_OK);
    return sum;
}

TEST(many_icons_open_no_gpu_however_slowly_they_are_written) {
    smalti_renderer *renderer = begin(100, 100, (smalti_renderer_options){0});
    smalti_scene *scene = make_scene(64, 64, 0);
    for (int i = 0; i < 50; i++) {
        checksum_of_png(renderer, scene);
    }
    assert_int_equal(world.openings, 0);
    smalti_scene_release(scene);
    smalti_renderer_destroy(renderer);
}

TEST(slow_frames_move_to_the_gpu_after_a_second) {
    smalti_renderer *renderer = begin(10, 100, (smalti_renderer_options){0});
    smalti_scene *scene = make_scene(64, 64, 0);
    long start_ms = world.now_ms;
    for (int i = 0; i < 200 && draw(renderer, scene) == SMALTI_BACKEND_CPU; i++) {
    }
    assert_in_range(world.now_ms - start_ms, 1000, 1500);
    assert_int_equal(draw(renderer, scene), SMALTI_BACKEND_GPU);
    assert_int_equal(world.openings, 1);
    smalti_scene_release(scene);
    smalti_renderer_destroy(renderer);
}

TEST(a_large_first_frame_opens_the_gpu_and_a_cache_lowers_the_bar) {
    const struct {
        int thousands_of_segments;
        size_t cache_size;
        smalti_backend expected;
    } cases[] = {{2000, 0, SMALTI_BACKEND_CPU},
                 {2000, 1, SMALTI_BACKEND_GPU},
                 {6000, 0, SMALTI_BACKEND_GPU}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        smalti_renderer *renderer =
            begin(0, 1,
                  (smalti_renderer_options){.pipeline_cache = "",
                                            .pipeline_cache_size = cases[i].cache_size});
        smalti_scene *scene = make_scene(64, 64, cases[i].thousands_of_segments);
        assert_int_equal(draw(renderer, scene), cases[i].expected);
        smalti_scene_release(scene);
        smalti_renderer_destroy(renderer);
    }
}

TEST(the_cpu_finishes_a_png_whose_gpu_fails_after_the_first_strip) {
    smalti_scene *scene = make_scene(16384, 1100, 6000);
    smalti_renderer *cpu = begin(0, 0, (smalti_renderer_options){.backend = SMALTI_BACKEND_CPU});
    smalti_renderer *automatic = begin(0, 1, (smalti_renderer_options){0});
    assert_int_equal(checksum_of_png(automatic, scene), checksum_of_png(cpu, scene));
    assert_int_equal(world.frames_left, -1);
    assert_string_equal(smalti_renderer_report(automatic)->warning,
                        "the GPU failed to draw, so the CPU draws: it has stopped");
    smalti_renderer_destroy(automatic);
    smalti_renderer_destroy(cpu);
    smalti_scene_release(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(many_icons_open_no_gpu_however_slowly_they_are_written),
        cmocka_unit_test(slow_frames_move_to_the_gpu_after_a_second),
        cmocka_unit_test(a_large_first_frame_opens_the_gpu_and_a_cache_lowers_the_bar),
        cmocka_unit_test(the_cpu_finishes_a_png_whose_gpu_fails_after_the_first_strip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
