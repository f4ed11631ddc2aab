// libFuzzer's entry. scripts/fuzz chooses the target, by the variable FUZZ_TARGET.
#include "tests/fuzz/targets.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static const FuzzTarget *chosen;

// Before libFuzzer starts, since it takes any later exit for a crash.
__attribute__((constructor)) static void choose_target(void) {
    const char *name = getenv("FUZZ_TARGET");
    chosen = name ? fuzz_target_named(text_of(name)) : NULL;
    if (chosen) return;
    for (const FuzzTarget *target = FUZZ_TARGETS; target->name; target++) puts(target->name);
    exit(name ? EXIT_FAILURE : EXIT_SUCCESS);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    chosen->run((Text){size ? (const char *)bytes : "", size});
    return 0;
}
