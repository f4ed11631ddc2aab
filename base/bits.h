// Operations on 64-bit words.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// AMD's processors before Zen 3 have pext, but run it in slow microcode.
#if defined(__BMI2__) && !defined(AVOID_PEXT) && !defined(__znver1__) && !defined(__znver2__) && !defined(__bdver4__)
enum { HAS_FAST_PEXT = true };
static inline uint64_t bits_extract(uint64_t word, uint64_t mask) { return __builtin_ia32_pext_di(word, mask); }
#else
enum { HAS_FAST_PEXT = false };
static inline uint64_t bits_extract(uint64_t word, uint64_t mask) {
    uint64_t packed = 0;
    for (uint64_t bit = 1; mask; mask &= mask - 1, bit <<= 1)
        if (word & mask & -mask) packed |= bit;
    return packed;
}
#endif

static inline int bits_count(uint64_t word) { return __builtin_popcountll(word); }
static inline bool bits_several(uint64_t word) { return (word & (word - 1)) != 0; }

// Both need a word that is not zero.
static inline int bits_lowest(uint64_t word) { return __builtin_ctzll(word); }
static inline int bits_highest(uint64_t word) { return 63 - __builtin_clzll(word); }

// Maps a well-mixed word evenly onto [0, range), by its high bits.
static inline uint64_t bits_scale(uint64_t word, uint64_t range) {
#if defined(__wasm__)
    // A wide product is a slow call here, and the usual ranges need none.
    if (range <= UINT32_MAX) return ((word >> 32) * range + ((word & UINT32_MAX) * range >> 32)) >> 32;
#endif
    __extension__ typedef unsigned __int128 Wide;
    return (uint64_t)((Wide)word * range >> 64);
}
