// All that threads may share gives each of them the answer that one alone gets. The `threads`
// preset runs this under ThreadSanitizer. cmocka's assertions belong to the main thread.
#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "api/sample.h"
#include "base/workers.h"
#include "image/scratch.h"
#include "tour.h"

enum {
    THREADS = 4,
    MANY_WORKERS = 16
};

// HarfBuzz is not built with the sanitizer, which so cannot see the atomics that guard its tables.
SMALTI_API const char *sanitizer_suppressions(void) __asm__("__tsan_default_suppressions");
const char *sanitizer_suppressions(void) {
    return "called_from_lib:libharfbuzz.so.0";
}

// Gives a digest, or 0 on failure.
typedef uint64_t Work(void *shared, int index);

typedef struct {
    pthread_t thread;
    Work *work;
    void *shared;
    int index;
    uint64_t digest;
} Hand;

static void *run_hand(void *context) {
    Hand *hand = context;
    hand->digest = hand->work(hand->shared, hand->index);
    return NULL;
}

// The threads go first, so that they find every cache empty.
static void assert_threads_agree(Work *work, void *shared) {
    Hand hands[THREADS];
    for (int i = 0; i < THREADS; i++) {
        hands[i] = (Hand){.work = work, .shared = shared, .index = i + 1};
        assert_int_equal(pthread_create(&hands[i].thread, NULL, run_hand, &hands[i]), 0);
    }
    for (int i = 0; i < THREADS; i++) {
        assert_int_equal(pthread_join(hands[i].thread, NULL), 0);
    }
    uint64_t expected = work(shared, 0);
    assert_int_not_equal(expected, 0);
    for (int i = 0; i < THREADS; i++) {
        assert_int_equal(hands[i].digest, expected);
    }
}

static uint64_t digest_png(const smalti_scene *scene, uint32_t threads,
                           smalti_png_options options) {
    uint64_t digest = 0;
    options.renderer = smalti_renderer_create(
        &(smalti_renderer_options){.backend = SMALTI_BACKEND_CPU, .threads = threads}, NULL);
    bool is_whole = options.renderer && smalti_scene_stream_png(scene, add_to_digest, &digest,
                                                                &options, NULL) == SMALTI_OK;
    smalti_renderer_destroy(options.renderer);
    return is_whole ? digest : 0;
}

// Destroys the canvas.
static uint64_t digest_canvas(smalti_canvas *canvas, uint32_t threads) {
    smalti_scene *scene = smalti_canvas_finish(canvas, NULL);
    smalti_canvas_destroy(canvas);
    uint64_t digest = digest_png(scene, threads, (smalti_png_options){0});
    smalti_scene_release(scene);
    return digest;
}

static uint64_t visit_one_stop(void *stop, int index) {
    Outcome outcome = visit_stop(stop, (char[]){(char)('a' + index), '\0'});
    return outcome.error.status == SMALTI_OK ? outcome.digest : 0;
}

TEST(objects_that_are_not_shared_share_nothing) {
    for (size_t i = 0; i < stop_count; i++) {
        Stop stop = stops[i];
        assert_threads_agree(visit_one_stop, &stop);
    }
}

// Drawing the scene into another also takes and drops references to it.
static uint64_t draw_shared_scene(void *scene, int index) {
    uint32_t threads = 1 + 2 * (uint32_t)index;
    uint64_t digest = digest_png(scene, threads, (smalti_png_options){0});
    smalti_canvas *canvas = smalti_canvas_create(40, 40);
    smalti_canvas_draw_scene(canvas, scene);
    bool is_saved = smalti_scene_stream_file(scene, add_to_digest, &digest, NULL) == SMALTI_OK;
    return digest_canvas(canvas, threads) ^ (is_saved ? digest : (uint64_t)index);
}

TEST(several_renderers_draw_one_scene_with_its_images_and_inner_scenes) {
    smalti_canvas *canvas = smalti_canvas_create(CROWD_SIDE, CROWD_SIDE);
    smalti_scene *inner = record_sample(NULL);
    draw_crowd(canvas, 500);
    smalti_canvas_draw_scene(canvas, inner);
    smalti_scene_release(inner);
    smalti_scene *scene = finish_scene(canvas);
    assert_threads_agree(draw_shared_scene, scene);
    smalti_scene_release(scene);
}

// A small image is made from the large one's mipmaps.
static uint64_t draw_shared_objects(void *shared, int index) {
    (void)index;
    const Visit *visit = shared;
    smalti_canvas *canvas = smalti_canvas_create(64, 40);
    smalti_canvas_draw_image(canvas, &(smalti_image_paint){.image = visit->image},
                             (smalti_rect){30, 20, 0.7, 0.7});
    smalti_transform frame = smalti_transform_identity();
    smalti_ruler_frame(visit->ruler, 9, &frame);
    smalti_canvas_fill_outlines(canvas, &(smalti_placed_outline){visit->outline, 3, 4}, 1, &frame,
                                NULL);
    smalti_canvas_stroke(canvas, visit->path, 2, NULL, NULL);
    return digest_canvas(canvas, 1);
}

TEST(threads_record_with_one_image_outline_ruler_and_path) {
    static const uint32_t pixels[] = {0xff102030, 0x80405060, 0x40708090, 0xffa0b0c0};
    Visit visit = {.path = smalti_path_create(),
                   .image = smalti_image_create(2, 2, pixels, NULL, NULL)};
    smalti_path_circle(visit.path, (smalti_point){9, 9}, 7);
    visit.outline = smalti_outline_create(visit.path, NULL);
    visit.ruler = smalti_ruler_create(visit.path, NULL, NULL);
    assert_threads_agree(draw_shared_objects, &visit);
    end_visit(&visit);
}

#ifdef SMALTI_HAS_TEXT
// There are more sizes than a font keeps fitted outlines for. Each thread adds to a set of its own.
static uint64_t draw_shared_text(void *shared, int index) {
    (void)index;
    const Visit *visit = shared;
    smalti_font_set *own =
        smalti_font_set_create(&(smalti_font_set_options){.parent = visit->fonts}, NULL);
    smalti_font_set_add_path(own, TEST_FONT("boxes.woff"), NULL);
    smalti_font_set_add_path(visit->fonts, TEST_FONT("scripts/arabic.ttf"), NULL);
    smalti_canvas *canvas = smalti_canvas_create(96, 64);
    for (int size = 6; size < 26; size++) {
        smalti_text_style style = {.font = {.family = "Inter", .weight = 300 + 200 * (size % 3)},
                                   .size = size,
                                   .fit = SMALTI_GLYPH_FIT_HINT};
        smalti_canvas_fill_text(canvas, size % 2 ? own : visit->fonts, "a\xd7\x9c\xd8\xb9", NULL,
                                3 * size, 2 * size, &style, NULL);
        smalti_canvas_fill_text(canvas, visit->fonts, "ABCD", NULL, size, 60, NULL, NULL);
    }
    smalti_canvas_fill_paragraph(canvas, visit->paragraph, 0, 0, NULL);
    smalti_font_set_destroy(own);
    return digest_canvas(canvas, 1);
}

TEST(threads_share_a_font_set_its_fonts_and_a_paragraph) {
    Visit visit = {.error = &(smalti_error){0}};
    assert_int_equal(open_visit_fonts(&visit), SMALTI_OK);
    visit.paragraph =
        smalti_paragraph_create(visit.fonts, &(smalti_span){.text = "AB cd"}, 1, NULL, NULL);
    assert_threads_agree(draw_shared_text, &visit);
    end_visit(&visit);
}
#endif

// The scene is the thread's to release.
static uint64_t draw_and_release(void *scene, int index) {
    (void)index;
    uint64_t digest = digest_png(scene, 1, (smalti_png_options){0});
    smalti_scene_release(scene);
    return digest;
}

TEST(a_canvas_reuses_scenes_that_other_threads_release_and_may_end_before_them) {
    enum {
        FRAMES = 8 * THREADS
    };
    smalti_canvas *canvas = smalti_canvas_create(CROWD_SIDE, CROWD_SIDE);
    Hand hands[FRAMES];
    for (int frame = 0; frame < FRAMES + THREADS; frame++) {
        if (frame >= THREADS) {
            assert_int_equal(pthread_join(hands[frame - THREADS].thread, NULL), 0);
        }
        if (frame < FRAMES) {
            draw_crowd(canvas, 1 + 9 * (frame % 3));
            Hand *hand = &hands[frame];
            *hand = (Hand){.work = draw_and_release, .shared = smalti_canvas_finish(canvas, NULL)};
            assert_int_equal(pthread_create(&hand->thread, NULL, run_hand, hand), 0);
        }
        if (frame == FRAMES - 1) {
            smalti_canvas_destroy(canvas);
        }
    }
    for (int frame = 1; frame < FRAMES; frame++) {
        assert_int_equal(hands[frame].digest == hands[0].digest, frame % 3 == 0);
    }
}

// The last rows decide whether there is alpha, against the guess, so every band is coded twice.
// Small compression gathers each of its bands from several workers.
TEST(many_workers_write_the_png_that_one_does) {
    for (int variant = 0; variant < 4; variant++) {
        bool is_opaque = variant % 2;
        smalti_png_options options = {.compression = (smalti_compression)(variant / 2)};
        smalti_canvas *canvas = smalti_canvas_create(1100, is_opaque ? 399.5 : 400);
        for (int i = 0; i < 20; i++) {
            smalti_canvas_fill_rect(canvas, (smalti_rect){i * 9.3, 0, 1100, 399 + is_opaque},
                                    &(smalti_paint){.color = smalti_rgb((uint32_t)i * 0x0b0703)});
        }
        smalti_scene *scene = finish_scene(canvas);
        uint64_t expected = digest_png(scene, 1, options);
        assert_int_not_equal(expected, 0);
        assert_int_equal(digest_png(scene, MANY_WORKERS, options), expected);
        smalti_scene_release(scene);
    }
}

static bool fill_the_disk(void *room, const void *bytes, size_t size) {
    (void)bytes;
    errno = ENOSPC;
    return (*(long *)room -= (long)size) >= 0;
}

TEST(a_failed_write_stops_the_workers_and_the_renderer_goes_on) {
    smalti_canvas *canvas = smalti_canvas_create(1100, CROWD_SIDE);
    draw_crowd(canvas, 300);
    smalti_scene *scene = finish_scene(canvas);
    smalti_png_options options = {.renderer = open_renderer((smalti_renderer_options){
                                      .backend = SMALTI_BACKEND_CPU, .threads = MANY_WORKERS})};
    assert_int_equal(smalti_scene_stream_png(scene, fill_the_disk, &(long){9000}, &options, NULL),
                     SMALTI_ERROR_IO);
    uint64_t digest = 0;
    assert_int_equal(smalti_scene_stream_png(scene, add_to_digest, &digest, &options, NULL),
                     SMALTI_OK);
    assert_int_equal(digest, digest_png(scene, 1, options));
    smalti_renderer_destroy(options.renderer);
    smalti_scene_release(scene);
}

typedef struct {
    smalti_scene *scene;
    smalti_cancel *cancel;
    atomic_int frames;
} Animation;

// Gives the status that ended it.
static uint64_t draw_until_cancelled(void *shared, int index) {
    (void)index;
    Animation *animation = shared;
    smalti_renderer *renderer = smalti_renderer_create(
        &(smalti_renderer_options){.backend = SMALTI_BACKEND_CPU, .threads = THREADS}, NULL);
    smalti_render_options options = {.cancel = animation->cancel};
    smalti_status status = SMALTI_OK;
    for (; status == SMALTI_OK; animation->frames++) {
        status = smalti_render_and_discard(renderer, animation->scene, &options, NULL);
    }
    smalti_renderer_destroy(renderer);
    return status;
}

TEST(another_thread_cancels_a_render) {
    smalti_canvas *canvas = smalti_canvas_create(CROWD_SIDE, CROWD_SIDE);
    draw_crowd(canvas, 300);
    Animation animation = {finish_scene(canvas), smalti_cancel_create(NULL), 0};
    Hand hand = {.work = draw_until_cancelled, .shared = &animation};
    assert_int_equal(pthread_create(&hand.thread, NULL, run_hand, &hand), 0);
    while (animation.frames == 0) {
        usleep(1000);
    }
    smalti_cancel_request(animation.cancel);
    assert_int_equal(pthread_join(hand.thread, NULL), 0);
    assert_int_equal(hand.digest, SMALTI_ERROR_CANCELLED);
    smalti_cancel_destroy(animation.cancel);
    smalti_scene_release(animation.scene);
}

#ifdef TOUR_HAS_SVG
static uint64_t load_large_document(void *text, int index) {
    smalti_svg *svg = smalti_svg_load(text, strlen(text),
                                      &(smalti_svg_options){.threads = 1 + (uint32_t)index}, NULL);
    smalti_canvas *canvas = smalti_canvas_create(svg ? 64 : 0, 64);
    if (svg) {
        smalti_svg_draw(svg, canvas, NULL);
    }
    smalti_svg_destroy(svg);
    return digest_canvas(canvas, 1);
}

// Spaces make the path data long enough for four threads, and cost little else.
TEST(path_data_that_threads_read_is_that_which_one_does) {
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    fputs("<svg>", stream);
    for (int i = 0; i < 60; i++) {
        fprintf(stream, "<path d='M%d 0%20000sl3.%d 60h1'/>", i, "", i);
    }
    fputs("</svg>", stream);
    assert_int_equal(fclose(stream), 0);
    assert_threads_agree(load_large_document, text);
    free(text);
}
#endif

typedef struct {
    uint32_t hands;
    int counts[10];
} Tally;

static void count_task(void *context, size_t task, uint32_t worker) {
    Tally *tally = context;
    tally->counts[task] += worker < tally->hands;
}

TEST(each_task_of_many_short_loops_runs_once_on_a_worker_that_was_asked_for) {
    enum {
        LOOPS = 2000,
        TASKS = LENGTH((Tally){0}.counts)
    };
    Workers *workers = workers_create(THREADS);
    Tally tally = {0};
    for (uint32_t loop = 0; loop < LOOPS; loop++) {
        tally.hands = 1 + loop % THREADS;
        workers_run_on(workers, tally.hands, 1 + loop % TASKS, count_task, &tally);
    }
    workers_destroy(workers);
    for (int task = 0; task < TASKS; task++) {
        assert_int_equal(tally.counts[task], LOOPS / TASKS * (TASKS - task));
    }
}

typedef struct {
    pthread_barrier_t both;
    sigset_t masks[2];
} Meeting;

static void note_signal_mask(void *context, size_t task, uint32_t worker) {
    (void)task;
    Meeting *meeting = context;
    pthread_sigmask(SIG_BLOCK, NULL, &meeting->masks[worker]);
    pthread_barrier_wait(&meeting->both);
}

TEST(workers_take_no_signal_that_is_meant_for_the_program) {
    Workers *workers = workers_create(2);
    Meeting meeting;
    assert_int_equal(pthread_barrier_init(&meeting.both, NULL, 2), 0);
    workers_run(workers, 2, note_signal_mask, &meeting);
    workers_destroy(workers);
    pthread_barrier_destroy(&meeting.both);
    assert_false(sigismember(&meeting.masks[0], SIGTERM));
    assert_true(sigismember(&meeting.masks[1], SIGTERM));
    assert_false(sigismember(&meeting.masks[1], SIGSEGV));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(objects_that_are_not_shared_share_nothing),
        cmocka_unit_test(several_renderers_draw_one_scene_with_its_images_and_inner_scenes),
        cmocka_unit_test(threads_record_with_one_image_outline_ruler_and_path),
#ifdef SMALTI_HAS_TEXT
        cmocka_unit_test(threads_share_a_font_set_its_fonts_and_a_paragraph),
#endif
        cmocka_unit_test(a_canvas_reuses_scenes_that_other_threads_release_and_may_end_before_them),
        cmocka_unit_test(many_workers_write_the_png_that_one_does),
        cmocka_unit_test(a_failed_write_stops_the_workers_and_the_renderer_goes_on),
        cmocka_unit_test(another_thread_cancels_a_render),
#ifdef TOUR_HAS_SVG
        cmocka_unit_test(path_data_that_threads_read_is_that_which_one_does),
#endif
        cmocka_unit_test(each_task_of_many_short_loops_runs_once_on_a_worker_that_was_asked_for),
        cmocka_unit_test(workers_take_no_signal_that_is_meant_for_the_program),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
