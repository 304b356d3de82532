// Sizes the arrays whose length only the stages can count, within a budget, and lays out the work
// buffer that holds them.
#ifndef SMALTI_PIPELINE_POOLS_H
#define SMALTI_PIPELINE_POOLS_H

#include "scene/backend.h"
#include "shared/control.h"

typedef struct {
    uint64_t items[POOL_COUNT];
} Pools;

uint64_t pools_bytes(const Pools *pools);

Pools pools_counted(const Counters *counters);
Pools pools_smaller(const Pools *a, const Pools *b);
bool pools_hold(const Pools *room, const Pools *items);

// Raises the capacities to a guess at what a frame needs in a box, as far as the budget allows.
void pools_expect(Pools *capacities, const Frame *frame, Box box, uint64_t budget);

// Makes room for what a frame that ran short has counted. Returns false if that is past the budget.
bool pools_grow(Pools *capacities, const Counters *counters, uint64_t budget);

// Sets the config's capacities and offsets, from its box, draw count and stack depth.
// Returns the bytes of the work buffer.
uint64_t lay_out_work(Config *config, const Pools *capacities, uint32_t stack_count);

static inline uint64_t blocks_of(uint64_t count, uint64_t block) {
    return (count + block - 1) / block;
}

#endif
