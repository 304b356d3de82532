// Fails each allocation in turn.
#include "sample.h"

#include "support/failing_allocator.h"

static void assert_out_of_memory(const smalti_error *error, long turn) {
    if (error->status != SMALTI_ERROR_MEMORY) {
        fail_msg("allocation %ld gave status %d: %s", turn, error->status, error->message);
    }
}

// Fails the allocation of that turn. Returns false once the work needs fewer.
typedef bool Attempt(long turn, Picture expected);

static void fail_each_allocation(Attempt *attempt) {
    Picture expected = render_sample();
    long turn = 1;
    while (attempt(turn, expected)) {
        turn++;
    }
    picture_free(expected);
    print_message("%ld allocations\n", turn - 1);
    assert_true(turn > 5);
}

static void assert_renders_whole(smalti_renderer *renderer, smalti_scene *scene, Picture expected) {
    Picture actual = render_picture(renderer, scene, NULL, NULL);
    assert_true(pictures_equal(expected, actual, "after a failed allocation"));
    picture_free(actual);
}

static bool attempt_recording(long turn, Picture expected) {
    smalti_error error = {0};
    countdown = turn;
    smalti_scene *scene = record_sample(&error);
    bool failed = stop_countdown();
    if (scene) {
        assert_renders_whole(cpu_renderer(), scene, expected);
    } else {
        assert_out_of_memory(&error, turn);
    }
    smalti_scene_release(scene);
    return failed;
}

static bool attempt_rendering(long turn, Picture expected) {
    smalti_scene *scene = record_sample(NULL);
    Picture actual = picture_create(expected.width, expected.height);
    smalti_renderer_options options = {.backend = SMALTI_BACKEND_CPU, .threads = 2};
    smalti_error error = {0};
    countdown = turn;
    smalti_renderer *renderer = smalti_renderer_create(&options, &error);
    bool drawn = renderer && !smalti_render(renderer, scene, NULL, actual.pixels, NULL, &error);
    bool failed = stop_countdown();
    if (drawn) {
        assert_true(pictures_equal(expected, actual, "in spite of a failed allocation"));
    } else {
        assert_out_of_memory(&error, turn);
    }
    if (renderer) {
        assert_renders_whole(renderer, scene, expected);
    }
    smalti_renderer_destroy(renderer);
    picture_free(actual);
    smalti_scene_release(scene);
    return failed;
}

TEST(recording_gives_a_whole_scene_or_an_error) {
    fail_each_allocation(attempt_recording);
}

TEST(rendering_gives_a_whole_picture_or_an_error_and_then_recovers) {
    fail_each_allocation(attempt_rendering);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(recording_gives_a_whole_scene_or_an_error),
        cmocka_unit_test(rendering_gives_a_whole_picture_or_an_error_and_then_recovers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
