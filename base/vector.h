// The widest vectors that this build's processor has. Kernels are written once, with C's operators and the few
// operations below, which give the same results at every width.
#pragma once

#include <stdint.h>

#if defined(__AVX512BW__)
#define VECTOR_BYTES 64
#define X86(operation) _mm512_##operation
#define X86_VECTOR __m512i
#elif defined(__AVX2__)
#define VECTOR_BYTES 32
#define X86(operation) _mm256_##operation
#define X86_VECTOR __m256i
#elif defined(__SSE2__)
#define VECTOR_BYTES 16
#define X86(operation) _mm_##operation
#define X86_VECTOR __m128i
#else
#define VECTOR_BYTES 16
#endif

// They may point into arrays of their elements that are aligned to a cache line. Sums of Words wrap round.
typedef int16_t Shorts __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef uint16_t Words __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef int32_t Ints __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef float Floats __attribute__((vector_size(VECTOR_BYTES), may_alias));

enum { SHORT_LANES = VECTOR_BYTES / 2, INT_LANES = VECTOR_BYTES / 4, FLOAT_LANES = VECTOR_BYTES / 4 };

// `shorts_multiply_high` is the top half of each product. `shorts_multiply_pairs` multiplies lanes and adds the
// products in twos; which go together differs between processors, so only the sum over all lanes has a meaning.
#if defined(X86)
#include <immintrin.h>

static inline Shorts shorts_min(Shorts a, Shorts b) { return (Shorts)X86(min_epi16)((X86_VECTOR)a, (X86_VECTOR)b); }
static inline Shorts shorts_max(Shorts a, Shorts b) { return (Shorts)X86(max_epi16)((X86_VECTOR)a, (X86_VECTOR)b); }
static inline Shorts shorts_multiply_high(Shorts a, Shorts b) {
    return (Shorts)X86(mulhi_epi16)((X86_VECTOR)a, (X86_VECTOR)b);
}
static inline Ints shorts_multiply_pairs(Shorts a, Shorts b) {
    return (Ints)X86(madd_epi16)((X86_VECTOR)a, (X86_VECTOR)b);
}
static inline Floats floats_root(Floats a) { return X86(sqrt_ps)(a); }

#elif defined(__ARM_NEON) && defined(__aarch64__)
#include <arm_neon.h>

static inline Shorts shorts_min(Shorts a, Shorts b) { return (Shorts)vminq_s16((int16x8_t)a, (int16x8_t)b); }
static inline Shorts shorts_max(Shorts a, Shorts b) { return (Shorts)vmaxq_s16((int16x8_t)a, (int16x8_t)b); }

static inline int32x4_t low_products(Shorts a, Shorts b) {
    return vmull_s16(vget_low_s16((int16x8_t)a), vget_low_s16((int16x8_t)b));
}

static inline Shorts shorts_multiply_high(Shorts a, Shorts b) {
    const int32x4_t high_products = vmull_high_s16((int16x8_t)a, (int16x8_t)b);
    return (Shorts)vuzp2q_s16(vreinterpretq_s16_s32(low_products(a, b)), vreinterpretq_s16_s32(high_products));
}

static inline Ints shorts_multiply_pairs(Shorts a, Shorts b) {
    return (Ints)vmlal_high_s16(low_products(a, b), (int16x8_t)a, (int16x8_t)b);
}

static inline Floats floats_root(Floats a) { return (Floats)vsqrtq_f32((float32x4_t)a); }

#else

static inline Shorts shorts_min(Shorts a, Shorts b) { return (a & (a < b)) | (b & (a >= b)); }
static inline Shorts shorts_max(Shorts a, Shorts b) { return (b & (a < b)) | (a & (a >= b)); }

static inline Shorts shorts_multiply_high(Shorts a, Shorts b) {
    for (int i = 0; i < SHORT_LANES; i++) a[i] = (int16_t)(a[i] * b[i] >> 16);
    return a;
}

static inline Ints shorts_multiply_pairs(Shorts a, Shorts b) {
    Ints sums = {0};
    for (int i = 0; i < SHORT_LANES; i++) sums[i / 2] += a[i] * b[i];
    return sums;
}

static inline Floats floats_root(Floats a) {
    for (int i = 0; i < FLOAT_LANES; i++) a[i] = __builtin_sqrtf(a[i]);
    return a;
}

#endif

static inline Shorts shorts_of(int16_t value) { return (Shorts){0} + value; }
static inline Floats floats_of(float value) { return (Floats){0} + value; }

// `mask` is a comparison's result. Keeps the lanes in which it holds, and zeroes the others.
static inline Floats floats_where(Ints mask, Floats a) { return (Floats)(mask & (Ints)a); }
static inline Floats floats_select(Ints mask, Floats a, Floats b) {
    return (Floats)((mask & (Ints)a) | (~mask & (Ints)b));
}

static inline Floats floats_clamp(Floats a, float low, float high) {
    a = floats_select(a > low, a, floats_of(low));
    return floats_select(a < high, a, floats_of(high));
}

static inline int32_t ints_sum(Ints a) {
    int32_t sum = 0;
    for (int i = 0; i < INT_LANES; i++) sum += a[i];
    return sum;
}

static inline float floats_sum(Floats a) {
    float sum = 0;
    for (int i = 0; i < FLOAT_LANES; i++) sum += a[i];
    return sum;
}

// Far too small to matter, and far slower to compute with once they shrink to denormals.
static inline Floats floats_drop_tiny(Floats a) { return floats_where((a > 1e-30F) | (a < -1e-30F), a); }

// 1 / (1 + exp(-x)), to about seven digits. The power of two is split into a whole part, which goes straight into a
// float's exponent, and a fraction, for which a short series will do.
static inline Floats floats_sigmoid(Floats x) {
    const float rounder = 0x1.8p23F; // Adding it leaves the nearest whole number in the low bits.
    const Floats power = floats_clamp(x * -1.442695F, -60, 60), shifted = power + rounder;
    const Floats rest = (power - (shifted - rounder)) * 0.6931472F;
    const Floats series = 1 + rest * (1 + rest * (0.5F + rest * (1.0F / 6 + rest * (1.0F / 24 + rest * (1.0F / 120)))));
    return 1 / (1 + series * (Floats)(((Ints)shifted - (Ints)floats_of(rounder) + 127) << 23));
}
