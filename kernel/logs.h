/* Logarithms in fixed point, the same on every machine. */
#ifndef LOGS_H
#define LOGS_H

#include "kernel.h"

enum { LOG_BITS = 30 };

static inline int64_t fixed_log2(uint32_t n) {
    assert(n > 0);
    int whole = 31 - __builtin_clz(n);
    int64_t log = whole;
    uint64_t rest = (uint64_t)n << (31 - whole); /* from 1 to 2, in 31 fractional bits */
    for (int bit = 0; bit < LOG_BITS; bit++) {   /* Squaring doubles the logarithm. */
        rest = rest * rest >> 31;
        int carry = rest >> 32;
        rest >>= carry;
        log = 2 * log + carry;
    }
    return log;
}

/* log2(n) for n up to `last`. Only primes are rounded, so log(ab) is exactly log(a) + log(b),
 * and two partitions of equal entropy tie. NULL if the call has failed. */
static inline int64_t *list_logs(Call *call, int last) {
    int64_t *logs = allocate(call, last + 1, sizeof *logs);
    if (!logs) return NULL;
    for (int n = 0; n <= last; n++) logs[n] = 0;
    for (int prime = 2; prime <= last; prime++) {
        if (logs[prime]) continue;
        int64_t log = fixed_log2(prime);
        for (int64_t power = prime; power <= last; power *= prime)
            for (int n = power; n <= last; n += power) logs[n] += log;
    }
    return logs;
}

#endif
