// SIMD: the widest vectors that this build's processor has. Kernels are written once, with C's operators and the few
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

// They may point into arrays of their elements that are aligned to a cache line. Sums of VectorU16 wrap round.
typedef int16_t VectorI16 __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef uint16_t VectorU16 __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef int32_t VectorI32 __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef uint64_t VectorU64 __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef float VectorF32 __attribute__((vector_size(VECTOR_BYTES), may_alias));

enum { I16_LANES = VECTOR_BYTES / 2, I32_LANES = VECTOR_BYTES / 4, F32_LANES = VECTOR_BYTES / 4 };

// `vector_i16_multiply_high` is the top half of each product. `vector_i16_multiply_pairs` multiplies lanes and adds the
// products in twos; which go together differs between processors, so only the sum over all lanes has a meaning.
#if defined(X86)
#include <immintrin.h>

static inline VectorI16 vector_i16_min(VectorI16 a, VectorI16 b) {
    return (VectorI16)X86(min_epi16)((X86_VECTOR)a, (X86_VECTOR)b);
}
static inline VectorI16 vector_i16_max(VectorI16 a, VectorI16 b) {
    return (VectorI16)X86(max_epi16)((X86_VECTOR)a, (X86_VECTOR)b);
}
static inline VectorI16 vector_i16_multiply_high(VectorI16 a, VectorI16 b) {
    return (VectorI16)X86(mulhi_epi16)((X86_VECTOR)a, (X86_VECTOR)b);
}
static inline VectorI32 vector_i16_multiply_pairs(VectorI16 a, VectorI16 b) {
    return (VectorI32)X86(madd_epi16)((X86_VECTOR)a, (X86_VECTOR)b);
}
static inline VectorF32 vector_f32_root(VectorF32 a) { return X86(sqrt_ps)(a); }

#elif defined(__ARM_NEON) && defined(__aarch64__)
#include <arm_neon.h>

static inline VectorI16 vector_i16_min(VectorI16 a, VectorI16 b) {
    return (VectorI16)vminq_s16((int16x8_t)a, (int16x8_t)b);
}
static inline VectorI16 vector_i16_max(VectorI16 a, VectorI16 b) {
    return (VectorI16)vmaxq_s16((int16x8_t)a, (int16x8_t)b);
}

static inline int32x4_t low_products(VectorI16 a, VectorI16 b) {
    return vmull_s16(vget_low_s16((int16x8_t)a), vget_low_s16((int16x8_t)b));
}

static inline VectorI16 vector_i16_multiply_high(VectorI16 a, VectorI16 b) {
    const int32x4_t high_products = vmull_high_s16((int16x8_t)a, (int16x8_t)b);
    return (VectorI16)vuzp2q_s16(vreinterpretq_s16_s32(low_products(a, b)), vreinterpretq_s16_s32(high_products));
}

static inline VectorI32 vector_i16_multiply_pairs(VectorI16 a, VectorI16 b) {
    return (VectorI32)vmlal_high_s16(low_products(a, b), (int16x8_t)a, (int16x8_t)b);
}

static inline VectorF32 vector_f32_root(VectorF32 a) { return (VectorF32)vsqrtq_f32((float32x4_t)a); }

#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>

static inline VectorI16 vector_i16_min(VectorI16 a, VectorI16 b) {
    return (VectorI16)wasm_i16x8_min((v128_t)a, (v128_t)b);
}
static inline VectorI16 vector_i16_max(VectorI16 a, VectorI16 b) {
    return (VectorI16)wasm_i16x8_max((v128_t)a, (v128_t)b);
}

static inline VectorI16 vector_i16_multiply_high(VectorI16 a, VectorI16 b) {
    const v128_t low = wasm_i32x4_extmul_low_i16x8((v128_t)a, (v128_t)b),
                 high = wasm_i32x4_extmul_high_i16x8((v128_t)a, (v128_t)b);
    return (VectorI16)wasm_i16x8_narrow_i32x4(wasm_i32x4_shr(low, 16), wasm_i32x4_shr(high, 16));
}

static inline VectorI32 vector_i16_multiply_pairs(VectorI16 a, VectorI16 b) {
    return (VectorI32)wasm_i32x4_dot_i16x8((v128_t)a, (v128_t)b);
}
static inline VectorF32 vector_f32_root(VectorF32 a) { return (VectorF32)wasm_f32x4_sqrt((v128_t)a); }

#else

static inline VectorI16 vector_i16_min(VectorI16 a, VectorI16 b) { return (a & (a < b)) | (b & (a >= b)); }
static inline VectorI16 vector_i16_max(VectorI16 a, VectorI16 b) { return (b & (a < b)) | (a & (a >= b)); }

static inline VectorI16 vector_i16_multiply_high(VectorI16 a, VectorI16 b) {
    for (int i = 0; i < I16_LANES; i++) a[i] = (int16_t)(a[i] * b[i] >> 16);
    return a;
}

static inline VectorI32 vector_i16_multiply_pairs(VectorI16 a, VectorI16 b) {
    VectorI32 sums = {0};
    for (int i = 0; i < I16_LANES; i++) sums[i / 2] += a[i] * b[i];
    return sums;
}

static inline VectorF32 vector_f32_root(VectorF32 a) {
    for (int i = 0; i < F32_LANES; i++) a[i] = __builtin_sqrtf(a[i]);
    return a;
}

#endif

// Two words, on every processor.
typedef uint64_t WordPair __attribute__((vector_size(16)));
typedef uint8_t SixteenBytes __attribute__((vector_size(16)));

// All ones for each word that is zero.
static inline WordPair word_pair_is_zero(WordPair words) {
#if defined(X86) && !defined(__SSE4_1__)
    const __m128i halves = _mm_cmpeq_epi32((__m128i)words, (__m128i){0});
    return (WordPair)(halves & _mm_shuffle_epi32(halves, _MM_SHUFFLE(2, 3, 0, 1)));
#else
    return (WordPair)(words == 0);
#endif
}

static inline WordPair word_pair_reverse_bytes(WordPair words) {
#if defined(__SSSE3__)
    return (WordPair)_mm_shuffle_epi8((__m128i)words,
                                      _mm_set_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15));
#elif defined(__wasm_simd128__)
    return (WordPair)wasm_i8x16_shuffle((v128_t)words, (v128_t)words, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1,
                                        0);
#else
    return (WordPair){__builtin_bswap64(words[1]), __builtin_bswap64(words[0])};
#endif
}

// For each word, a bit for each of its bytes that is not zero.
static inline WordPair word_pair_nonzero_bytes(WordPair words) {
    WordPair bits = (WordPair)((SixteenBytes)words != 0) & 0x8040201008040201;
#if defined(X86)
    return (WordPair)_mm_sad_epu8((__m128i)bits, (__m128i){0});
#else
    for (int shift = 32; shift >= 8; shift /= 2) bits |= bits >> shift;
    return bits & UINT8_MAX;
#endif
}

// Writes `first` plus the place of each set bit, and returns how many there are. It may overwrite 64 bytes in all.
static inline int list_set_bits(uint8_t list[], uint64_t word, uint8_t first) {
#if defined(__AVX512VBMI2__)
    const __m512i places =
        _mm512_set_epi64(0x3f3e3d3c3b3a3938, 0x3736353433323130, 0x2f2e2d2c2b2a2928, 0x2726252423222120,
                         0x1f1e1d1c1b1a1918, 0x1716151413121110, 0x0f0e0d0c0b0a0908, 0x0706050403020100);
    _mm512_storeu_si512(list, _mm512_maskz_compress_epi8(word, _mm512_add_epi8(places, _mm512_set1_epi8((char)first))));
    return __builtin_popcountll(word);
#else
    // The first few are written whether or not they exist, since a loop's end would be mispredicted.
    enum { USUAL_COUNT = 4 };
    const int count = __builtin_popcountll(word);
    for (int i = 0; i < USUAL_COUNT; i++, word &= word - 1)
        list[i] = (uint8_t)(first + __builtin_ctzll(word | (uint64_t)1 << 63));
    for (int i = USUAL_COUNT; word; i++, word &= word - 1) list[i] = (uint8_t)(first + __builtin_ctzll(word));
    return count;
#endif
}

// Widens I16_LANES bytes, which are aligned to their size.
static inline VectorI16 vector_i16_of_bytes(const int8_t bytes[]) {
#if defined(__AVX512BW__)
    return (VectorI16)_mm512_cvtepi8_epi16(*(const __m256i *)bytes);
#elif defined(__AVX2__)
    return (VectorI16)_mm256_cvtepi8_epi16(*(const __m128i *)bytes);
#else
    typedef int8_t Bytes __attribute__((vector_size(I16_LANES), may_alias));
    return __builtin_convertvector(*(const Bytes *)bytes, VectorI16);
#endif
}

static inline VectorI16 vector_i16_of(int16_t value) { return (VectorI16){0} + value; }
static inline VectorF32 vector_f32_of(float value) { return (VectorF32){0} + value; }

// `mask` is a comparison's result. Keeps the lanes in which it holds, and zeroes the others.
static inline VectorF32 vector_f32_where(VectorI32 mask, VectorF32 a) { return (VectorF32)(mask & (VectorI32)a); }
static inline VectorF32 vector_f32_select(VectorI32 mask, VectorF32 a, VectorF32 b) {
    return (VectorF32)((mask & (VectorI32)a) | (~mask & (VectorI32)b));
}

static inline VectorF32 vector_f32_clamp(VectorF32 a, float low, float high) {
    a = vector_f32_select(a > low, a, vector_f32_of(low));
    return vector_f32_select(a < high, a, vector_f32_of(high));
}

static inline int64_t vector_i32_sum(VectorI32 a) {
    int64_t sum = 0;
    for (int i = 0; i < I32_LANES; i++) sum += a[i];
    return sum;
}

static inline float vector_f32_sum(VectorF32 a) {
    float sum = 0;
    for (int i = 0; i < F32_LANES; i++) sum += a[i];
    return sum;
}

// Far too small to matter, and far slower to compute with once they shrink to denormals.
static inline VectorF32 vector_f32_drop_tiny(VectorF32 a) { return vector_f32_where((a > 1e-30F) | (a < -1e-30F), a); }

// 1 / (1 + exp(-x)), to about seven digits. The power of two is split into a whole part, which goes straight into a
// float's exponent, and a fraction, for which a short series will do.
static inline VectorF32 vector_f32_sigmoid(VectorF32 x) {
    const float rounder = 0x1.8p23F; // Adding it leaves the nearest whole number in the low bits.
    const VectorF32 power = vector_f32_clamp(x * -1.442695F, -60, 60), shifted = power + rounder;
    const VectorF32 rest = (power - (shifted - rounder)) * 0.6931472F;
    const VectorF32 series =
        1 + rest * (1 + rest * (0.5F + rest * (1.0F / 6 + rest * (1.0F / 24 + rest * (1.0F / 120)))));
    return 1 / (1 + series * (VectorF32)(((VectorI32)shifted - (VectorI32)vector_f32_of(rounder) + 127) << 23));
}
