// What the CPU renderer does across the lanes of a vector, which shared code never does.
#ifndef SMALTI_CPU_LANES_H
#define SMALTI_CPU_LANES_H

#include "shared/lane.h"

#define ALWAYS_INLINE __attribute__((always_inline)) static inline
#define NEVER_INLINE __attribute__((noinline)) static

// Inlines all that a function calls, so that no vector passes through memory.
#define KERNEL __attribute__((flatten, noinline)) static

// What the integer intrinsics of x86 take.
typedef long long LaneWords __attribute__((vector_size(sizeof(Lane))));

static inline LaneInt load_lanes(const void *words) {
    LaneInt lanes;
    memcpy(&lanes, words, sizeof lanes);
    return lanes;
}

static inline void store_lanes(void *words, LaneInt lanes) {
    memcpy(words, &lanes, sizeof lanes);
}

// A bit for each lane, from the lowest.
static inline uint mask_bits(LaneMask mask) {
#if defined(__AVX512F__)
    return _mm512_movepi32_mask((__m512i)mask);
#elif defined(LANE_INTRINSIC)
    return (uint)LANE_INTRINSIC(movemask_ps)((Lane)mask);
#else
    LaneInt bits = mask & (LaneInt){1, 2, 4, 8};
    return (uint)(bits[0] + bits[1] + bits[2] + bits[3]);
#endif
}

// Writes LANE_COUNT words, of which the first are the lanes that `chosen` has a bit for.
static inline void store_chosen(void *out, LaneInt lanes, uint chosen) {
#if defined(__AVX512F__)
    store_lanes(out, (LaneInt)_mm512_maskz_compress_epi32((__mmask16)chosen, (__m512i)lanes));
#elif defined(__AVX2__)
    static const uint16_t set_bits[16] = {0x0, 0x0,  0x1,  0x10,  0x2,  0x20,  0x21,  0x210,
                                          0x3, 0x30, 0x31, 0x310, 0x32, 0x320, 0x321, 0x3210};
    uint digits = set_bits[chosen & 15] | (set_bits[chosen >> 4] + 0x4444u)
                                              << 4 * __builtin_popcount(chosen & 15);
    LaneBits order = digits >> (LaneBits){0, 4, 8, 12, 16, 20, 24, 28};
    store_lanes(out, (LaneInt)_mm256_permutevar8x32_epi32((__m256i)lanes, (__m256i)order));
#else
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        int word = lanes[lane];
        memcpy(out, &word, sizeof word);
        out = (char *)out + (chosen >> lane & 1) * sizeof word;
    }
#endif
}

static inline LaneInt lane_int_min(LaneInt a, LaneInt b) {
#ifdef __AVX2__
    return (LaneInt)LANE_INTRINSIC(min_epi32)((LaneWords)a, (LaneWords)b);
#else
    return lane_int_select(a < b, a, b);
#endif
}

static inline LaneInt lane_int_max(LaneInt a, LaneInt b) {
#ifdef __AVX2__
    return (LaneInt)LANE_INTRINSIC(max_epi32)((LaneWords)a, (LaneWords)b);
#else
    return lane_int_select(a > b, a, b);
#endif
}

static inline LaneInt negate_where(LaneMask mask, LaneInt value) {
    return (value ^ mask) - mask;
}

static inline LaneInt lane_floor_to_int(Lane value) {
    return lane_truncate(lane_floor(value));
}

#define PARTNER_WORD(lane, bit) ((lane) ^ (bit) % LANE_COUNT)

static inline float lowest_lane(Lane value) {
    value = lane_min(value, lane_shuffle(value, value, PARTNER_WORD, 1));
    value = lane_min(value, lane_shuffle(value, value, PARTNER_WORD, 2));
    value = lane_min(value, lane_shuffle(value, value, PARTNER_WORD, 4));
    return lane_min(value, lane_shuffle(value, value, PARTNER_WORD, 8))[0];
}

#define KEPT_WORD(lane, bit) ((lane) & (bit) ? LANE_COUNT + (lane) - (bit) : (lane))
#define TRADED_WORD(lane, bit) (KEPT_WORD(lane, bit) + (bit))

// Trades one bit of each word's lane for the same bit of its vector's index.
#define TRADE_BIT(vectors, bit)                                                                    \
    _Pragma("GCC unroll 16") for (int index = 0; index < LANE_COUNT; index++) {                    \
        if ((index & (bit)) == 0) {                                                                \
            LaneBits low = (vectors)[index];                                                       \
            LaneBits high = (vectors)[index + (bit)];                                              \
            (vectors)[index] = lane_shuffle(low, high, KEPT_WORD, bit);                            \
            (vectors)[index + (bit)] = lane_shuffle(low, high, TRADED_WORD, bit);                  \
        }                                                                                          \
    }

ALWAYS_INLINE void transpose(LaneBits square[LANE_COUNT]) {
    TRADE_BIT(square, 1)
    TRADE_BIT(square, 2)
#if LANE_COUNT > 4
    TRADE_BIT(square, 4)
#endif
#if LANE_COUNT > 8
    TRADE_BIT(square, 8)
#endif
}

#endif
