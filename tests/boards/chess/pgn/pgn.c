#include "boards/chess/pgn/pgn.h"

#include "boards/chess/init.h"
#include "boards/chess/movegen.h"
#include "boards/chess/notation/languages.h"
#include "boards/chess/notation/letters.h"
#include "boards/chess/notation/notation.h"
#include "tests/support/support.h"

static bool describe_game(void *out, const PgnGame *game, Error *error) {
    (void)error;
    buffer_print(out, "%.*s: ", TEXT_WHOLE(pgn_tag(game, "white")));
    moves_write_san(out, &game->start, game->moves, game->move_count);
    buffer_print(out, " %c\n", "LDW?"[game->result]);
    return true;
}

static void describe_problem(void *out, const Error *problem) { buffer_print(out, "%s\n", problem->message); }

// `remarks` of the messages are about games that are kept.
static void expect_reading_with_remarks(const char *pgn, const char *wanted, int remarks) {
    chess_init();
    LineReader lines;
    lines_open_text(&lines, "f", text_of(pgn));
    cr_expect(pgn_recognise(lines_preview(&lines)), "%s", pgn);
    Buffer out = {0};
    int64_t skipped = 0;
    cr_expect(pgn_read(&lines, describe_game, &out, (Warnings){describe_problem, &out}, &skipped, &(Error){0}));
    expect_text(buffer_text(&out), wanted);
    cr_expect_eq(skipped, count_occurrences(wanted, "f, line") - remarks, "%s", wanted);
    buffer_free(&out);
    lines_close(&lines);
}

static void expect_reading(const char *pgn, const char *wanted) { expect_reading_with_remarks(pgn, wanted, 0); }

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

Test(pgn, typography_and_marks_change_no_move) {
    const char *const spellings[] = {
        "1. ♘f3 ♞ f6 2. ♙g3 g6 3. ♗\ufe0eg2 ♝g7 4. O—O 4…0–0 ½–½",
        "1.Nf3 Nf6 2.g3 2\205g6 3.Bg2 Bg7 4.O\226O O\227O \275\226\275",
        "1.Nf3 Nf62.g3 g63.Bg2 Bg74.0-00-01/2-1/2",
        "1. Nf3 D Nf6 [#] 2. g3 (D) g6 N 3. Bg2 Diagram Bg7O-O!? 0 - 0 +--1/2 - 1/2",
        "1. Nf3 --> Nf6 --+ 2. g3 *** g6 3. Bg2 --- Bg7 4. 00 \u041e-\u041e=1/2",
    };
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        expect_reading(spellings[i], ": 1. Nf3 Nf6 2. g3 g6 3. Bg2 Bg7 4. O-O O-O D\n");
    expect_reading("[White “Šíma”]\n[Result \"0—1\"]\n1. d4", "Šíma: 1. d4 L\n");
    expect_reading("[White \"\212\355ma \223\200\224\"] 1. d4*", "Šíma “€”: 1. d4 ?\n");
}

Test(pgn, glued_tokens_part_at_the_right_place) {
#define ROOKS "[FEN \"r3k2r/8/8/8/8/8/8/R3K2R w KQkq -\"]"
    expect_reading(ROOKS "O-O-OO-O0-1" ROOKS "0-00-0-01-0" ROOKS "Rb11-0" ROOKS "a1b1 Rb8*" ROOKS "O-O-0 *",
                   ": 1. O-O-O O-O L\n: 1. O-O O-O-O W\n: 1. Rb1 W\n: 1. Rb1 Rb8 ?\n: 1. O-O-O ?\n");
}

Test(pgn, a_piece_that_lost_its_letter_is_no_pawn) {
    expect_reading("1. e4 ?f6 *\n1. e4 e5 2. N f3 *",
                   "f, line 1: \"?f6\" is not a move\nf, line 2: \"N\" is not a move\n");
}

Test(pgn, a_promotion_may_be_in_brackets_and_a_diagram_is_none) {
#define PAWNS "[FEN \"8/P6k/8/8/8/8/1p5K/7R w - -\"]"
    expect_reading(PAWNS "a8(N) b1=(♛) Rc1(D) *" PAWNS "a8(D) b1(T)0-1", ": 1. a8=N b1=Q 2. Rc1 ?\n: 1. a8=Q b1=R L\n");
}

Test(pgn, a_null_move_ends_the_moves_and_keeps_the_result) {
    const char *const nulls[] = {"--", "––", "Z0", "0000", "@@@@", "null", "--!"};
    for (size_t i = 0; i < COUNT_OF(nulls); i++) {
        Buffer pgn = {0};
        buffer_print(&pgn, "1. d4 (1. c4 %s) d5 2.%s e6 0-1\n1. e4 %s *", nulls[i], nulls[i], nulls[i]);
        expect_reading_with_remarks(
            pgn.bytes, "f, line 1: the moves after a null move are left out\n: 1. d4 d5 L\n: 1. e4 ?\n", 1);
        buffer_free(&pgn);
    }
}

Test(pgn, braces_nest_only_if_they_pair_up) {
    expect_reading("1. d4 {a {b} 1-0 ; (\n\n{c {d}} e5\n} d5 2. d5 *\n1. c4 {{}} *",
                   "f, line 4: illegal move \"d5\"\n: 1. c4 ?\n");
    expect_reading("1. d4 {sad :-{ } d5\n2. c4 {fine}\n\ne6 *\n1. e5 *\n[Event \"x\"]\n1. e4 {a {b} c} e5 *",
                   ": 1. d4 d5 2. c4 e6 ?\nf, line 5: illegal move \"e5\"\n: 1. e4 e5 ?\n");
    expect_reading("1. d4 {open\n\n[White \"a\"]\n1. e4 {shut} e5 *",
                   "f, line 3: a comment is not closed\na: 1. e4 e5 ?\n");
}

Test(pgn, an_overlong_line_costs_only_its_game) {
    Buffer pgn = {0};
    buffer_print(&pgn, "1. e4 {\n%*s\n[White \"a\"]\n1. d4 *", 2 * (int)FILE_LINE_LIMIT, "} *");
    expect_reading(pgn.bytes, "f, line 2: the line is longer than the limit of 1048576 bytes\na: 1. d4 ?\n");
    buffer_free(&pgn);
}

Test(pgn, a_variant_is_chess_only_if_all_its_words_are) {
    expect_reading("[Variant \"Standard Chess\"] 1. e4 *\n[Variant \"Double Fischer Random\"] 1. d4 *\n"
                   "[Variant \"Rook odds\"][FEN \"4k2r/8/8/8/8/8/8/4K3 w k - hmvc 3; fmvn 7;\"] Kd1 *\n"
                   "[Variant \"Handicap\"] *\n[Variant \"Atomic960\"] *\n[Variant \"Double chess\"] *",
                   ": 1. e4 ?\n: 1. d4 ?\n: 7. Kd1 ?\nf, line 4: a game at odds needs a FEN tag\n"
                   "f, line 5: the variant \"Atomic960\" is not chess\n"
                   "f, line 6: the variant \"Double chess\" is not chess\n");
}

Test(pgn, a_game_of_tags_alone_lends_none_to_the_next) {
    expect_reading("[White \"a\"]\n[Black \"b\"]\n\n[Result \"1-0\"]\n[White \"c\"]\n1. e4", "a:  ?\nc: 1. e4 W\n");
    expect_reading("[White \"a\"]\n[Result \"0-1\"]\n[White \"c\"]\n1. e4", "a:  L\nc: 1. e4 ?\n");
    expect_reading("[White \"a\"]\n[White \"a\"]\n\n[Result \"0-1\"]\n[Result \"0-1\"]\n1. e4", "a: 1. e4 L\n");
}

Test(pgn, the_board_decides_a_result_and_a_contradiction_leaves_none) {
#define LAST_MOVE "[FEN \"7k/8/6K1/8/8/8/8/5Q2 w - -\"]"
    expect_reading(LAST_MOVE "Qf8 *", ": 1. Qf8# W\n");
    expect_reading_with_remarks(
        LAST_MOVE "[Result \"0-1\"] Qf8 0-1\n" LAST_MOVE "Qf7 1-0\n[Result \"1-0\"] 1. e4 1/2-1/2",
        "f, line 1: the Result tag 0-1 disagrees with the checkmate on the board, so the result is 1-0\n: 1. Qf8# W\n"
        "f, line 2: the result 1-0 disagrees with the stalemate on the board, so the result is 1/2-1/2\n: 1. Qf7 D\n"
        "f, line 3: the Result tag 1-0 disagrees with the 1/2-1/2 after the moves, so the result is unknown\n"
        ": 1. e4 ?\n",
        3);
}

Test(pgn, the_whole_game_shows_its_language) {
    expect_reading("1. Cc3 d5 2. Cxd5 Dxd5 3. e3 Rd8 *", ": 1. Nc3 d5 2. Nxd5 Qxd5 3. e3 Kd8 ?\n");
    expect_reading("1. Pf3 e5 2. Pxe5 Lc5 *", ": 1. Nf3 e5 2. Nxe5 Bc5 ?\n");
    expect_reading("1. е4 Кf6 2. Крe2 К:e4 *", ": 1. e4 Nf6 2. Ke2 Nxe4 ?\n");
    expect_reading("1. C4 D5 2. Cxd5 NF6 *", ": 1. c4 d5 2. cxd5 Nf6 ?\n");
    expect_reading("1. e4 e5 2. Sf3 Sc6 3. Lb6 *",
                   "f, line 1: \"Lb6\" is not a legal move in German or Scandinavian piece letters\n");
}

Test(pgn, a_language_in_doubt_is_named_and_not_guessed) {
    expect_reading("1. Pf3 Pc6 *", "f, line 1: \"Pf3\" is one move in English piece letters, and another in Dutch\n");
    expect_reading("1. e4 e5 2. Re2 *", "f, line 1: illegal move \"Re2\", unless the piece letters are French\n");
#define KING_OR_ROOK "[FEN \"4k3/8/8/8/8/8/R7/4K3 w - -\"] Re2 *"
    expect_reading(KING_OR_ROOK, ": 1. Re2+ ?\n");
    expect_reading("1. e4 Cf6 2. Fc4 *\n1. e4 e5 2. Re2 *\n" KING_OR_ROOK,
                   ": 1. e4 Nf6 2. Bc4 ?\n: 1. e4 e5 2. Ke2 ?\n"
                   "f, line 3: \"Re2\" is one move in English piece letters, and another in French\n");
}

static void write_in_language(Buffer *out, const Language *language, const char *san) {
    for (; *san; san++) {
        if (char_is_one_of(*san, "NBRQK"))
            buffer_print(out, "%s", language->letters[type_of_letter(*san) - KNIGHT]);
        else
            buffer_append(out, san, 1);
    }
}

Test(pgn, random_games_read_alike_in_every_language) {
    enum { PLIES = 200 };
    Random random = {14};
    for (int game = 0; game < 3 * LANGUAGE_COUNT; game++) {
        const Position start = position_of(START_FEN);
        Board board = start.board;
        Move moves[PLIES];
        int count = 0;
        for (; count < PLIES; count++) {
            MoveList legal;
            movegen_legal(&board, &legal);
            const Board before = board;
            moves[count] = legal.moves[random_index(&random, (size_t)legal.count)];
            board_play(&board, &before, moves[count]);
            if (!movegen_count(&board)) break;
        }
        Buffer wanted = {0}, pgn = {0};
        buffer_print(&wanted, ": ");
        moves_write_san(&wanted, &start, moves, count);
        write_in_language(&pgn, &LANGUAGES[game % LANGUAGE_COUNT], wanted.bytes + strlen(": "));
        buffer_print(&wanted, " ?\n");
        expect_reading(buffer_text(&pgn).start, wanted.bytes);
        buffer_free(&wanted);
        buffer_free(&pgn);
    }
}
