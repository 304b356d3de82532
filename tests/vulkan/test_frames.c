// Frames in flight, their targets and their textures.
#include <smalti/filter.h>
#include <smalti/png.h>
#include <smalti/tile_cost.h>
#include <string.h>

#include "equality/comparison.h"
#include "frames.h"

enum {
    DEFAULT_SEED_COUNT = 4,
    IN_FLIGHT = 3
};

void expect_frame(smalti_frame *frame, const smalti_scene *scene) {
    Picture before = random_picture(1, DRAWING_WIDTH, DRAWING_HEIGHT);
    assert_pictures_close(render_picture(cpu_renderer(), scene, NULL, NULL),
                          run_frame(frame, before, RGBA), 0);
    picture_free(before);
}

// The scene is released before its frame runs.
static Job record_scene(smalti_renderer *renderer, smalti_scene *scene, Picture *expected) {
    Picture before = random_picture(2, DRAWING_WIDTH, DRAWING_HEIGHT);
    Job job = job_begin(before, RGBA);
    smalti_frame *frame = prepare_frame(renderer, scene, NULL, NULL);
    *expected = render_picture(cpu_renderer(), scene, NULL, NULL);
    smalti_scene_release(scene);
    job_record(&job, frame, job_target(&job));
    picture_free(before);
    return job;
}

static void fly_growing_scenes(smalti_renderer *renderer) {
    static const uint32_t counts[] = {6, 6, 6, 6, 600, 6, 600, 600, 6};
    Job jobs[IN_FLIGHT];
    Picture expected[IN_FLIGHT];
    for (uint32_t i = 0; i < LENGTH(counts) + IN_FLIGHT; i++) {
        uint32_t slot = i % IN_FLIGHT;
        if (i >= IN_FLIGHT) {
            assert_pictures_close(expected[slot], job_end(&jobs[slot]), 0);
        }
        if (i < LENGTH(counts)) {
            jobs[slot] = record_scene(renderer, discs_scene(counts[i], i), &expected[slot]);
            job_submit(&jobs[slot]);
        }
    }
}

void three_frames_in_flight_survive_a_hundredfold_growth(void **state) {
    uint32_t submits = spy.submits;
    fly_growing_scenes(*state);
    assert_int_equal(spy.submits, submits);
    // The large scenes' bounds are past this, and their counts too.
    fly_growing_scenes(renew(state, 256 << 10, true));
    assert_true(spy.submits >= submits + 3 * 2);
}

static smalti_image *random_image(uint64_t seed, uint32_t width, uint32_t height,
                                  const smalti_pixel_layout *layout) {
    Picture picture = random_picture(seed, width, height);
    smalti_image *image = smalti_image_create(width, height, picture.pixels, layout, NULL);
    picture_free(picture);
    return image;
}

static smalti_scene *image_scene(smalti_image *image) {
    smalti_canvas *canvas = smalti_canvas_create(DRAWING_WIDTH, DRAWING_HEIGHT);
    smalti_canvas_draw_image(canvas, &(smalti_image_paint){.image = image},
                             (smalti_rect){0, 0, 90, 60});
    return finish_scene(canvas);
}

// Frames are submitted last to first, and each round starts with one that never is.
static void fly_changing_image(smalti_renderer *renderer) {
    smalti_image *image = random_image(3, 60, 50, NULL);
    Job jobs[IN_FLIGHT];
    Picture expected[IN_FLIGHT];
    for (uint32_t round = 0; round < 2; round++) {
        for (uint32_t i = 0; i < IN_FLIGHT; i++) {
            Picture patch = random_picture(10 * round + i, 9, 7);
            smalti_region region = {i * 20, round * 30, patch.width, patch.height};
            assert_int_equal(smalti_image_update(image, region, patch.pixels, NULL, NULL),
                             SMALTI_OK);
            picture_free(patch);
            smalti_scene *scene = image_scene(image);
            if (i == 0) {
                smalti_frame_release(prepare_frame(renderer, scene, NULL, NULL));
            }
            jobs[i] = record_scene(renderer, scene, &expected[i]);
        }
        if (round == 1) {
            smalti_renderer_evict(renderer);
        }
        for (uint32_t i = IN_FLIGHT; i > 0; i--) {
            job_submit(&jobs[i - 1]);
        }
        for (uint32_t i = 0; i < IN_FLIGHT; i++) {
            assert_pictures_close(expected[i], job_end(&jobs[i]), 0);
        }
    }
    smalti_image_release(image);
}

void frames_keep_their_images_and_may_run_in_any_order_or_never(void **state) {
    fly_changing_image(*state);
    fly_changing_image(renew(state, AMPLE_BUDGET, true));
}

void a_frame_changes_only_its_place_in_the_target(void **state) {
    smalti_scene *scene = discs_scene(30, 0);
    smalti_render_options options = {.region = {21, 13, 50, 40}, .load = true};
    Picture expected = random_picture(4, 90, 80);
    Job job = job_begin(expected, RGBA);
    smalti_frame_target target = job_target(&job);
    target.x = 7;
    target.y = 40;
    job_record(&job, prepare_frame(*state, scene, &options, NULL), target);
    job_submit(&job);
    assert_int_equal(smalti_render(cpu_renderer(), scene, &options,
                                   expected.pixels + (size_t)4 * (40 * 90 + 7),
                                   &(smalti_pixel_layout){.stride = (size_t)4 * 90}, NULL),
                     SMALTI_OK);
    assert_pictures_close(expected, job_end(&job), 0);
    smalti_scene_release(scene);
}

// Enlarged, shrunk as far as the last mipmap, and inside a filter.
static smalti_scene *two_image_scene(smalti_image *first, smalti_image *second) {
    smalti_canvas *canvas = smalti_canvas_create(DRAWING_WIDTH, DRAWING_HEIGHT);
    smalti_image_paint paint = {.image = first};
    smalti_canvas_draw_image(canvas, &paint, (smalti_rect){0, 0, 70.5, 50});
    for (int shift = 1; shift <= 6; shift++) {
        smalti_canvas_draw_image(canvas, &paint,
                                 (smalti_rect){14 * shift, 52, 50 >> shift, 1 + (30 >> shift)});
    }
    smalti_canvas_begin_blur(canvas, 0.5);
    smalti_canvas_draw_image(canvas, &(smalti_image_paint){.image = second},
                             (smalti_rect){72, 2, 25, 40});
    smalti_canvas_end_layer(canvas);
    smalti_image_release(first);
    smalti_image_release(second);
    return finish_scene(canvas);
}

void textures_paint_as_images_do(void **state) {
    enum {
        LAST = SMALTI_TEXTURE_SLOTS - 1
    };
    smalti_scene *scene = two_image_scene(smalti_image_create_texture(0, 53, 37, NULL),
                                          smalti_image_create_texture(LAST, 8, 8, NULL));
    for (uint64_t seed = 0; seed < 4; seed += 2) {
        Picture pictures[] = {random_picture(seed, 53, 37), random_picture(seed + 1, 8, 8)};
        Job jobs[] = {job_begin(pictures[0], RGBA),
                      job_begin(pictures[1], VK_FORMAT_B8G8R8A8_UNORM)};
        smalti_texture textures[SMALTI_TEXTURE_SLOTS] = {
            [0] = {.view = jobs[0].view},
            [LAST] = {.view = jobs[1].view,
                      .layout = VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL,
                      .alpha = SMALTI_ALPHA_PREMULTIPLIED}};
        smalti_frame_options options = {.textures = textures, .texture_count = LENGTH(textures)};
        // The textures are filled only after the frame has been prepared.
        smalti_frame *frame = prepare_frame(*state, scene, NULL, &options);
        job_submit(&jobs[0]);
        job_submit(&jobs[1]);
        smalti_pixel_layout layout = {.order = SMALTI_ORDER_BGRA,
                                      .alpha = SMALTI_ALPHA_PREMULTIPLIED};
        smalti_scene *twin = two_image_scene(random_image(seed, 53, 37, NULL),
                                             random_image(seed + 1, 8, 8, &layout));
        expect_frame(frame, twin);
        smalti_scene_release(twin);
        for (size_t i = 0; i < LENGTH(jobs); i++) {
            picture_free(job_end(&jobs[i]));
            picture_free(pictures[i]);
        }
    }
    smalti_error error;
    assert_null(smalti_frame_prepare(*state, scene, NULL, NULL, &error));
    assert_non_null(strstr(error.message, "leaves empty"));
    assert_int_equal(smalti_render_and_discard(cpu_renderer(), scene, NULL, &error),
                     SMALTI_ERROR_ARGUMENT);
    assert_non_null(strstr(error.message, "texture"));
    smalti_scene_release(scene);
}

static bool add_to_hash(void *hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        *(uint64_t *)hash = *(uint64_t *)hash * 1000003 + ((const uint8_t *)bytes)[i];
    }
    return true;
}

void a_borrowed_device_writes_a_png(void **state) {
    smalti_scene *scene = discs_scene(5, 0);
    smalti_renderer *renderers[] = {*state, cpu_renderer()};
    uint64_t hashes[] = {0, 0};
    for (size_t i = 0; i < LENGTH(renderers); i++) {
        smalti_png_options options = {.renderer = renderers[i]};
        assert_int_equal(smalti_scene_stream_png(scene, add_to_hash, &hashes[i], &options, NULL),
                         SMALTI_OK);
    }
    assert_int_equal(hashes[0], hashes[1]);
    smalti_scene_release(scene);
}

// The first tile has two triangles, and the third has one that a rectangle hides.
void tile_costs_count_the_draws_and_edges_that_show(void **state) {
    smalti_canvas *canvas = smalti_canvas_create(64, 16);
    smalti_path *triangle = smalti_path_create();
    for (int i = 0; i < 3; i++) {
        double x = i < 2 ? 2 + i : 36;
        smalti_path_clear(triangle);
        smalti_path_move_to(triangle, x, 2);
        smalti_path_line_to(triangle, x + 8, 5);
        smalti_path_line_to(triangle, x + 3, 12);
        smalti_canvas_fill(canvas, triangle, NULL);
    }
    smalti_path_destroy(triangle);
    smalti_canvas_fill_rect(canvas, (smalti_rect){24, -8, 80, 40}, NULL);
    smalti_scene *scene = finish_scene(canvas);
    smalti_tile_cost costs[4];
    assert_int_equal(smalti_renderer_tile_costs(*state, scene, NULL, costs, 4, NULL), SMALTI_OK);
    assert_memory_equal(&costs[0], (&(smalti_tile_cost){.draws = 2, .edges = 6}), sizeof *costs);
    assert_true(costs[1].draws == 1 && costs[1].edges > 0);
    assert_memory_equal(&costs[2], (&(smalti_tile_cost){.draws = 1}), sizeof *costs);
    assert_int_equal(smalti_renderer_tile_costs(*state, scene, NULL, costs, 3, NULL),
                     SMALTI_ERROR_ARGUMENT);
    assert_int_equal(smalti_renderer_tile_costs(cpu_renderer(), scene, NULL, costs, 4, NULL),
                     SMALTI_ERROR_ARGUMENT);
    smalti_scene_release(scene);
}

void the_queue_was_locked_for_each_submit_and_for_no_wait(void **state) {
    (void)state;
    assert_true(spy.submits > 0 && spy.waits > 0);
    assert_int_equal(spy.unlocked_submits, 0);
    assert_int_equal(spy.locked_waits, 0);
}

#define LIST_TEST(name) cmocka_unit_test_setup(name, renew_with_defaults),

int main(int argc, char **argv) {
    read_seed_range(argc, argv, DEFAULT_SEED_COUNT);
    require_device();
    const struct CMUnitTest tests[] = {FRAME_TESTS(LIST_TEST)};
    return cmocka_run_group_tests(tests, open_engine, close_engine);
}
