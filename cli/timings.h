// What a benchmark found, as a table or as JSON.
#ifndef SMALTI_CLI_TIMINGS_H
#define SMALTI_CLI_TIMINGS_H

#include "measure.h"

typedef struct {
    const char *key; // In JSON.
    const char *label;
    double median_us;
    double low_us, high_us; // The 10th and 90th percentiles; 0 for what is timed once.
} Timing;

typedef struct {
    const char *device;
    size_t scene_bytes;
    smalti_region region;
    smalti_render_report report;
    Timing wall, gpu, resident, png;
    Timing stages[SMALTI_MAX_STAGES];
} Timings;

void print_timings(const Benchmark *benchmark, const Timings *timings);

#endif
