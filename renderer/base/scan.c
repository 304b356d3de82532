#include "base/scan.h"

#include <float.h>

#include "base/array.h"

enum {
    EXACT_POWER = 22,
    LARGEST_EXPONENT = 400
};

// One more digit than this has could overflow 64 bits.
static const uint64_t full_significand = 1000000000000000000u;

static const double powers_of_ten[EXACT_POWER + 1] = {
    1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
    1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

static inline bool take_minus(Span *span) {
    return !take_character(span, '+') && take_character(span, '-');
}

// An `e` with no digit after it starts a unit.
static int64_t take_exponent(Span *span) {
    Span rest = *span;
    if (!take_character(&rest, 'e') && !take_character(&rest, 'E')) {
        return 0;
    }
    bool negative = take_minus(&rest);
    int64_t exponent = 0;
    while (is_digit(span_peek(rest))) {
        exponent = exponent * 10 + (*rest.at++ - '0');
        exponent = MIN(exponent, INT32_MAX);
        *span = rest;
    }
    return negative ? -exponent : exponent;
}

// Correctly rounded for up to 15 digits and a power that a double holds exactly.
static double scale_by_ten(double value, int64_t exponent) {
    if (exponent <= 0 && exponent >= -EXACT_POWER) {
        return value / powers_of_ten[-exponent];
    }
    int64_t left = MIN(exponent < 0 ? -exponent : exponent, LARGEST_EXPONENT);
    while (left > 0) {
        int64_t step = MIN(left, EXACT_POWER);
        value = exponent < 0 ? value / powers_of_ten[step] : value * powers_of_ten[step];
        left -= step;
    }
    return value;
}

// Returns how many digits did not fit.
static inline int64_t take_digits(Span *span, uint64_t *significand) {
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

bool take_number(Span *span, double *number) {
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
    double value = scale_by_ten((double)significand, exponent + take_exponent(&rest));
    if (!has_digits || value > (double)FLT_MAX) {
        return false;
    }
    *number = negative ? -value : value;
    *span = rest;
    return true;
}
