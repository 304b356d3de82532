// The tests of frames on a caller's device. They share one program, as compiling shaders is slow.
// The state of each is a renderer on the engine's device.
#ifndef SMALTI_TESTS_FRAMES_H
#define SMALTI_TESTS_FRAMES_H

#include "engine.h"

#define RGBA VK_FORMAT_R8G8B8A8_UNORM

// clang-format off
#define FRAME_TESTS(F) \
    F(three_frames_in_flight_survive_a_hundredfold_growth) \
    F(frames_keep_their_images_and_may_run_in_any_order_or_never) \
    F(a_frame_changes_only_its_place_in_the_target) \
    F(textures_paint_as_images_do) \
    F(a_borrowed_device_writes_a_png) \
    F(tile_costs_count_the_draws_and_edges_that_show) \
    F(random_scenes_fit_their_bounds_and_equal_the_cpu) \
    F(random_scenes_that_are_counted_equal_the_cpu) \
    F(loaded_and_damaged_memory_equals_the_cpu) \
    F(steady_frames_allocate_nothing) \
    F(scenes_that_come_and_go_leave_the_resident_ones_alone) \
    F(each_failed_allocation_is_an_error_that_loses_nothing) \
    F(a_frame_that_may_not_wait_says_what_it_needs) \
    F(a_device_that_lacks_a_feature_is_refused_by_its_name) \
    F(a_lost_device_is_a_status) \
    F(bad_frames_and_targets_are_refused) \
    F(the_queue_was_locked_for_each_submit_and_for_no_wait)
// clang-format on

#define DECLARE_TEST(name) void name(void **state);
FRAME_TESTS(DECLARE_TEST)

#define AMPLE_BUDGET (1 << 30)

// Makes the renderer as if new, but for its pipelines, which take a software device seconds.
smalti_renderer *renew(void **state, uint64_t budget, bool stages_uploads);

// Comes before each test.
int renew_with_defaults(void **state);

// Runs the frame on a target of its scene's size, which must then equal the CPU's picture.
void expect_frame(smalti_frame *frame, const smalti_scene *scene);

#endif
