// Both coordinates of a point in one register, for the encoder's inner loops.
#ifndef SMALTI_SCENE_PAIR_H
#define SMALTI_SCENE_PAIR_H

#include <stdint.h>
#include <string.h>

typedef double DoublePair __attribute__((vector_size(16)));
typedef float FloatPair __attribute__((vector_size(8)));
typedef int64_t PairBits __attribute__((vector_size(16)));

// From two doubles in a row.
static inline DoublePair pair_at(const void *doubles) {
    DoublePair pair;
    memcpy(&pair, doubles, sizeof pair);
    return pair;
}

static inline DoublePair pair_widen(FloatPair floats) {
    return (DoublePair){(double)floats[0], (double)floats[1]};
}

static inline DoublePair pair_at_floats(const void *floats) {
    FloatPair pair;
    memcpy(&pair, floats, sizeof pair);
    return pair_widen(pair);
}

static inline DoublePair pair_abs(DoublePair pair) {
    return (DoublePair)((PairBits)pair & INT64_MAX);
}

static inline DoublePair pair_select(PairBits mask, DoublePair set, DoublePair clear) {
    return (DoublePair)((mask & (PairBits)set) | (~mask & (PairBits)clear));
}

static inline DoublePair pair_min(DoublePair a, DoublePair b) {
    return pair_select(a < b, a, b);
}

static inline DoublePair pair_max(DoublePair a, DoublePair b) {
    return pair_select(a > b, a, b);
}

// What double_word does to each.
static inline FloatPair pair_floats(DoublePair pair) {
    PairBits is_tiny = pair_abs(pair) < 1e-30;
    return __builtin_convertvector((DoublePair)((PairBits)pair & ~is_tiny), FloatPair);
}

#endif
