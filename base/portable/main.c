// The start of a portable x86-64 program, which holds a whole copy of itself for each processor level.
// The Makefile renames each copy's `main`, and lists the copies in LEVELS, best first.
#include <stdbool.h>
#include <stddef.h>

#ifndef LEVELS
#define LEVELS LEVEL(avx512) LEVEL(pext) LEVEL(avx2) LEVEL(popcnt) LEVEL(baseline)
#endif

typedef enum { LEVEL_baseline, LEVEL_popcnt, LEVEL_avx2, LEVEL_pext, LEVEL_avx512 } Level;

#define LEVEL(name) int main_##name(int argc, char *argv[]);
LEVELS
#undef LEVEL

// Each test covers the compiler flags that the Makefile gives that level.
static Level processor_level(void) {
    if (!__builtin_cpu_supports("popcnt") || !__builtin_cpu_supports("sse4.2")) return LEVEL_baseline;
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("fma") || !__builtin_cpu_supports("bmi2"))
        return LEVEL_popcnt;
    // AMD's processors before Zen 3 run pext in slow microcode.
    if (__builtin_cpu_is("amdfam15h") || __builtin_cpu_is("amdfam17h")) return LEVEL_avx2;
    const bool has_avx512 =
        __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq");
    return has_avx512 ? LEVEL_avx512 : LEVEL_pext;
}

int main(int argc, char *argv[]) {
    static const struct {
        Level level;
        int (*run)(int argc, char *argv[]);
    } COPIES[] = {
#define LEVEL(name) {LEVEL_##name, main_##name},
        LEVELS};

    size_t chosen = 0;
    while (chosen + 1 < sizeof COPIES / sizeof *COPIES && COPIES[chosen].level > processor_level()) chosen++;
    return COPIES[chosen].run(argc, argv);
}
