// What frames allocate, on the host and on the device.
#include <smalti/filter.h>

#include "allocations.h"
#include "frames.h"

enum {
    WARM_FRAMES = 4,
    STEADY_FRAMES = 4,
    BLUR_COUNT = 40,
    UPLOADED_BYTES = 8 << 20
};

// What a program keeps from frame to frame.
typedef struct {
    smalti_canvas *canvas;
    smalti_scene *cached;
    smalti_image *image;
} Interface;

static Interface open_interface(void) {
    Picture picture = random_picture(0, 40, 40);
    Interface interface = {smalti_canvas_create(DRAWING_WIDTH, DRAWING_HEIGHT), discs_scene(9, 0),
                           smalti_image_create(40, 40, picture.pixels, NULL, NULL)};
    picture_free(picture);
    return interface;
}

static void close_interface(const Interface *interface) {
    smalti_canvas_destroy(interface->canvas);
    smalti_scene_release(interface->cached);
    smalti_image_release(interface->image);
}

static void draw_squares(smalti_canvas *canvas, uint32_t count, uint32_t phase) {
    for (uint32_t i = 0; i < count; i++) {
        smalti_canvas_fill_rect(canvas, (smalti_rect){i * 7 % 90 + phase % 8 * 0.1, i % 60, 5, 5},
                                &(smalti_paint){.color = smalti_rgba(i * 0x10305 + phase, 0.5F)});
    }
}

static smalti_scene *encode_frame(const Interface *interface, uint32_t squares, uint32_t blurs,
                                  uint32_t phase) {
    smalti_canvas *canvas = interface->canvas;
    smalti_canvas_draw_image(canvas, &(smalti_image_paint){.image = interface->image},
                             (smalti_rect){phase % 8, 0, 40, 40});
    smalti_canvas_draw_scene(canvas, interface->cached);
    draw_squares(canvas, squares, phase);
    for (uint32_t i = 0; i < blurs; i++) {
        smalti_canvas_begin_blur(canvas, 0.5);
        smalti_canvas_fill_rect(canvas, (smalti_rect){2 * i, i, 4, 4}, NULL);
        smalti_canvas_end_layer(canvas);
    }
    smalti_scene *scene = smalti_canvas_finish(canvas, NULL);
    assert_non_null(scene);
    return scene;
}

static long all_allocations(void) {
    return allocation_count + spy.creations;
}

// Gives the allocations from the first canvas call on, less those of the test's own images.
static long draw_frame_both_ways(smalti_renderer *renderer, const Interface *interface,
                                 uint32_t phase) {
    Picture before = random_picture(0, DRAWING_WIDTH, DRAWING_HEIGHT);
    Job job = job_begin(before, RGBA);
    long count = -all_allocations();
    smalti_scene *scene = encode_frame(interface, 50, BLUR_COUNT, phase);
    smalti_render_options options = {.timing = SMALTI_TIMING_STAGES};
    job_record(&job, prepare_frame(renderer, scene, &options, NULL), job_target(&job));
    assert_int_equal(smalti_render(renderer, scene, &options, before.pixels, NULL, NULL),
                     SMALTI_OK);
    smalti_scene_release(scene);
    count += all_allocations();
    job_submit(&job);
    assert_pictures_close(before, job_end(&job), 0);
    return count;
}

void steady_frames_allocate_nothing(void **state) {
    Interface interface = open_interface();
    assert_true(draw_frame_both_ways(*state, &interface, 0) > 0);
    for (uint32_t phase = 1; phase < WARM_FRAMES + STEADY_FRAMES; phase++) {
        long count = draw_frame_both_ways(*state, &interface, phase);
        assert_int_equal(phase < WARM_FRAMES ? 0 : count, 0);
    }
    close_interface(&interface);
}

// Each scene outlives the next one's frame, and together they would fill the buffer many times.
void scenes_that_come_and_go_leave_the_resident_ones_alone(void **state) {
    smalti_renderer *renderer = *state;
    Interface interface = open_interface();
    smalti_scene *previous = NULL;
    uint64_t uploaded = 0;
    for (uint32_t phase = 0; uploaded < UPLOADED_BYTES; phase++) {
        smalti_scene *scene = encode_frame(&interface, 200 + phase * 397 % 1000, 0, phase);
        smalti_frame *frame = prepare_frame(renderer, scene, NULL, NULL);
        const smalti_render_report *report = smalti_renderer_report(renderer);
        assert_true(phase == 0 || report->uploaded_bytes == smalti_scene_byte_count(scene));
        uploaded += report->uploaded_bytes;
        if (uploaded < UPLOADED_BYTES) {
            smalti_frame_release(frame);
        } else {
            expect_frame(frame, scene);
        }
        smalti_scene_release(previous);
        previous = scene;
    }
    smalti_scene_release(previous);
    close_interface(&interface);
}

// Frames that are kept make the renderer start each attempt with nothing. A failure to load the
// scene is made good by a second try.
void each_failed_allocation_is_an_error_that_loses_nothing(void **state) {
    smalti_scene *scene = discs_scene(5, 0);
    smalti_renderer *renderer = renew(state, AMPLE_BUDGET, true);
    smalti_frame *kept[64];
    uint32_t count = 0;
    uint32_t errors = 0;
    for (bool has_failed = true; has_failed; count++) {
        smalti_error error = {0};
        assert_true(count < LENGTH(kept));
        failing_allocation = allocation_count + count + 1;
        kept[count] = smalti_frame_prepare(renderer, scene, NULL, NULL, &error);
        has_failed = allocation_count >= failing_allocation;
        failing_allocation = 0;
        if (!kept[count]) {
            errors++;
            assert_int_equal(error.status, SMALTI_ERROR_MEMORY);
            kept[count] = prepare_frame(renderer, scene, NULL, NULL);
        }
    }
    assert_true(errors >= 2 && count > 4);
    for (uint32_t i = 0; i < count; i++) {
        expect_frame(kept[i], scene);
    }
    smalti_scene_release(scene);
}
