#include "tests/support/tuning.h"

#define BOOK_MATCH(book, games)                                                                                        \
    RUN(&ENROQUE_TUNE, "match", "net", "net", "--nodes", "200", "--threads", "1", "--openings", book, "--games", games)

Test(books, the_user_is_told_how_many_games_one_supports) {
    expect_contains(BOOK_MATCH(scratch_mock_book(2), "6").err, "enough openings for 4 games");
    cr_expect_str_empty(BOOK_MATCH(scratch_mock_book(2), "4").err);
}

// Black has lost the queen, and 7... Ng8 makes a threefold repetition.
#define REPEATING "1. e4 e5 2. Nf3 Qh4 3. Nxh4 Nc6 4. Nf3 Nf6 5. Nh4 Ng8 6. Nf3 Nf6 7. Nh4"

Test(books, their_moves_count_toward_a_repetition) {
    expect_outcome(BOOK_MATCH(scratch_text("book", REPEATING " *"), "2"), STATUS_OK, "(+0 =2 -0)");
    expect_outcome(BOOK_MATCH(scratch_text("book", REPEATING " Ng8 *"), "2"), STATUS_FAILED,
                   "no position that can be played on");
}

Test(books, binary_files_are_named_as_such) {
    static const uint8_t ONLY_E4[16] = {0x46, 0x3b, 0x96, 0x18, 0x16, 0x91, 0xfc, 0x9c, 0x03, 0x1c, 0, 1};
    expect_outcome(BOOK_MATCH(scratch_bytes("book", ONLY_E4, sizeof ONLY_E4), "2"), STATUS_FAILED,
                   "it is a Polyglot book");
    expect_outcome(BOOK_MATCH(SHALLOW_GAMES, "2"), STATUS_FAILED, "it is a binary file");
}
