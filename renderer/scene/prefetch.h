// A frame's arrays are larger than a core's cache, and are touched too seldom for the processor to
// see that they are gone through in order.
#ifndef SMALTI_SCENE_PREFETCH_H
#define SMALTI_SCENE_PREFETCH_H

#include <stdint.h>

enum {
    CACHE_LINE_BYTES = 64,
    PREFETCH_DISTANCE_BYTES = 1024
};

// Asks for some lines well ahead of `place`. They need not exist.
static inline void prefetch_ahead(const void *place, uintptr_t line_count) {
    for (uintptr_t line = 0; line < line_count; line++) {
        uintptr_t address = (uintptr_t)place + PREFETCH_DISTANCE_BYTES + line * CACHE_LINE_BYTES;
        __builtin_prefetch((const void *)address); // NOLINT(performance-no-int-to-ptr)
    }
}

#endif
