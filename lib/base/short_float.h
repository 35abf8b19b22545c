#ifndef KILN_BASE_SHORT_FLOAT_H
#define KILN_BASE_SHORT_FLOAT_H

#include "base/error.h"

#include <math.h>
#include <string.h>

/* Rounds to the nearest 16-bit float that has `fraction_bits`, ties to even. */
static inline uint16_t to_short_float(double value, int fraction_bits) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    uint64_t sign = bits >> 48 & 0x8000, significand = bits << 12 >> 12;
    int top = (1 << (15 - fraction_bits)) - 1, biased = (int)(bits >> 52 & 0x7FF);
    int exponent = biased - 1023 + top / 2;
    if (exponent >= top) {
        uint64_t quiet_nan = biased == 0x7FF && significand ? 1U << (fraction_bits - 1) : 0;
        return (uint16_t)(sign | (uint64_t)top << fraction_bits | quiet_nan);
    }
    int shift = 52 - fraction_bits + MAX(1 - exponent, 0);
    if (shift > 53) return (uint16_t)sign;
    significand |= UINT64_C(1) << 52;
    significand += (UINT64_C(1) << (shift - 1)) - 1 + (significand >> shift & 1);
    return (uint16_t)(sign |
                      (((uint64_t)MAX(exponent - 1, 0) << fraction_bits) + (significand >> shift)));
}

static inline double from_short_float(uint16_t bits, int fraction_bits) {
    int top = (1 << (15 - fraction_bits)) - 1, exponent = bits >> fraction_bits & top;
    int fraction = bits & ((1 << fraction_bits) - 1);
    double size = ldexp(exponent ? fraction + (1 << fraction_bits) : fraction,
                        MAX(exponent, 1) - top / 2 - fraction_bits);
    if (exponent == top) size = fraction ? NAN : INFINITY;
    return bits >> 15 ? -size : size;
}

#endif
