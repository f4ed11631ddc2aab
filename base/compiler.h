// The few compiler extensions that the project relies on, by name.
#pragma once

#include <stddef.h>

// For functions whose constant arguments select the code to generate.
#define ALWAYS_INLINE static inline __attribute__((always_inline))
// For entry points that should get a private, specialised copy of all that they call.
#define FLATTEN __attribute__((flatten))
// Before a loop of up to 64 rounds whose index should become a constant.
#define UNROLLED _Pragma("GCC unroll 64")

#define UNUSED __attribute__((unused))
#define FALL_THROUGH __attribute__((fallthrough))
#define UNLIKELY(condition) __builtin_expect((condition), 0)
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// MinGW's gcc would check against Microsoft's printf, which is not the one in use.
#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_STYLE gnu_printf
#else
#define PRINTF_STYLE printf
#endif
#define PRINTF_LIKE(format_index) __attribute__((format(PRINTF_STYLE, format_index, (format_index) + 1)))
#define VPRINTF_LIKE(format_index) __attribute__((format(PRINTF_STYLE, format_index, 0)))

enum { CACHE_LINE = 64 };
