// The type of per-pixel code: one float in a shader, and a vector of LANE_COUNT floats in C.
// Lanes cannot branch apart, so that code chooses with lane_select.
#ifndef SMALTI_SHARED_LANE_H
#define SMALTI_SHARED_LANE_H

#include "vector.h"

#ifdef VULKAN

#define Lane float
#define LaneInt int
#define LaneBits uint
#define LaneMask bool
#define lane_of(value) (value)
#define lane_int_of(value) (value)
#define lane_from_int(value) float(value)
#define lane_truncate(value) int(value)
#define lane_bits(value) floatBitsToUint(value)
#define lane_from_bits(bits) uintBitsToFloat(bits)
#define lane_signed(bits) int(bits)
#define lane_unsigned(value) uint(value)
#define lane_select(mask, yes, no) ((mask) ? (yes) : (no))
#define lane_int_select lane_select
#define lane_and(a, b) ((a) && (b))
#define lane_any(mask) (mask)
#define lane_min min
#define lane_max max
#define lane_abs abs
#define lane_floor floor
#define lane_columns(x) (x)
#define lane_gather(words, index) load_word(words, uint(index))

#else

#ifdef __SSE2__
#include <immintrin.h>
#endif

#if defined(__AVX512F__)
#define LANE_COUNT 16
#define LANE_INTRINSIC(name) _mm512_##name
#elif defined(__AVX2__)
#define LANE_COUNT 8
#define LANE_INTRINSIC(name) _mm256_##name
#elif defined(__SSE2__)
#define LANE_COUNT 4
#define LANE_INTRINSIC(name) _mm_##name
#else
#define LANE_COUNT 4
#endif

typedef float Lane __attribute__((vector_size(4 * LANE_COUNT)));
typedef int LaneInt __attribute__((vector_size(4 * LANE_COUNT)));
typedef uint LaneBits __attribute__((vector_size(4 * LANE_COUNT)));
typedef LaneInt LaneMask;

#define lane_of(value) ((value) - (Lane){0})
#define lane_int_of(value) ((value) + (LaneInt){0})
#define lane_from_int(value) __builtin_convertvector(value, Lane)
#define lane_truncate(value) __builtin_convertvector(value, LaneInt)
#define lane_bits(value) ((LaneBits)(value))
#define lane_from_bits(bits) ((Lane)(bits))
#define lane_signed(bits) ((LaneInt)(bits))
#define lane_unsigned(value) ((LaneBits)(value))
#define lane_and(a, b) ((a) & (b))

#if LANE_COUNT == 4
#define EACH_LANE(INDEX, value) INDEX(0, value), INDEX(1, value), INDEX(2, value), INDEX(3, value)
#elif LANE_COUNT == 8
#define EACH_LANE(INDEX, value)                                                                    \
    INDEX(0, value), INDEX(1, value), INDEX(2, value), INDEX(3, value), INDEX(4, value),           \
        INDEX(5, value), INDEX(6, value), INDEX(7, value)
#else
#define EACH_LANE(INDEX, value)                                                                    \
    INDEX(0, value), INDEX(1, value), INDEX(2, value), INDEX(3, value), INDEX(4, value),           \
        INDEX(5, value), INDEX(6, value), INDEX(7, value), INDEX(8, value), INDEX(9, value),       \
        INDEX(10, value), INDEX(11, value), INDEX(12, value), INDEX(13, value), INDEX(14, value),  \
        INDEX(15, value)
#endif

// Gives each lane the word of `a` and `b`, laid end to end, that INDEX(lane, value) names.
#ifdef __clang__
#define lane_shuffle(a, b, INDEX, value) __builtin_shufflevector(a, b, EACH_LANE(INDEX, value))
#else
#define lane_shuffle(a, b, INDEX, value)                                                           \
    __builtin_shuffle(a, b, (LaneBits){EACH_LANE(INDEX, value)})
#endif

#define LATER_WORD(lane, first) ((first) + (lane))

FUNCTION LaneInt lane_columns(int x) {
    return x + (LaneInt){EACH_LANE(LATER_WORD, 0)};
}

FUNCTION LaneInt lane_int_select(LaneMask mask, LaneInt yes, LaneInt no) {
    return (mask & yes) | (~mask & no);
}

FUNCTION Lane lane_select(LaneMask mask, Lane yes, Lane no) {
    return (Lane)lane_int_select(mask, (LaneInt)yes, (LaneInt)no);
}

FUNCTION bool lane_any(LaneMask mask) {
#if defined(__AVX512F__)
    return _mm512_test_epi32_mask((__m512i)mask, (__m512i)mask) != 0;
#elif defined(LANE_INTRINSIC)
    return LANE_INTRINSIC(movemask_ps)((Lane)mask) != 0;
#else
    return (mask[0] | mask[1] | mask[2] | mask[3]) != 0;
#endif
}

#ifdef LANE_INTRINSIC
#define lane_min LANE_INTRINSIC(min_ps)
#define lane_max LANE_INTRINSIC(max_ps)
#else
FUNCTION Lane lane_min(Lane a, Lane b) {
    return lane_select(a < b, a, b);
}

FUNCTION Lane lane_max(Lane a, Lane b) {
    return lane_select(a > b, a, b);
}
#endif

FUNCTION Lane lane_abs(Lane value) {
    return lane_from_bits(lane_bits(value) & 0x7fffffffu);
}

// For values within the range of an int.
FUNCTION Lane lane_floor(Lane value) {
#ifdef __AVX2__
    return LANE_INTRINSIC(floor_ps)(value);
#else
    LaneInt truncated = lane_truncate(value);
    return lane_from_int(truncated + (value < lane_from_int(truncated)));
#endif
}

// Neighbouring pixels mostly lie between the same two stops of a gradient.
FUNCTION LaneBits lane_gather(Words words, LaneInt index) {
    if (!lane_any(index != index[0])) {
        return words[index[0]] + (LaneBits){0};
    }
    LaneBits gathered = {0};
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        gathered[lane] = words[index[lane]];
    }
    return gathered;
}

#endif

#define REAL Lane
#define REAL_NAME(name) lane_##name
#define REAL_BITS lane_bits
#define REAL_FROM_BITS lane_from_bits
#include "roots_template.h"

#define lane_gather_float(words, index) lane_from_bits(lane_gather(words, index))

FUNCTION Lane lane_clamp(Lane value, float low, float high) {
    return lane_min(lane_max(value, lane_of(low)), lane_of(high));
}

FUNCTION Lane lane_saturate(Lane value) {
    return lane_clamp(value, 0.0f, 1.0f);
}

// For positive normal values; within 4e-7 times the result's size.
FUNCTION Lane lane_log2(Lane value) {
    LaneInt exponent = lane_signed(lane_bits(value) - 0x3f3504f3u) >> 23;
    Lane fraction = lane_from_bits(lane_bits(value) - (lane_unsigned(exponent) << 23u));
    Lane ratio = (fraction - 1.0f) * lane_reciprocal(fraction + 1.0f);
    Lane square = ratio * ratio;
    Lane series = 2.88539f + square * (0.9617967f + square * (0.577078f + square * 0.4121986f));
    return lane_from_int(exponent) + ratio * series;
}

// For exponents from -120 to 120.
FUNCTION Lane lane_exp2(Lane exponent) {
    Lane whole = lane_floor(exponent + 0.5f);
    Lane x = (exponent - whole) * 0.6931472f;
    Lane high = 0.041666668f + x * (0.008333334f + x * 0.0013888889f);
    Lane series = 1.0f + x * (1.0f + x * (0.5f + x * (0.16666667f + x * high)));
    return series * lane_from_bits(lane_unsigned(lane_truncate(whole) + 127) << 23u);
}

// For bases from 0 to 1, and small positive exponents.
FUNCTION Lane lane_power(Lane base, float exponent) {
    return lane_exp2(lane_log2(lane_max(base, lane_of(1e-9f))) * exponent);
}

// The angle of (x, y) in turns, from 0 to 1 (Abramowitz and Stegun 4.4.47).
FUNCTION Lane lane_turns(Lane x, Lane y) {
    Lane across = lane_abs(x);
    Lane down = lane_abs(y);
    Lane ratio = lane_min(across, down) * lane_reciprocal(lane_max(across, down) + NEGLIGIBLE);
    Lane square = ratio * ratio;
    Lane high = 0.180141f + square * (-0.085133f + square * 0.0208351f);
    Lane turns = ratio * (0.999866f + square * (-0.3302995f + square * high)) * 0.15915494f;
    turns = lane_select(down > across + NEGLIGIBLE, 0.25f - turns, turns);
    turns = lane_select(x < -NEGLIGIBLE, 0.5f - turns, turns);
    return lane_select(y < -NEGLIGIBLE, 1.0f - turns, turns);
}

#endif
