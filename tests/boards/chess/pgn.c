#include "boards/chess/pgn.h"

#include "boards/chess/init.h"
#include "boards/chess/notation.h"
#include "tests/support/support.h"

static bool describe_game(void *out, const PgnGame *game, Error *error) {
    (void)error;
    buffer_print(out, "%.*s: ", TEXT_WHOLE(pgn_tag(game, "white")));
    moves_write_san(out, &game->start, game->moves, game->move_count);
    buffer_print(out, " %c\n", "LDW?"[game->result]);
    return true;
}

static void describe_problem(void *out, const Error *problem) { buffer_print(out, "%s\n", problem->message); }

static void expect_reading(const char *pgn, const char *wanted) {
    chess_init();
    LineReader lines;
    lines_open_text(&lines, "f", text_of(pgn));
    cr_expect(pgn_recognise(lines_preview(&lines)), "%s", pgn);
    Buffer out = {0};
    int64_t skipped = 0;
    cr_expect(pgn_read(&lines, describe_game, &out, (Warnings){describe_problem, &out}, &skipped, &(Error){0}));
    expect_text(buffer_text(&out), wanted);
    cr_expect_eq(skipped, count_occurrences(wanted, "f, line"));
    buffer_free(&out);
    lines_close(&lines);
}

Test(pgn, every_way_of_writing_a_game_reads_alike) {
    const char *const spellings[] = {
        "[White \"A \\\"B\\\"\"]\n[Result \"1-0\"]\n\n1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. O-O 1-0\n",
        "My games\r\n\r\n[white \"A \"B\"\"][Result \"1-0\"] 1.e4 e5 2.Nf3 2...Nf6 3 Bc4 Bc5 4.0-0",
        "[Event \"x\"]\n\n[White \"A \\\"B\\\"\"]\n% note\n{ a (\n[%clk 0:01] } e2e4 $1 e7e5!? ; d4 {\n"
        "Ng1-f3 (2. f4 {)} exf4 (2... d5 0-1)) +- Nf6 Bc4$2 Bc5 o-o 1\xe2\x80\x93"
        "0",
    };
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        expect_reading(spellings[i], "A \"B\": 1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. O-O W\n");
}

Test(pgn, a_tag_ends_at_its_own_quote_and_a_move_before_its_mark) {
    expect_reading("[White \"a \\\"b\\\"] c\"] 1. e4\xc2\xb1 *", "a \"b\"] c: 1. e4 ?\n");
    expect_reading("[White \"C:\\\"] [Black \"x\"] 1. e4 *", "C:\\: 1. e4 ?\n");
}

Test(pgn, games_need_no_tags_moves_or_results) {
    expect_reading("1. e4 1/2-1/2\n1. d4 *\n[White \"x\"]\n0-1\n[White \"y\"]\n1. c4\n[White \"z\"]",
                   ": 1. e4 D\n: 1. d4 ?\nx:  L\ny: 1. c4 ?\nz:  ?\n");
}

Test(pgn, a_chess960_game_castles_with_its_own_rooks) {
    expect_reading("[Variant \"Chess 960\"]\n[FEN \"1rk5/8/8/8/8/8/8/5KR1 w KQkq - 0 9\"]\n9. O-O O-O-O *",
                   ": 9. O-O O-O-O ?\n");
}

Test(pgn, a_bad_game_is_named_and_the_next_is_read) {
    expect_reading(
        "[Event \"\"]\n1. e5 e4 1-0\n"
        "[Variant \"Atomic\"]\n1. e4 *\n"
        "[FEN \"8/8 w\"]\n*\n"
        "[Event \"\"]\n1. e4 {open\n"
        "[Event \"\"]\n1. e4 (1. d4\n"
        "[Event \"\"]\n1. e4 ) e5 *\n"
        "[White \"good\"]\n1. e4 *",
        "f, line 2: illegal move \"e5\"\nf, line 4: the variant \"Atomic\" is not chess\n"
        "f, line 6: bad FEN: the board has only 2 ranks\nf, line 9: a comment is not closed\n"
        "f, line 11: a variation is not closed\nf, line 12: a variation is closed that was not opened\ngood: 1. e4 ?\n");
}

Test(pgn, a_title_is_no_game_and_a_bad_first_move_is_a_bad_game) {
    expect_reading("My games with 1. e4\n1. e5 d4 d5 0-1\n1. c4 1-0 1. d4 0-1",
                   "f, line 2: illegal move \"e5\"\n: 1. c4 W\n: 1. d4 L\n");
}

Test(pgn, nesting_has_a_limit) {
    Buffer pgn = {0};
    buffer_print(&pgn, "1. e4 ");
    for (int i = 0; i < 100000; i++) buffer_print(&pgn, "(");
    expect_reading(pgn.bytes, "f, line 1: variations are nested deeper than the limit of 256\n");
    buffer_free(&pgn);
}
