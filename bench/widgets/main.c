// Times what a GUI asks of the canvas, in a window of 1920 x 1080 with 2,000 widgets.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "measure.h"
#include "window.h"

enum {
    WARM_UP_US = 400000,
    WARM_UP_FRAMES = 8,
    MEMORY_SAMPLES = 10
};

static const char usage[] =
    "usage: widgets_bench FONT TEST gpu|cpu [FRAMES]\n"
    "       widgets_bench FONT picture OUT.png\n"
    "  encode  recording a frame, with no render\n"
    "  frame   from the first canvas call to the finished image, in the backend's memory\n"
    "  cached  the same for a cached scene, which is not uploaded again, and its stages\n"
    "  caret   a blinking caret over a cached scene: its damage against a whole redraw\n"
    "  memory  resident and device memory as the frames go by\n";

typedef struct {
    Window window;
    smalti_renderer *renderer;
    uint32_t frame_count;
    double *totals_us, *recordings_us; // Of each frame.
    smalti_scene *cached;              // If set, a frame is this and a caret.
    smalti_render_options options;
    void *pixels;
    smalti_error error;
} Bench;

typedef struct {
    double total_us, recording_us;
} Times;

static smalti_status draw_scene(Bench *bench, const smalti_scene *scene) {
    return bench->pixels
               ? smalti_render(bench->renderer, scene, &bench->options, bench->pixels, NULL,
                               &bench->error)
               : smalti_render_and_discard(bench->renderer, scene, &bench->options, &bench->error);
}

static bool run_frame(Bench *bench, uint32_t frame, Times *times) {
    double start_us = measure_clock_us();
    smalti_scene *scene =
        bench->cached ? window_record_caret(&bench->window, bench->cached, frame, &bench->error)
                      : window_record(&bench->window, frame, &bench->error);
    times->recording_us = measure_clock_us() - start_us;
    bool is_drawn = scene && (!bench->renderer || draw_scene(bench, scene) == SMALTI_OK);
    smalti_scene_release(scene);
    times->total_us = measure_clock_us() - start_us;
    return is_drawn;
}

static int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *times_us, size_t count) {
    qsort(times_us, count, sizeof *times_us, compare_times);
    return times_us[count / 2];
}

// The first frames compile pipelines, and the time of the warm-up starts after them.
static bool time_frames(Bench *bench, Times *medians) {
    Times times;
    double end_us = 0;
    for (uint32_t frame = 0; frame < WARM_UP_FRAMES || measure_clock_us() < end_us; frame++) {
        if (!run_frame(bench, frame, &times)) {
            return false;
        }
        end_us = frame == 0 ? measure_clock_us() + WARM_UP_US : end_us;
    }
    for (uint32_t frame = 0; frame < bench->frame_count; frame++) {
        if (!run_frame(bench, frame, &times)) {
            return false;
        }
        bench->totals_us[frame] = times.total_us;
        bench->recordings_us[frame] = times.recording_us;
    }
    *medians = (Times){median(bench->totals_us, bench->frame_count),
                       median(bench->recordings_us, bench->frame_count)};
    return true;
}

static bool test_encode(Bench *bench) {
    Times times;
    smalti_scene *scene =
        time_frames(bench, &times) ? window_record(&bench->window, 0, &bench->error) : NULL;
    if (scene) {
        printf("recording: %.0f us, least %.0f us; %zu bytes\n", times.recording_us,
               bench->recordings_us[0], smalti_scene_byte_count(scene));
    }
    smalti_scene_release(scene);
    return scene != NULL;
}

static bool test_frame(Bench *bench) {
    Times times;
    if (!time_frames(bench, &times)) {
        return false;
    }
    printf("frame: %.0f us, of which recording %.0f us; 99th percentile %.0f us\n", times.total_us,
           times.recording_us, bench->totals_us[(size_t)bench->frame_count * 99 / 100]);
    return true;
}

// What is left of a frame's time, besides this and its recording, is its upload.
static bool test_cached(Bench *bench) {
    Times times;
    bench->cached = window_record(&bench->window, 0, &bench->error);
    if (!bench->cached || !time_frames(bench, &times)) {
        return false;
    }
    bench->options.timing = SMALTI_TIMING_STAGES;
    if (draw_scene(bench, bench->cached) != SMALTI_OK) {
        return false;
    }
    printf("a cached frame: %.0f us\n", times.total_us);
    const smalti_render_report *report = smalti_renderer_report(bench->renderer);
    for (uint32_t i = 0; i < report->stage_count; i++) {
        printf("%10s %6.0f us\n", report->stages[i].name, report->stages[i].time_us);
    }
    return true;
}

static bool test_caret(Bench *bench) {
    static uint32_t pixels[WINDOW_HEIGHT][WINDOW_WIDTH];
    Times whole;
    Times damaged;
    bench->pixels = pixels;
    bench->cached = window_record(&bench->window, 0, &bench->error);
    if (!bench->cached || !time_frames(bench, &whole)) {
        return false;
    }
    bench->options.damage = &caret_region;
    bench->options.damage_count = 1;
    if (!time_frames(bench, &damaged)) {
        return false;
    }
    printf("whole redraw: %.0f us; caret: %.1f us, which is 1/%.0f of it\n", whole.total_us,
           damaged.total_us, whole.total_us / damaged.total_us);
    return true;
}

static long resident_kib(void) {
    char line[256] = "";
    FILE *file = fopen("/proc/self/statm", "r");
    if (file) {
        (void)!fgets(line, sizeof line, file);
        fclose(file);
    }
    const char *pages = strchr(line, ' ');
    return pages ? strtol(pages, NULL, 10) * (sysconf(_SC_PAGESIZE) / 1024) : 0;
}

static bool test_memory(Bench *bench) {
    uint32_t step = (bench->frame_count + MEMORY_SAMPLES - 1) / MEMORY_SAMPLES;
    printf("%8s %14s %12s\n", "frames", "resident KiB", "device KiB");
    for (uint32_t frame = 1; frame <= bench->frame_count; frame++) {
        Times times;
        if (!run_frame(bench, frame, &times)) {
            return false;
        }
        if (frame % step == 0 || frame == WARM_UP_FRAMES) {
            uint64_t device_kib = smalti_renderer_report(bench->renderer)->device_bytes / 1024;
            printf("%8u %14ld %12lu\n", frame, resident_kib(), (unsigned long)device_kib);
        }
    }
    return true;
}

typedef struct {
    const char *name;
    bool (*run)(Bench *bench);
    uint32_t frame_count;
    bool renders;
} Test;

static const Test tests[] = {{"encode", test_encode, 1001, false},
                             {"frame", test_frame, 201, true},
                             {"cached", test_cached, 201, true},
                             {"caret", test_caret, 101, true},
                             {"memory", test_memory, 10000, true}};

static const Test *find_test(const char *name) {
    for (size_t i = 0; i < sizeof tests / sizeof *tests; i++) {
        if (strcmp(name, tests[i].name) == 0) {
            return &tests[i];
        }
    }
    return NULL;
}

static bool run_test(Bench *bench, const Test *test, smalti_backend backend) {
    bench->totals_us = calloc((size_t)bench->frame_count + 1, sizeof(double));
    bench->recordings_us = calloc((size_t)bench->frame_count + 1, sizeof(double));
    if (test->renders) {
        bench->renderer =
            smalti_renderer_create(&(smalti_renderer_options){.backend = backend}, &bench->error);
    }
    bool has_run = bench->totals_us && bench->recordings_us &&
                   (bench->renderer || !test->renders) && test->run(bench);
    if (has_run && bench->renderer) {
        printf("on %s\n", smalti_renderer_name(bench->renderer));
    }
    smalti_renderer_destroy(bench->renderer);
    smalti_scene_release(bench->cached);
    free(bench->totals_us);
    free(bench->recordings_us);
    return has_run;
}

static bool write_picture(Bench *bench, const char *path) {
    smalti_scene *scene = window_record(&bench->window, 0, &bench->error);
    bool is_written =
        scene && smalti_scene_write_png(scene, path, NULL, &bench->error) == SMALTI_OK;
    smalti_scene_release(scene);
    return is_written;
}

int main(int count, char **words) {
    static Bench bench = {.error.message = "out of memory"};
    bool is_picture = count == 4 && strcmp(words[2], "picture") == 0;
    const Test *test = count == 4 || count == 5 ? find_test(words[2]) : NULL;
    bool is_gpu = test && strcmp(words[3], "gpu") == 0;
    if (test && (is_gpu || strcmp(words[3], "cpu") == 0)) {
        bench.frame_count = count == 5 ? (uint32_t)strtoul(words[4], NULL, 10) : test->frame_count;
    }
    if (!is_picture && (!test || bench.frame_count == 0)) {
        fputs(usage, stderr);
        return 2;
    }
    bool succeeded =
        window_open(&bench.window, words[1], &bench.error) &&
        (is_picture ? write_picture(&bench, words[3])
                    : run_test(&bench, test, is_gpu ? SMALTI_BACKEND_GPU : SMALTI_BACKEND_CPU));
    if (!succeeded) {
        fprintf(stderr, "widgets_bench: %s\n", bench.error.message);
    }
    window_close(&bench.window);
    return succeeded ? 0 : 3;
}
