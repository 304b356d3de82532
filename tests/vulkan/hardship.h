// The tests on the least of devices, with the saboteur in front of it. They share one program, as
// compiling shaders is slow, and every renderer that they open is on the engine's device.
#ifndef SMALTI_TESTS_HARDSHIP_H
#define SMALTI_TESTS_HARDSHIP_H

#include "engine.h"
#include "least_device.h"
#include "saboteur.h"
#include "tuning.h"

// clang-format off
#define HARDSHIP_TESTS(F) \
    F(each_call_of_a_render_can_fail) \
    F(each_call_of_a_prepared_frame_can_fail) \
    F(a_device_that_is_lost_without_saying_so_is_an_error) \
    F(the_automatic_backend_falls_back_with_a_warning) \
    F(a_machine_with_no_hardware_device_gets_no_warning) \
    F(a_damaged_pipeline_cache_does_not_reach_the_driver) \
    F(frames_that_are_never_released_meet_a_limit) \
    F(huge_frames_stay_within_the_least_limits) \
    F(a_buffer_is_no_larger_than_an_allocation_or_a_heap) \
    F(a_queue_with_no_timestamps_gives_times_of_zero) \
    F(a_device_with_little_memory_draws_in_regions) \
    F(a_device_with_little_memory_draws_filters_in_parts) \
    F(a_frame_whose_bound_finds_no_memory_is_counted) \
    F(many_layers_are_drawn_in_several_submits) \
    F(the_arcs_of_wide_strokes_count_towards_a_submit) \
    F(heavy_filters_run_in_several_submits) \
    F(a_render_is_cancelled_after_any_submit) \
    F(the_automatic_backend_outlasts_a_cancellation_and_a_heavy_tile) \
    F(a_tile_that_no_submit_has_time_for_is_refused)
// clang-format on

#define DECLARE_TEST(name) void name(void **state);
HARDSHIP_TESTS(DECLARE_TEST)

// A canvas with an image on it, so that all scenes need the same kernels.
smalti_canvas *begin_scene(double width, double height);

// An image, and blurred discs.
smalti_scene *blurred_scene(double width, double height);

smalti_renderer *open_least_gpu(void);

// NULL if it fails.
smalti_renderer *borrow_least_device(smalti_error *error);

// The picture must equal the CPU's, unless the render fails.
smalti_status render_and_compare(smalti_renderer *renderer, const smalti_scene *scene,
                                 const smalti_render_options *options, smalti_error *error);

// The same for a prepared frame. The saboteur leaves the engine's own calls alone.
smalti_status run_and_compare(smalti_renderer *renderer, const smalti_scene *scene,
                              const smalti_render_options *options, smalti_error *error);

#endif
