/* What a host needs before it can make a call. */
#include "kernel.h"

#if defined(__wasm__)
#include <stdlib.h>

/* JavaScript can only pass a request, and read a reply, in the module's own memory. */
void *EXPORT(host_allocate)(size_t bytes) { return malloc(bytes); }
void EXPORT(host_free)(void *memory) { free(memory); }

#elif defined(__x86_64__)
#include <cpuid.h>

static bool has(unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; }

/* Which builds can run here: 0 for the baseline alone, 1 for AVX2 too, 2 for AVX-512 too.
 * The features are those that tools/build_kernel.py lets each build use. */
int32_t EXPORT(host_level)(void) {
    unsigned a, b, c, d, saved; /* `saved`: the registers that the operating system preserves */
    if (!__get_cpuid(1, &a, &b, &c, &d) || !has(c, bit_OSXSAVE | bit_AVX | bit_POPCNT)) return 0;
    __asm__("xgetbv" : "=a"(saved), "=d"(d) : "c"(0));
    if (!__get_cpuid_count(7, 0, &a, &b, &c, &d)) return 0;
    if (!has(saved, 0x06) || !has(b, bit_AVX2 | bit_BMI | bit_BMI2)) return 0;
    bool avx512 = has(saved, 0xe0) && has(b, bit_AVX512F | bit_AVX512BW | bit_AVX512VL) &&
                  has(c, bit_AVX512BITALG);
    return avx512 ? 2 : 1;
}

#else
int32_t EXPORT(host_level)(void) { return 0; }
#endif
