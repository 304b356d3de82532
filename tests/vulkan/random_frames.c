// Random scenes, regions, loads and damage, against the CPU's bytes. A frame whose bound were too
// small would fail its check.
#include <inttypes.h>

#include "equality/comparison.h"
#include "frames.h"

enum {
    MOST_RECTANGLES = 4,
    SMALL_BUDGET = 512 * 1024
};

typedef struct {
    smalti_render_options options;
    smalti_pixel_layout layout;
    smalti_region damage[MOST_RECTANGLES];
    Picture before, expected;
} Sample;

static Picture render_over(smalti_renderer *renderer, const smalti_scene *scene,
                           const Sample *sample, smalti_error *error) {
    Picture before = sample->before;
    Picture after = picture_crop(before, (smalti_region){0, 0, before.width, before.height});
    if (smalti_render(renderer, scene, &sample->options, after.pixels, &sample->layout, error) !=
        SMALTI_OK) {
        picture_free(after);
        return (Picture){0};
    }
    return after;
}

static void choose_sample(RandomScene *scene, Sample *sample) {
    Random *random = &scene->random;
    smalti_render_options *options = &sample->options;
    *sample = (Sample){.options = scene->options, .layout = scene->layout};
    sample->layout.stride = 0;
    smalti_region whole;
    assert_int_equal(smalti_region_of_render(scene->scene, options, &whole, NULL), SMALTI_OK);
    options->region =
        random_one_in(random, 3) ? random_region(random, whole.width, whole.height) : whole;
    options->load = random_one_in(random, 2);
    options->background.alpha *= options->load ? 0.0F : 1.0F;
    if (random_one_in(random, 3)) {
        options->damage = sample->damage;
        options->damage_count = random_below(random, MOST_RECTANGLES + 1);
    }
    for (size_t i = 0; i < options->damage_count; i++) {
        sample->damage[i] = random_region(random, whole.width + 20, whole.height + 20);
    }
    sample->before = random_picture(scene->seed, options->region.width, options->region.height);
    sample->expected = render_over(cpu_renderer(), scene->scene, sample, NULL);
    assert_non_null(sample->expected.pixels);
}

// Frees the pictures. One with no pixels was refused, with `error`.
static void judge(Trial *trial, const RandomScene *scene, Sample *sample, Picture actual,
                  const smalti_error *error) {
    trial->renders++;
    if (actual.pixels ? !pictures_equal(sample->expected, actual, trial->variant)
                      : error->status != SMALTI_OK && !driver_cut_a_loop(error) &&
                            !(trial->may_run_out && error->status == SMALTI_ERROR_MEMORY)) {
        print_error("seed %" PRIu64 " %s\n", scene->seed, error->message);
        trial->failures++;
    }
    trial->refusals += !actual.pixels;
    picture_free(actual);
    picture_free(sample->expected);
    picture_free(sample->before);
}

static void compare_frame(Trial *trial, RandomScene *scene) {
    static const VkFormat formats[2][2] = {{VK_FORMAT_R8G8B8A8_UNORM, VK_FORMAT_R8G8B8A8_SRGB},
                                           {VK_FORMAT_B8G8R8A8_UNORM, VK_FORMAT_B8G8R8A8_SRGB}};
    Sample sample;
    choose_sample(scene, &sample);
    smalti_frame_options options = {.format = formats[sample.layout.order][scene->seed % 2],
                                    .alpha = sample.layout.alpha};
    smalti_error error = {0};
    smalti_frame *frame =
        smalti_frame_prepare(trial->renderer, scene->scene, &sample.options, &options, &error);
    trial->rerun_renders += smalti_renderer_report(trial->renderer)->submits > 0;
    Picture actual = frame ? run_frame(frame, sample.before, options.format) : (Picture){0};
    judge(trial, scene, &sample, actual, &error);
}

static void compare_two_views(Trial *trial, RandomScene *scene) {
    compare_frame(trial, scene);
    random_scene_change_images(scene);
    random_scene_change_view(scene);
    compare_frame(trial, scene);
}

void random_scenes_fit_their_bounds_and_equal_the_cpu(void **state) {
    Trial trial = {.variant = "bounded frames", .renderer = *state};
    run_trial(&trial, compare_two_views);
    print_message("%u of %u frames were counted\n", trial.rerun_renders, trial.renders);
    assert_true(trial.rerun_renders <= trial.renders / 2 && trial.refusals <= trial.renders / 2);
}

void random_scenes_that_are_counted_equal_the_cpu(void **state) {
    Trial trial = {.variant = "counted frames",
                   .renderer = renew(state, SMALL_BUDGET, false),
                   .may_run_out = true};
    run_trial(&trial, compare_frame);
    print_message("%u of %u frames were counted\n", trial.rerun_renders, trial.renders);
    assert_true(trial.rerun_renders > 0 && trial.refusals <= trial.renders / 2);
}

static void compare_memory(Trial *trial, RandomScene *scene) {
    Sample sample;
    smalti_error error = {0};
    choose_sample(scene, &sample);
    judge(trial, scene, &sample, render_over(trial->renderer, scene->scene, &sample, &error),
          &error);
}

// A new renderer's pools are too small for the discs, so their first run must not be drawn over.
void loaded_and_damaged_memory_equals_the_cpu(void **state) {
    run_trial(&(Trial){.variant = "load and damage", .renderer = *state}, compare_memory);
    smalti_renderer *fresh = renew(state, AMPLE_BUDGET, true);
    smalti_scene *scene = discs_scene(300, 0);
    Sample sample = {.options.load = true,
                     .before = random_picture(0, DRAWING_WIDTH, DRAWING_HEIGHT)};
    assert_pictures_close(render_over(cpu_renderer(), scene, &sample, NULL),
                          render_over(fresh, scene, &sample, NULL), 0);
    assert_true(smalti_renderer_report(fresh)->reruns > 0);
    picture_free(sample.before);
    smalti_scene_release(scene);
}
