#include "tests/support/tuning.h"

// A game that is cut in two counts twice. Games that are joined by chance count once.
Test(row_games, are_found_again_in_every_format_of_rows) {
    static const char *const NAMES[] = {"rows.txt", "rows.bf", "rows.vf", "rows.plain"};
    Dataset whole = dataset_of(SHALLOW_GAMES);
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        const char *path = scratch_path(NAMES[i]);
        expect_outcome(RUN(&ENROQUE_TUNE, "data", "convert", SHALLOW_GAMES, "--quiet", "--unique", "--out", path),
                       STATUS_OK, "");
        Dataset rows = dataset_of(path);
        cr_expect(rows.games <= whole.games && rows.games > whole.games * 9 / 10, "%s: %zu of %zu", NAMES[i],
                  rows.games, whole.games);
        dataset_free(&rows);
    }
    dataset_free(&whole);
}

Test(row_games, are_held_out_whole_in_either_order) {
    static const char *const ROWS[] = {"4k3/pp6/8/8/8/8/PPP5/R3K3 w - -", "4k3/pp6/8/8/8/2P5/PP6/R3K3 w - -",
                                       "4k3/p7/8/8/8/2P5/PP6/R3K3 w - -"};
    static const char *const RESULTS[] = {"1.0", "0.5"};
    for (int is_backward = 0; is_backward < 2; is_backward++) {
        Buffer text = {0};
        for (int game = 0; game < 2; game++)
            for (int row = 0; row < 3; row++)
                buffer_print(&text, "%s | 300 | %s\n", ROWS[is_backward ? 2 - row : row], RESULTS[game]);
        for (int tenths = 1; tenths < 10; tenths++) {
            Dataset data = dataset_holding_out(scratch_text("rows", text.bytes), tenths / 10.0);
            cr_expect(data.games == 2 && data.training.count % 3 == 0 && data.held_out.count % 3 == 0);
            dataset_free(&data);
        }
        buffer_free(&text);
    }
}
