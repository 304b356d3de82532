// What libFuzzer offers to a target that changes its inputs itself, and what it looks for there.
#ifndef SMALTI_TESTS_FUZZ_MUTATOR_H
#define SMALTI_TESTS_FUZZ_MUTATOR_H

#include <stddef.h>
#include <stdint.h>

enum {
    ROOM_TO_GROW = 64
};

size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t capacity);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed);
size_t LLVMFuzzerCustomCrossOver(const uint8_t *bytes, size_t size, const uint8_t *other,
                                 size_t other_size, uint8_t *result, size_t capacity,
                                 unsigned seed);

// Of any size that a float or a double can have, and now and then negative.
double awkward_number(unsigned *seed);

#endif
