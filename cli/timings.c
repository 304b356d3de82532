#include "timings.h"

#include <inttypes.h>
#include <stdio.h>

#include "json.h"

static void print_row(Timing timing) {
    printf("  %-30s%12.1f", timing.label, timing.median_us);
    if (timing.high_us > 0) {
        printf("%12.1f%12.1f", timing.low_us, timing.high_us);
    }
    putchar('\n');
}

static void print_members(Timing timing) {
    printf(", \"%s_us\": %.1f", timing.key, timing.median_us);
    if (timing.high_us > 0) {
        printf(", \"%s_p10_us\": %.1f, \"%s_p90_us\": %.1f", timing.key, timing.low_us, timing.key,
               timing.high_us);
    }
}

static void print_each(const SetupTimes *setup, const Timings *timings, void (*print)(Timing)) {
    const Timing rows[] = {
        {"load", "loading", setup->load_us, 0, 0},
        {"encode", "encoding", setup->encode_us, 0, 0},
        {"cold_frame", "first frame", setup->cold_frame_us, 0, 0},
        {"cached_frame", "first frame, cached pipelines", setup->cached_frame_us, 0, 0},
        timings->wall,
        timings->gpu,
        timings->resident,
        timings->png,
    };
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        if (rows[i].median_us > 0) {
            print(rows[i]);
        }
    }
}

static void print_json(const Benchmark *benchmark, const Timings *timings) {
    const smalti_render_report *report = &timings->report;
    printf("{\"scene\": ");
    print_json_string(benchmark->name);
    printf(", \"backend\": \"%s\", \"device\": ",
           report->backend == SMALTI_BACKEND_GPU ? "gpu" : "cpu");
    print_json_string(timings->device);
    printf(", \"width\": %u, \"height\": %u, \"runs\": %u", timings->region.width,
           timings->region.height, benchmark->runs);
    print_each(&benchmark->setup, timings, print_members);
    printf(", \"stages_us\": {");
    for (size_t stage = 0; stage < report->stage_count; stage++) {
        printf("%s", stage > 0 ? ", " : "");
        print_json_string(timings->stages[stage].key);
        printf(": %.1f", timings->stages[stage].median_us);
    }
    printf("}, \"scene_bytes\": %zu, \"device_bytes\": %" PRIu64 ", \"regions\": %u}\n",
           timings->scene_bytes, report->device_bytes, report->regions);
}

static void print_table(const Benchmark *benchmark, const Timings *timings) {
    const smalti_render_report *report = &timings->report;
    printf("%s: %u x %u pixels on %s, %u runs\n", benchmark->name, timings->region.width,
           timings->region.height, timings->device, benchmark->runs);
    printf("  %-30s%12s%12s%12s\n", "microseconds", "median", "10%", "90%");
    print_each(&benchmark->setup, timings, print_row);
    printf("  stages:\n");
    for (size_t stage = 0; stage < report->stage_count; stage++) {
        print_row(timings->stages[stage]);
    }
    printf("  scene: %.1f KiB; device memory: %.1f MiB; regions: %u\n\n",
           (double)timings->scene_bytes / (1 << 10), (double)report->device_bytes / (1 << 20),
           report->regions);
}

void print_timings(const Benchmark *benchmark, const Timings *timings) {
    (benchmark->json ? print_json : print_table)(benchmark, timings);
    fflush(stdout);
}
