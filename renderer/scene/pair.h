// Both coordinates of a point in one register, for the encoder's inner loops.
#ifndef SMALTI_SCENE_PAIR_H
#define SMALTI_SCENE_PAIR_H

#include <stdint.h>
#include <string.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

typedef double DoublePair __attribute__((vector_size(16)));
typedef float FloatPair __attribute__((vector_size(8)));
typedef float FloatQuad __attribute__((vector_size(16)));
typedef int32_t QuadBits __attribute__((vector_size(16)));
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

// C's vectors have no way to say these in one instruction.
#ifdef __SSE2__
#define pair_min _mm_min_pd
#define pair_max _mm_max_pd
#define quad_min _mm_min_ps
#define quad_max _mm_max_ps
#else
#define SELECT_LANES(Bits, mask, set, clear)                                                       \
    ((__typeof__(set))(((Bits)(mask) & (Bits)(set)) | (~(Bits)(mask) & (Bits)(clear))))

static inline DoublePair pair_min(DoublePair a, DoublePair b) {
    return SELECT_LANES(PairBits, a < b, a, b);
}

static inline DoublePair pair_max(DoublePair a, DoublePair b) {
    return SELECT_LANES(PairBits, a > b, a, b);
}

static inline FloatQuad quad_min(FloatQuad a, FloatQuad b) {
    return SELECT_LANES(QuadBits, a < b, a, b);
}

static inline FloatQuad quad_max(FloatQuad a, FloatQuad b) {
    return SELECT_LANES(QuadBits, a > b, a, b);
}
#endif

// What double_word does to each.
static inline FloatPair pair_floats(DoublePair pair) {
    PairBits is_tiny = pair_abs(pair) < 1e-30;
    return __builtin_convertvector((DoublePair)((PairBits)pair & ~is_tiny), FloatPair);
}

// The same for two points.
static inline FloatQuad quad_floats(const void *first, const void *second) {
    FloatPair low = __builtin_convertvector(pair_at(first), FloatPair);
    FloatPair high = __builtin_convertvector(pair_at(second), FloatPair);
    QuadBits bits = (QuadBits)(PairBits){(int64_t)low, (int64_t)high};
    return (FloatQuad)(bits & ((FloatQuad)(bits & INT32_MAX) >= 1e-30f));
}

#endif
