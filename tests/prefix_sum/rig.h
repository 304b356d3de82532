// A device with seeded words on it, on which a prefix sum can be run and held to a plain loop.
#ifndef SMALTI_TESTS_PREFIX_SUM_RIG_H
#define SMALTI_TESTS_PREFIX_SUM_RIG_H

#include "pipeline/prefix_sum.h"
#include "pipeline/stopwatch.h"

typedef struct {
    Device device;
    Kernels kernels;
    Stopwatch stopwatch;
    Buffer source, destination, host;
} Rig;

typedef struct {
    uint32_t wrong_words; // Includes those written past the end.
    uint32_t fallbacks;
} Findings;

// `rig` starts zeroed but for `device.uses_memory_model`, and is closed even if this fails.
smalti_status rig_open(Rig *rig, smalti_renderer_options options, uint32_t most_words,
                       smalti_error *error);
void rig_close(Rig *rig);

// Binds the rig's buffers, and begins the frame's commands.
smalti_status rig_begin(Rig *rig, const PrefixSum *sum, smalti_error *error);

// Runs the sum once. With `expects_copy`, the destination should equal the source instead.
smalti_status rig_verify(Rig *rig, const PrefixSum *sum, uint32_t count, bool expects_copy,
                         Findings *findings, smalti_error *error);

#endif
