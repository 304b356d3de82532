// Memory that workers take pieces of during a frame, and that the next frame reuses.
#ifndef SMALTI_CPU_SLABS_H
#define SMALTI_CPU_SLABS_H

#include <pthread.h>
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
} Slabs;

void slabs_start(Slabs *slabs);
void slabs_free(Slabs *slabs);

// Gives back all that was taken.
void slabs_rewind(Slabs *slabs);

// Any thread may call this. Returns NULL if memory ran out.
void *slabs_take(Slabs *slabs, size_t size);

#endif
