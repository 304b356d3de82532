// Seeded numbers that are the same on every machine.
// Draw at most once in a statement: compilers order arguments and initialisers differently.
#ifndef SMALTI_TESTS_RANDOM_H
#define SMALTI_TESTS_RANDOM_H

#include "testing.h"

typedef struct Random {
    uint64_t state;
} Random;

uint32_t random_below(Random *random, uint32_t limit);
double random_between(Random *random, double low, double high);
bool random_one_in(Random *random, uint32_t count);

// Both coordinates lie between `low` and `high`.
smalti_point random_point(Random *random, double low, double high);

// Each part is 0 or 1 more often than chance has it, as formulas have their special cases there.
smalti_color random_color(Random *random);
void random_bytes(Random *random, uint8_t *bytes, size_t count);

#define RANDOM_ITEM(random, array) ((array)[random_below(random, LENGTH(array))])

#endif
