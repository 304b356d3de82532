// Vectors of 16-bit integers, with a lane for each row of a tile or of half of one.
#ifndef SMALTI_CPU_SHORTS_H
#define SMALTI_CPU_SHORTS_H

#include "cpu/lanes.h"
#include "cpu/strip.h"

#if defined(__AVX2__)
#define SHORT_COUNT 16
#define SHORT_INTRINSIC(name) _mm256_##name
// Rows are dealt out so that the low and the high halves of pairs each hold rows in order.
#define SHORT_ROWS 0, 8, 1, 9, 2, 10, 3, 11, 4, 12, 5, 13, 6, 14, 7, 15
#else
#define SHORT_COUNT 8
#define SHORT_ROWS 0, 4, 1, 5, 2, 6, 3, 7
#ifdef __SSE2__
#define SHORT_INTRINSIC(name) _mm_##name
#endif
#endif

typedef int16_t Shorts __attribute__((vector_size(2 * SHORT_COUNT)));
typedef uint16_t ShortBits __attribute__((vector_size(2 * SHORT_COUNT)));
typedef int32_t ShortPairs __attribute__((vector_size(2 * SHORT_COUNT), aligned(4), may_alias));
typedef long long ShortWords __attribute__((vector_size(2 * SHORT_COUNT)));

static inline Shorts shorts_of(int value) {
    return (int16_t)value + (Shorts){0};
}

// The top of each row from `first` on, in the units of lines.
static inline Shorts row_tops(int first) {
    return ((Shorts){SHORT_ROWS} + (int16_t)first) << PIXEL_SHIFT;
}

#ifdef SHORT_INTRINSIC
#define SHORTS_OPERATION(name, intrinsic, each)                                                    \
    static inline Shorts name(Shorts a, Shorts b) {                                                \
        return (Shorts)SHORT_INTRINSIC(intrinsic)((ShortWords)a, (ShortWords)b);                   \
    }
#else
#define SHORTS_OPERATION(name, intrinsic, each)                                                    \
    static inline Shorts name(Shorts a, Shorts b) {                                                \
        Shorts result;                                                                             \
        _Pragma("GCC unroll 1") for (int i = 0; i < SHORT_COUNT; i++) {                            \
            result[i] = (int16_t)(each);                                                           \
        }                                                                                          \
        return result;                                                                             \
    }
#endif

SHORTS_OPERATION(shorts_min, min_epi16, MIN(a[i], b[i]))
SHORTS_OPERATION(shorts_max, max_epi16, MAX(a[i], b[i]))
// Takes its lanes as unsigned.
SHORTS_OPERATION(high_products, mulhi_epu16, (uint32_t)(uint16_t)a[i] * (uint16_t)b[i] >> 16)

// Of unsigned lanes, rounded up. From a loop over them, GCC 12 makes Arm's signed instruction.
static inline Shorts shorts_mean(Shorts a, Shorts b) {
#ifdef SHORT_INTRINSIC
    return (Shorts)SHORT_INTRINSIC(avg_epu16)((ShortWords)a, (ShortWords)b);
#else
    return (Shorts)((ShortBits)(a | b) - ((ShortBits)(a ^ b) >> 1));
#endif
}

static inline Shorts shorts_clamp(Shorts value, Shorts low, Shorts high) {
    return shorts_min(shorts_max(value, low), high);
}

// (a * b + 2^14) >> 15, where neither is positive.
static inline Shorts rounded_products(Shorts a, Shorts b) {
#ifdef __AVX2__
    return (Shorts)_mm256_mulhrs_epi16((ShortWords)a, (ShortWords)b);
#else
    return shorts_mean(high_products(a * -4, (Shorts) - (ShortBits)b), shorts_of(0));
#endif
}

// Adds each lane, times a small factor, to its row.
static inline void add_to_rows(Windings *windings, int first_row, Shorts change, int factor) {
    ShortPairs *rows = (ShortPairs *)(windings->rows + first_row);
#ifdef SHORT_INTRINSIC
    ShortPairs low_factor = (factor & 0xffff) + (ShortPairs){0};
    rows[0] += (ShortPairs)SHORT_INTRINSIC(madd_epi16)((ShortWords)change, (ShortWords)low_factor);
    rows[1] +=
        (ShortPairs)SHORT_INTRINSIC(madd_epi16)((ShortWords)change, (ShortWords)(low_factor << 16));
#else
    ShortPairs pairs = (ShortPairs)(change * (int16_t)factor);
    rows[0] += pairs << 16 >> 16;
    rows[1] += pairs >> 16;
#endif
}

#endif
