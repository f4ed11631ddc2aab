// The processor level that this build was compiled for.
#pragma once

#include "base/bits.h"

static inline const char *cpu_level(void) {
#if defined(__AVX512BW__)
    return "avx512";
#elif defined(__AVX2__)
    return HAS_FAST_PEXT ? "avx2-pext" : "avx2";
#elif defined(__POPCNT__)
    return "popcnt";
#elif defined(__ARM_NEON)
    return "neon";
#elif defined(__wasm__)
    return "wasm";
#else
    return "baseline";
#endif
}
