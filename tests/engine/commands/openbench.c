#include "tests/support/protocol.h"

Test(openbench, genfens_prints_seeded_openings_with_six_fields) {
    const Outcome first = RUN(&ENROQUE, "genfens 3 seed 18446744073709551615 book None extra", "quit");
    const Outcome again = RUN(&ENROQUE, "genfens", "3", "seed", "18446744073709551615");
    const Outcome other = RUN(&ENROQUE, "genfens 3 seed 18446744073709551614 book None", "quit");
    cr_expect_eq(count_occurrences(first.out, "info string genfens "), 3);
    cr_expect_eq(count_occurrences(first.out, " "), 3 * 8);
    cr_expect_str_eq(first.out, again.out);
    cr_expect_str_neq(first.out, other.out);
}

Test(openbench, genfens_starts_from_a_book) {
    const char *book = scratch_text("book.epd", "4k3/p7/8/8/8/8/P7/4K3 w - -\n");
    const Outcome outcome = RUN(&ENROQUE, "genfens 4 seed 1 book", book);
    cr_expect_eq(count_occurrences(outcome.out, "P"), 4);
    expect_outcome(RUN(&ENROQUE, "genfens 4 seed 1 book Books/missing.epd"), STATUS_FAILED, "missing.epd");
    expect_outcome(RUN(&ENROQUE, "genfens many"), STATUS_USAGE, "whole numbers");
}

Test(openbench, genfens_takes_a_book_in_pgn) {
    const char *book = scratch_text("book.pgn", "[FEN \"4k3/p7/8/8/8/8/P7/4K3 w - - 0 1\"]\n\n1. a3 a6 *\n");
    const Outcome outcome = RUN(&ENROQUE, "genfens 4 seed 1 book", book);
    cr_expect_eq(count_occurrences(outcome.out, "P"), 4, "%s", outcome.err);
}

Test(openbench, spsa_input_has_seven_fields_and_no_switch) {
    const Outcome outcome = RUN(&ENROQUE, "spsa");
    expect_contains(outcome.out, "\nrazoring_margin, int, ");
    cr_expect_eq(count_occurrences(outcome.out, ","), 6 * count_occurrences(outcome.out, "\n"));
    cr_expect_null(strstr(outcome.out, "use_"));
}
