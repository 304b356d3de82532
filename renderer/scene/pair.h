// Two doubles or four floats in one register, for the encoder's inner loops.
#ifndef SMALTI_SCENE_PAIR_H
#define SMALTI_SCENE_PAIR_H

#include <float.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef double DoublePair __attribute__((vector_size(16)));
typedef float FloatQuad __attribute__((vector_size(16)));
typedef int32_t QuadBits __attribute__((vector_size(16)));
typedef int64_t PairBits __attribute__((vector_size(16)));

// C's vectors have no way to say these in one instruction.
#ifdef __SSE2__
#include <emmintrin.h>

#define pair_min _mm_min_pd
#define pair_max _mm_max_pd
#define quad_min _mm_min_ps
#define quad_max _mm_max_ps
#define pair_narrow _mm_cvtpd_ps
#define quad_widen _mm_cvtps_pd
#define quad_join _mm_movelh_ps

static inline bool pair_is_within(DoublePair pair, DoublePair limit) {
    return _mm_movemask_pd(_mm_cmple_pd(pair, limit)) == 3;
}

static inline bool bits_are_zero(PairBits bits) {
    return _mm_movemask_epi8(_mm_cmpeq_epi32((__m128i)bits, _mm_setzero_si128())) == 0xffff;
}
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

static inline FloatQuad pair_narrow(DoublePair pair) {
    return (FloatQuad){(float)pair[0], (float)pair[1], 0, 0};
}

static inline DoublePair quad_widen(FloatQuad quad) {
    return (DoublePair){(double)quad[0], (double)quad[1]};
}

static inline FloatQuad quad_join(FloatQuad low, FloatQuad high) {
    return (FloatQuad){low[0], low[1], high[0], high[1]};
}

static inline bool pair_is_within(DoublePair pair, DoublePair limit) {
    return pair[0] <= limit[0] && pair[1] <= limit[1];
}

static inline bool bits_are_zero(PairBits bits) {
    return (bits[0] | bits[1]) == 0;
}
#endif

// From two doubles in a row.
static inline DoublePair pair_at(const void *doubles) {
    DoublePair pair;
    memcpy(&pair, doubles, sizeof pair);
    return pair;
}

static inline FloatQuad quad_at(const void *floats) {
    FloatQuad quad;
    memcpy(&quad, floats, sizeof quad);
    return quad;
}

static inline DoublePair quad_widen_high(FloatQuad quad) {
    return quad_widen((FloatQuad){quad[2], quad[3], quad[2], quad[3]});
}

static inline DoublePair pair_abs(DoublePair pair) {
    return (DoublePair)((PairBits)pair & INT64_MAX);
}

// False for NaN.
static inline bool pair_is_near(DoublePair pair, double distance) {
    return pair_is_within(pair_abs(pair), (DoublePair){distance, distance});
}

static inline bool quad_is_finite(FloatQuad quad) {
    const int32_t exponent = 0x7f800000;
    return bits_are_zero((PairBits)(((QuadBits)quad & exponent) == exponent));
}

// No bit is set if the two doubles at one place are the very ones at the other.
static inline PairBits pair_difference(const void *first, const void *second) {
    return (PairBits)pair_at(first) ^ (PairBits)pair_at(second);
}

// Makes zero of what double_word does.
static inline FloatQuad quad_flush(FloatQuad quad) {
    QuadBits is_tiny = (FloatQuad)((QuadBits)quad & INT32_MAX) < 1e-30f;
    return (FloatQuad)((QuadBits)quad & ~is_tiny);
}

// Two points as a record has them.
static inline FloatQuad quad_of_points(DoublePair first, DoublePair second) {
    return quad_flush(quad_join(pair_narrow(first), pair_narrow(second)));
}

#endif
