// Small arithmetic helpers.
#pragma once

#include <math.h>
#include <stddef.h>
#include <stdint.h>

// The standard errors on each side of a 95% interval.
static const double NORMAL_95 = 1.959964;

static inline int min_int(int a, int b) { return a < b ? a : b; }
static inline int max_int(int a, int b) { return a > b ? a : b; }
static inline int clamp_int(int value, int low, int high) { return min_int(max_int(value, low), high); }

static inline int64_t min_int64(int64_t a, int64_t b) { return a < b ? a : b; }
static inline int64_t max_int64(int64_t a, int64_t b) { return a > b ? a : b; }
static inline int64_t clamp_int64(int64_t value, int64_t low, int64_t high) {
    return min_int64(max_int64(value, low), high);
}

static inline size_t min_size(size_t a, size_t b) { return a < b ? a : b; }

static inline double clamp_real(double value, double low, double high) { return fmin(fmax(value, low), high); }

// From 0 to 1, and a half at 0.
static inline double sigmoid(double value) { return 1 / (1 + exp(-value)); }

// Turns -0 into 0, which differs from it in print and in its bytes.
static inline double without_minus_zero(double value) { return value + 0.0; }

// A half-open range of indices.
typedef struct {
    size_t begin, end;
} Range;

// The given one of `parts` nearly equal ranges that together cover `count` items.
static inline Range range_share(size_t count, int part, int parts) {
    return (Range){count * (size_t)part / (size_t)parts, count * (size_t)(part + 1) / (size_t)parts};
}
