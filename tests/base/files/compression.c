// Readers of binary files, and of texts that are loaded whole.
#include "search/openings/polyglot.h"
#include "tests/support/tuning.h"

Test(compression, every_reader_names_it) {
    const char gzipped[48] = "\x1f\x8b\x08\x08";
    const char *path = scratch_bytes("packed", gzipped, sizeof gzipped), *const wanted = "packed: it is compressed";
    Error error;
    cr_expect_not(book_check(path, &error));
    expect_contains(error.message, wanted);
    cr_expect_null(nnue_load(path, &error));
    expect_contains(error.message, wanted);
    expect_outcome(RUN(&ENROQUE_TUNE, "match", path, "net"), STATUS_FAILED, wanted);
    expect_outcome(RUN(&ENROQUE_TUNE, "data", "convert", path, "--salvage"), STATUS_FAILED, wanted);
}
