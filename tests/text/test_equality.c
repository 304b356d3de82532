// Text from real fonts gives the same bytes on the GPU as on the CPU, and from any thread.
#include <pthread.h>

#include "random_paragraph.h"

enum {
    SCENE_COUNT = 16,
    THREAD_COUNT = 4
};

typedef struct {
    smalti_font_set *fonts;
    smalti_scene *scenes[SCENE_COUNT];
} Recording;

static smalti_scene *record(smalti_font_set *fonts, uint64_t seed) {
    Random random = {seed};
    smalti_canvas *canvas = smalti_canvas_create(220, 120);
    smalti_canvas_fill_text(canvas, fonts, "ABCDEFGH", NULL, 0, 110,
                            &(smalti_text_style){.font.family = "Colors"}, NULL);
    for (int i = 0; i < 3; i++) {
        RandomParagraph text = random_paragraph(&random, fonts);
        smalti_point place = random_point(&random, -5, 30);
        smalti_paint paint = {.color = random_color(&random)};
        smalti_canvas_fill_paragraph(canvas, text.paragraph, place.x, place.y, &paint);
        smalti_canvas_rotate(canvas, random_between(&random, -0.3, 0.3));
        smalti_paragraph_destroy(text.paragraph);
    }
    return finish_scene(canvas);
}

static void *record_all(void *context) {
    Recording *recording = context;
    for (uint64_t seed = 0; seed < SCENE_COUNT; seed++) {
        recording->scenes[seed] = record(recording->fonts, seed);
    }
    return NULL;
}

// The threads start on a set that has read nothing, and each scene is taken from one of them.
static void check_renderer(smalti_renderer *renderer) {
    smalti_font_set *fonts = open_fonts(NULL);
    assert_int_equal(smalti_font_set_add_path(fonts, FONT("colors.ttf"), NULL), SMALTI_OK);
    Recording recordings[THREAD_COUNT];
    pthread_t threads[THREAD_COUNT];
    for (size_t i = 0; i < THREAD_COUNT; i++) {
        recordings[i].fonts = fonts;
        assert_int_equal(pthread_create(&threads[i], NULL, record_all, &recordings[i]), 0);
    }
    for (size_t i = 0; i < THREAD_COUNT; i++) {
        pthread_join(threads[i], NULL);
    }
    for (uint64_t seed = 0; seed < SCENE_COUNT; seed++) {
        smalti_scene *scene = record(fonts, seed);
        assert_pictures_close(
            render_picture(cpu_renderer(), scene, NULL, NULL),
            render_picture(renderer, recordings[seed % THREAD_COUNT].scenes[seed], NULL, NULL), 0);
        smalti_scene_release(scene);
        for (size_t i = 0; i < THREAD_COUNT; i++) {
            smalti_scene_release(recordings[i].scenes[seed]);
        }
    }
    smalti_font_set_destroy(fonts);
}

static void the_gpu_draws_what_threads_record_as_the_cpu_does(void **state) {
    check_renderer(*state);
}

int main(void) {
    require_device();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_gpu_draws_what_threads_record_as_the_cpu_does),
    };
    return cmocka_run_group_tests(tests, open_gpu, close_gpu);
}
