// The start of a portable x86-64 program, which holds a whole copy of itself for each processor level.
// The Makefile renames each copy's `main`, and lists the copies in LEVELS, best first.
#include <cpuid.h>
#include <stdbool.h>
#include <stddef.h>

#ifndef LEVELS
#define LEVELS LEVEL(avx512) LEVEL(pext) LEVEL(avx2) LEVEL(popcnt) LEVEL(baseline)
#endif

typedef enum { LEVEL_baseline, LEVEL_popcnt, LEVEL_avx2, LEVEL_pext, LEVEL_avx512 } Level;

static const unsigned BASIC_FEATURES = 1, EXTENDED_FEATURES = 0x80000001; // Leaves of CPUID.

#define LEVEL(name) int main_##name(int argc, char *argv[]);
LEVELS
#undef LEVEL

#define HAS(extension) __builtin_cpu_supports(extension)

// For the extensions that some compilers' builtin does not know.
static bool has_ecx_bits(unsigned leaf, unsigned bits) {
    unsigned eax = 0, ebx = 0, ecx = 0, edx = 0;
    return __get_cpuid(leaf, &eax, &ebx, &ecx, &edx) && (ecx & bits) == bits;
}

// Each covers all that the level's flags in scripts/portable.mk allow: virtual machines hide extensions one by one.
static bool runs_popcnt(void) { return HAS("sse3") && HAS("ssse3") && HAS("sse4.1") && HAS("sse4.2") && HAS("popcnt"); }

static bool runs_avx2(void) {
    return HAS("avx") && HAS("avx2") && HAS("fma") && HAS("bmi") && HAS("bmi2") &&
           has_ecx_bits(BASIC_FEATURES, bit_MOVBE | bit_F16C | bit_XSAVE | bit_CMPXCHG16B) &&
           has_ecx_bits(EXTENDED_FEATURES, bit_LZCNT | bit_LAHF_LM);
}

static bool runs_avx512(void) {
    return HAS("avx512f") && HAS("avx512cd") && HAS("avx512bw") && HAS("avx512vl") && HAS("avx512dq");
}

static Level processor_level(void) {
    if (!runs_popcnt()) return LEVEL_baseline;
    if (!runs_avx2()) return LEVEL_popcnt;
    // AMD's processors before Zen 3 run pext in slow microcode.
    if (__builtin_cpu_is("amdfam15h") || __builtin_cpu_is("amdfam17h")) return LEVEL_avx2;
    return runs_avx512() ? LEVEL_avx512 : LEVEL_pext;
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
