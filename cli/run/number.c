#include "number.h"

#include "base/kind.h"
#include "base/short_float.h"
#include "base/text.h"

#include <errno.h>
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* Bytes are little-endian, so a narrow value is the start of a 64-bit one. */
typedef union number_bits {
    uint64_t integer;
    uint16_t short_float;
    float single;
    double real;
} number_bits;

static double real_of(number_bits bits, kiln_kind kind) {
    if (kind == KILN_KIND_FLOAT64) return bits.real;
    return kind == KILN_KIND_FLOAT32 ? bits.single
                                     : from_short_float(bits.short_float, kind_fraction_bits(kind));
}

static const char *read_real(const char *text, kiln_kind kind, number_bits *bits) {
    char *end;
    errno = 0;
    double real = strtod(text, &end);
    if (end == text || *end) return "it is not a number";

    bool is_zero = real == 0 && !errno, is_infinite = isinf(real) && !errno;
    if (kind == KILN_KIND_FLOAT64)
        bits->real = real;
    else if (kind == KILN_KIND_FLOAT32)
        bits->single = strtof(text, NULL);
    else
        bits->short_float = to_short_float(real, kind_fraction_bits(kind));

    double stored = real_of(*bits, kind);
    if (isinf(stored) && !is_infinite) return "it is out of range";
    return stored == 0 && !is_zero ? "it would become zero" : NULL;
}

static uint64_t largest_of(kiln_kind integer_kind) {
    if (integer_kind == KILN_KIND_BOOL) return 1;

    uint64_t all_ones = UINT64_MAX >> (64 - 8 * kind_size(integer_kind));
    return kind_is_signed(integer_kind) ? all_ones / 2 : all_ones;
}

static const char *read_integer(const char *text, kiln_kind kind, number_bits *bits) {
    if (kind == KILN_KIND_BOOL && text_among(text, "true false")) {
        bits->integer = *text == 't';
        return NULL;
    }

    const char *digits = *text == '-' || *text == '+' ? text + 1 : text;
    char *end;
    errno = 0;
    uint64_t magnitude = strtoull(digits, &end, text_among(digits, "0x* 0X*") ? 16 : 10);
    if (!is_digit(*digits) || *end)
        return "it is not a whole number in decimal or hexadecimal digits";

    bool is_negative = *text == '-' && magnitude;
    if (is_negative && !kind_is_signed(kind)) return "it is negative";

    /* Negative numbers reach one further: an int8 holds -128, but not 128. */
    uint64_t limit = is_negative ? largest_of(kind) + 1 : largest_of(kind);
    if (errno || magnitude > limit) return "it is out of range";

    bits->integer = is_negative ? 0 - magnitude : magnitude;
    return NULL;
}

const char *number_read(const char *text, kiln_kind kind, void *to) {
    number_bits bits = {0};
    const char *reason =
        kind_is_real(kind) ? read_real(text, kind, &bits) : read_integer(text, kind, &bits);
    memcpy(to, &bits, kind_size(kind));
    return reason;
}

static void print_real(double real, kiln_kind kind) {
    if (isnan(real) || (real == rint(real) && fabs(real) < 1e15)) {
        printf("%.0f", isnan(real) ? fabs(real) : real);
        return;
    }

    char text[32];
    int digits = kind == KILN_KIND_FLOAT64 ? DBL_DIG : kind == KILN_KIND_FLOAT32 ? FLT_DIG : 3;
    for (; digits <= DBL_DECIMAL_DIG; digits++) {
        number_bits again = {0};
        (void)snprintf(text, sizeof text, "%.*g", digits, real);
        if (!read_real(text, kind, &again) && real_of(again, kind) == real) break;
    }
    printf("%s", text);
}

void number_print(kiln_kind kind, const void *from) {
    number_bits bits = {0};
    memcpy(&bits, from, kind_size(kind));
    if (kind_is_real(kind)) {
        print_real(real_of(bits, kind), kind);
    } else if (kind_is_signed(kind)) {
        uint64_t sign = UINT64_C(1) << (8 * kind_size(kind) - 1);
        printf("%lld", (long long)((bits.integer ^ sign) - sign));
    } else {
        printf("%llu", (unsigned long long)bits.integer);
    }
}
