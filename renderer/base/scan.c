#include "base/scan.h"

#include <endian.h>
#include <float.h>

#include "base/array.h"

enum {
    EXACT_POWER = 22,
    LARGEST_EXPONENT = 400,
    WORD_DIGITS = 8
};

#define EACH_BYTE(value) (UINT64_C(0x0101010101010101) * (value))

// One more digit than this has could overflow 64 bits.
static const uint64_t full_significand = 1000000000000000000u;

static const double powers_of_ten[EXACT_POWER + 1] = {
    1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
    1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

static inline bool take_minus(Span *span) {
    char sign = span_peek(*span);
    span->at += sign == '-' || sign == '+';
    return sign == '-';
}

// An `e` with no digit after it starts a unit.
static int64_t take_exponent(Span *span) {
    Span rest = {span->at + 1, span->end};
    bool negative = take_minus(&rest);
    int64_t exponent = 0;
    while (is_digit(span_peek(rest))) {
        exponent = exponent * 10 + (*rest.at++ - '0');
        exponent = MIN(exponent, INT32_MAX);
        *span = rest;
    }
    return negative ? -exponent : exponent;
}

static double scale_by_ten(double value, int64_t exponent) {
    int64_t left = MIN(exponent < 0 ? -exponent : exponent, LARGEST_EXPONENT);
    while (left > 0) {
        int64_t step = MIN(left, EXACT_POWER);
        value = exponent < 0 ? value / powers_of_ten[step] : value * powers_of_ten[step];
        left -= step;
    }
    return value;
}

// Returns how many digits did not fit.
static int64_t take_digits(Span *span, uint64_t *significand) {
    int64_t dropped = 0;
    for (; span->at < span->end && is_digit(*span->at); span->at++) {
        if (*significand < full_significand) {
            *significand = *significand * 10 + (uint64_t)(*span->at - '0');
        } else {
            dropped++;
        }
    }
    return dropped;
}

// Correctly rounded for up to 15 digits and a power that a double holds exactly.
__attribute__((noinline)) static bool take_any_number(Span *span, double *number) {
    Span rest = *span;
    bool negative = take_minus(&rest);
    const char *start = rest.at;
    uint64_t significand = 0;
    int64_t exponent = take_digits(&rest, &significand);
    bool has_digits = rest.at > start;
    if (take_character(&rest, '.')) {
        start = rest.at;
        exponent += take_digits(&rest, &significand);
        exponent -= rest.at - start;
        has_digits |= rest.at > start;
    }
    if (lower_case(span_peek(rest)) == 'e') {
        exponent += take_exponent(&rest);
    }
    double value = scale_by_ten((double)significand, exponent);
    if (!has_digits || value > (double)FLT_MAX) {
        return false;
    }
    *number = negative ? -value : value;
    *span = rest;
    return true;
}

typedef struct {
    uint32_t value, count;
} Digits;

// The next eight bytes, from the lowest, with zeros for those past the end.
static inline uint64_t peek_word(Span text) {
    uint64_t word = 0;
    if (span_length(text) >= sizeof word) {
        memcpy(&word, text.at, sizeof word);
        return le64toh(word);
    }
    while (text.end > text.at) {
        word = word << 8 | (uint8_t) * --text.end;
    }
    return word;
}

// Takes the digits among the next eight bytes, with no branch on how many there are. They are moved
// to the top of a word, and then joined in pairs, fours and eights.
static inline Digits take_word_of_digits(Span *span) {
    uint64_t word = peek_word(*span) ^ EACH_BYTE('0');
    uint64_t others = ((word + EACH_BYTE(0x80 - 10)) | word) & EACH_BYTE(0x80);
    uint32_t count = others ? (uint32_t)__builtin_ctzll(others) / 8 : WORD_DIGITS;
    uint32_t half_shift = 4 * (WORD_DIGITS - count);
    word = word << half_shift << half_shift;
    word = (word * (10 << 8 | 1)) >> 8 & 0x00ff00ff00ff00ffu;
    word = (word * (100 << 16 | 1)) >> 16 & 0x0000ffff0000ffffu;
    span->at += count;
    return (Digits){(uint32_t)((word * (10000ull << 32 | 1)) >> 32), count};
}

// The part before the point is short, and often as long as the last, so a loop is faster there.
static inline Digits take_few_digits(Span *span) {
    Digits digits = {0};
    for (; span->at < span->end && is_digit(*span->at) && digits.count < WORD_DIGITS; span->at++) {
        digits = (Digits){digits.value * 10 + (uint32_t)(*span->at - '0'), digits.count + 1};
    }
    return digits;
}

// What take_any_number gives, for a word of digits at most on each side of the point and no
// exponent. It returns false for any other number.
static inline bool take_short_number(Span *span, double *number) {
    static const uint32_t scales[WORD_DIGITS + 1] = {1,      10,      100,      1000,     10000,
                                                     100000, 1000000, 10000000, 100000000};
    static const double signs[] = {1, -1};
    Span rest = *span;
    bool negative = take_character(&rest, '-');
    Digits whole = take_few_digits(&rest);
    Digits fraction = {0};
    if (span_peek(rest) == '.') {
        rest.at++;
        fraction = take_word_of_digits(&rest);
    }
    char next = span_peek(rest);
    if (whole.count + fraction.count == 0 || is_digit(next) || next == 'e' || next == 'E') {
        return false;
    }
    int64_t significand = (int64_t)whole.value * scales[fraction.count] + fraction.value;
    *number = (double)significand / (powers_of_ten[fraction.count] * signs[negative]);
    *span = rest;
    return true;
}

bool take_number(Span *span, double *number) {
    return take_short_number(span, number) || take_any_number(span, number);
}

// Most numbers are followed by one space or comma, and then by no other.
static inline void skip_usual_separator(Span *span) {
    if (span_length(*span) >= 2 && (span->at[0] == ' ') | (span->at[0] == ',') &&
        span->at[1] > ',') {
        span->at++;
    } else {
        skip_separator(span);
    }
}

size_t take_numbers(Span *span, double *numbers, size_t most) {
    Span rest = *span;
    size_t count = 0;
    for (skip_spaces(&rest); count < most; count++) {
        if (!take_short_number(&rest, &numbers[count])) {
            *span = rest;
            if (!take_any_number(span, &numbers[count])) {
                return count;
            }
            rest = *span;
        }
        skip_usual_separator(&rest);
    }
    *span = rest;
    return count;
}
