// Memory that workers take pieces of during a frame, and that the next frame reuses.
#ifndef SMALTI_CPU_SLABS_H
#define SMALTI_CPU_SLABS_H

#include <pthread.h>
#include <stdatomic.h>
#include <stdint.h>

#include "base/array.h"

typedef struct {
    uint8_t *bytes;
    size_t size;
} Slab;

typedef struct {
    pthread_mutex_t lock;
    ARRAY(Slab) all;
    size_t current, used;
    uint64_t spare_bytes;
    atomic_bool is_full; // A piece was refused for the budget.
} Slabs;

void slabs_start(Slabs *slabs);
void slabs_free(Slabs *slabs);

// Gives back all that was taken, and lets that many bytes be taken next.
void slabs_rewind(Slabs *slabs, uint64_t budget);

// Any thread may call this. Returns NULL if memory or the budget ran out.
void *slabs_take(Slabs *slabs, size_t size);

#endif
