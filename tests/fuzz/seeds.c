// A seed that its target refuses would leave the fuzzer outside the parser.
#include <unistd.h>

#include "base/files/file.h"
#include "tests/fuzz/targets.h"
#include "tests/support/support.h"

typedef struct {
    const FuzzTarget *target;
    int accepted;
} SeedContext;

static bool try_seed(void *context, const char *path, Error *error) {
    (void)error;
    SeedContext *run = context;
    Text name = text_of(strrchr(path, '/') + 1);
    if (fuzz_target_named(text_next_field(&name, '.')) != run->target) return true;
    Buffer seed = contents_of(path);
    run->accepted += run->target->run(buffer_text(&seed));
    buffer_free(&seed);
    return true;
}

Test(fuzz, each_target_accepts_a_seed) {
    Buffer seeds = {0}, samples = {0};
    file_resolve("tests/fuzz/seeds", &seeds);
    file_resolve(SAMPLES, &samples);
    cr_assert_eq(chdir(scratch_path(".")), 0);
    for (const FuzzTarget *target = FUZZ_TARGETS; target->name; target++) {
        SeedContext run = {target, 0};
        Error error;
        cr_assert(file_visit_folder(seeds.bytes, try_seed, &run, &error) &&
                      file_visit_folder(samples.bytes, try_seed, &run, &error),
                  "%s", error.message);
        cr_expect_gt(run.accepted, 0, "%s", target->name);
    }
    buffer_free(&seeds);
    buffer_free(&samples);
}
