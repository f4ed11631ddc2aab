#include "tests/support/tuning.h"

#include "boards/chess/init.h"

const char *scratch_games(const char *name, const char *positions) {
    const char *path = scratch_path(name);
    const Outcome outcome = RUN(&ENROQUE_TUNE, "selfplay", "--out", path, "--positions", positions, "--nodes", "30");
    cr_assert_eq(outcome.status, STATUS_OK, "%s", outcome.err);
    return path;
}

Dataset dataset_holding_out(const char *path, double share) {
    chess_init();
    Dataset data;
    Error error;
    const DataRequest request = {.paths = &path, .path_count = 1, .held_out_share = share};
    cr_assert(dataset_load(&data, &request, &(WorkContext){0}, &error), "%s", error.message);
    return data;
}

Dataset dataset_of(const char *path) { return dataset_holding_out(path, 0.2); }

double figure_after(const char *text, const char *label) {
    const char *found = strstr(text, label);
    cr_assert(found, "no \"%s\" in:\n%s", label, text);
    return strtod(found + strlen(label), NULL);
}

void expect_file_has(const char *name, const char *wanted, bool has) {
    Buffer contents = contents_of(scratch_path(name));
    cr_expect_eq(strstr(contents.bytes, wanted) != NULL, has, "%s in:\n%.1000s", wanted, contents.bytes);
    buffer_free(&contents);
}

// Each side lacks a pawn.
const char *scratch_mock_book(int count) {
    static const char *const PAWNS[] = {"1PPPPPPP", "P1PPPPPP", "PP1PPPPP", "PPP1PPPP",
                                        "PPPP1PPP", "PPPPP1PP", "PPPPPP1P", "PPPPPPP1"};
    Buffer book = {0};
    for (int i = 0; i < count; i++) {
        buffer_print(&book, "rnbqkbnr/");
        for (const char *square = PAWNS[i / 8]; *square; square++) buffer_print(&book, "%c", char_lower(*square));
        buffer_print(&book, "/8/8/8/8/%s/RNBQKBNR w KQkq -\n", PAWNS[i % 8]);
    }
    const char *path = scratch_text("mock.epd", book.bytes);
    buffer_free(&book);
    return path;
}
