// Times commands with the device's timestamps. On a queue that has none, every time is zero.
#ifndef SMALTI_PIPELINE_STOPWATCH_H
#define SMALTI_PIPELINE_STOPWATCH_H

#include "pipeline/device.h"

typedef struct {
    uint64_t ticks;
    const char *name; // Of what ended here.
} Lap;

typedef struct {
    VkQueryPool pool;
    ARRAY(Lap) laps; // The pool has their capacity. The first is the start.
    smalti_timing timing;
} Stopwatch;

// Comes before each start, with the most laps that may follow.
smalti_status stopwatch_prepare(const Device *device, Stopwatch *stopwatch, smalti_timing timing,
                                size_t lap_count, smalti_error *error);
void stopwatch_free(const Device *device, Stopwatch *stopwatch);

// These record commands. A name is static text.
void stopwatch_start(const Device *device, Stopwatch *stopwatch);
void stopwatch_lap(const Device *device, Stopwatch *stopwatch, const char *name);
void stopwatch_stop(const Device *device, Stopwatch *stopwatch);

// Fetches the times, once the commands have run.
smalti_status stopwatch_read(const Device *device, Stopwatch *stopwatch, smalti_error *error);

// From the lap before, for a lap from 1.
double stopwatch_lap_us(const Device *device, const Stopwatch *stopwatch, size_t lap);

#endif
