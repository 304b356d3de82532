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

static inline Shorts shorts_select(Shorts mask, Shorts yes, Shorts no) {
    return (mask & yes) | (~mask & no);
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
// These two take their lanes as unsigned. The mean is rounded up.
SHORTS_OPERATION(high_products, mulhi_epu16, (uint32_t)(uint16_t)a[i] * (uint16_t)b[i] >> 16)
SHORTS_OPERATION(shorts_mean, avg_epu16, ((uint16_t)a[i] + (uint16_t)b[i] + 1) >> 1)

static inline Shorts shorts_clamp(Shorts value, Shorts low, Shorts high) {
    return shorts_min(shorts_max(value, low), high);
}

static inline void add_to_rows(Windings *windings, int first_row, Shorts change) {
    ShortPairs *rows = (ShortPairs *)(windings->rows + first_row);
    rows[0] += (ShortPairs)change << 16 >> 16;
    rows[1] += (ShortPairs)change >> 16;
}

#endif
