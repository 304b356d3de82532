// Timing a finished scene, and printing the result. This needs only the public API, so that other
// benchmark programs can be built from it. No pointer may be NULL but that to render options.
#ifndef SMALTI_CLI_MEASURE_H
#define SMALTI_CLI_MEASURE_H

#include <smalti/smalti.h>

// What the caller timed before it had a scene and a warm renderer. A zero is not printed.
typedef struct {
    double load_us;
    double encode_us;
    double cold_frame_us;   // Creating a renderer and its first frame, with no pipeline cache.
    double cached_frame_us; // The same, with the cache that the first one saved.
} SetupTimes;

typedef struct {
    const char *name;
    uint32_t runs; // Frames for each median; at least 1.
    bool json;     // One object on one line, and not a table.
    SetupTimes setup;
    bool times_png;
} Benchmark;

// Microseconds on a clock that never goes back.
double measure_clock_us(void);

// Fills in the times of the two first frames, each on a renderer of its own.
smalti_status measure_first_frames(const smalti_renderer_options *renderer_options,
                                   const smalti_scene *scene, const smalti_render_options *options,
                                   SetupTimes *times, smalti_error *error);

// Warms the renderer, times its frames, and prints the result on standard output.
smalti_status measure_scene(smalti_renderer *renderer, const smalti_scene *scene,
                            const smalti_render_options *options, const Benchmark *benchmark,
                            smalti_error *error);

#endif
