/* Arithmetic on counts and sizes. */
#ifndef KILN_BASE_NUMBERS_H
#define KILN_BASE_NUMBERS_H

#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

static inline uint64_t divide_up(uint64_t amount, uint64_t unit) {
    return amount / unit + (amount % unit != 0);
}

static inline uint64_t round_up(uint64_t amount, uint64_t unit) {
    return divide_up(amount, unit) * unit;
}

#endif
