#include "search/openings/polyglot.h"

#include "tests/support/protocol.h"

Test(book, the_published_keys_match) {
    static const struct {
        const char *moves;
        uint64_t key;
    } CASES[] = {
        {"", 0x463b96181691fc9c},
        {"e2e4", 0x823c9b50fd114196},
        {"e2e4 d7d5", 0x0756b94461c50fb0},
        {"e2e4 d7d5 e4e5", 0x662fafb965db29d4},
        {"e2e4 d7d5 e4e5 f7f5", 0x22a48b5a8e47ff78},
        {"e2e4 d7d5 e4e5 f7f5 e1e2", 0x652a607ca3f242c1},
        {"e2e4 d7d5 e4e5 f7f5 e1e2 e8f7", 0x00fdd303c946bdd9},
        {"a2a4 b7b5 h2h4 b5b4 c2c4", 0x3c8123ea7b067637},
        {"a2a4 b7b5 h2h4 b5b4 c2c4 b4c3 a1a3", 0x5c3f9b829b279560},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Game game = game_of(START_FEN, CASES[i].moves);
        cr_expect_eq(book_key(&game.position.board), CASES[i].key, "%s", CASES[i].moves);
    }
}

// The keys are python-chess's.
Test(book, en_passant_counts_whenever_a_pawn_stands_beside) {
    static const struct {
        const char *fen, *moves;
        uint64_t key;
    } CASES[] = {
        {"8/8/8/8/k2p3R/8/4P3/4K3 w - -", "e2e4", 0x29635ddc07443490}, // Both pawns shield the king.
        {"8/8/8/8/k2pP2R/8/8/4K3 b - e3", "", 0x29635ddc07443490},
        {"8/8/8/8/k2pP2R/8/8/4K3 b - -", "", 0xe65218020d997619},
        {"8/8/8/8/k2p3R/8/4P3/4K3 w - -", "e2e4 a4a5", 0xaf76c7e8332df252},
        {"k5r1/7p/8/6P1/8/8/8/6K1 b - -", "h7h5", 0x0dd24bfb26646cc7}, // Pinned on its file.
        {"8/8/7k/8/4p3/8/3P4/K1B5 w - -", "d2d4", 0xe5e825d64b75082b}, // In check.
        {"4k3/8/8/8/4P3/8/8/4K3 b - e3", "", 0x21ec69168c52bb26},      // No pawn is beside.
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Game game = game_of(CASES[i].fen, CASES[i].moves);
        cr_expect_eq(book_key(&game.position.board), CASES[i].key, "%s %s", CASES[i].fen, CASES[i].moves);
    }
}

static bool is_kept(const char *fen, const char *past, const char *name) {
    const Game game = game_of(fen, past);
    BookMoves moves = {.list = {.moves = {move_named(&game.position, name)}, .count = 1}, .weights = {1}};
    book_avoid_draws(&moves, &game);
    return book_draw(&moves, NULL, &(Random){1}) != NO_MOVE;
}

Test(book, a_move_that_risks_a_draw_is_left_to_the_search) {
    cr_expect(is_kept(START_FEN, "b1c3 b8c6", "c3b1"));
    cr_expect_not(is_kept(START_FEN, "b1c3 b8c6 c3b1", "c6b8"));
    cr_expect(is_kept(START_FEN, "b1c3 b8c6 c3b1", "g8f6"));
    // The position after the move is new, but the reply brings back the start for the second time.
    cr_expect_not(is_kept(START_FEN, "b1c3 b8c6 c3b1 c6b8 g1f3 g8f6", "f3g1"));
    cr_expect_not(is_kept("4k3/8/8/8/8/8/P7/4K2R w - - 98 90", "", "h1h2"));
    cr_expect(is_kept("4k3/8/8/8/8/8/P7/4K2R w - - 98 90", "", "a2a3"));
}

#define START_KEY "\x46\x3b\x96\x18\x16\x91\xfc\x9c"
#define ENTRY(key, move, weight) key move "\0" weight "\0\0\0\0"

// From the start: a2a3 three times as often as h2h3, b2b3 never, and the illegal e2e5.
static const char BOOK[] = ENTRY("\0\0\0\0\0\0\0\1", "\x03\x1c", "\x09") ENTRY(START_KEY, "\x02\x10", "\x03")
    ENTRY(START_KEY, "\x03\xd7", "\x01") ENTRY(START_KEY, "\x02\x51", "\0") ENTRY(START_KEY, "\x03\x24", "\x09");

static const char *scratch_book(void) { return scratch_bytes("libro de aperturas á.bin", BOOK, sizeof BOOK - 1); }

Test(book, legal_moves_are_drawn_by_weight) {
    const Position start = position_of(START_FEN);
    BookMoves moves;
    cr_assert(book_look_up(scratch_book(), &start.board, &moves, &(Error){0}));
    cr_assert_eq(moves.list.count, 3);
    Random random = {1};
    int heavy = 0, light = 0;
    for (int i = 0; i < 4000; i++) {
        const Move move = book_draw(&moves, NULL, &random);
        heavy += move == move_named(&start, "a2a3");
        light += move == move_named(&start, "h2h3");
    }
    cr_expect_eq(heavy + light, 4000);
    cr_expect(light > 900 && light < 1100, "%d", light);
}

static Outcome play_from_book(const char *commands) {
    return converse_about("setoption name OwnBook value true\nsetoption name BookFile value \"%s/\"\n%s",
                          scratch_book(), commands);
}

Test(book, it_yields_to_searchmoves_and_analysis_and_leads_several_lines) {
    Outcome outcome = play_from_book("setoption name MultiPV value 3\ngo depth 9 searchmoves e2e4 d2d4 h2h3");
    expect_contains(outcome.out, "bestmove h2h3");
    expect_contains(outcome.out, " multipv 3 ");
    outcome = play_from_book("go depth 6 searchmoves e2e4 b2b3");
    cr_expect_null(strstr(outcome.out, "book move"));
    outcome = play_from_book("setoption name UCI_AnalyseMode value true\ngo depth 6");
    cr_expect_null(strstr(outcome.out, "book move"));
}

Test(book, it_is_left_when_the_game_goes_round) {
    expect_contains(play_from_book("position startpos moves g1f3 g8f6 f3g1 f6g8\ngo depth 2").out, "book move");
    static const char LOOP[] = ENTRY(START_KEY, "\x01\x95", "\x01"); // g1f3
    const Outcome outcome = converse_about("setoption name OwnBook value true\nsetoption name BookFile value %s\n"
                                           "go depth 2\nposition startpos moves g1f3 g8f6 f3g1 f6g8\ngo depth 2",
                                           scratch_bytes("loop.bin", LOOP, sizeof LOOP - 1));
    cr_expect_eq(count_occurrences(outcome.out, "book move"), 1);
}

Test(book, a_path_in_a_windows_code_page_is_found) {
    char path[512];
    snprintf(path, sizeof path, "%s", scratch_book());
    memcpy(strstr(path, "á"), "\xe1.bin", sizeof "\xe1.bin");
    const Outcome outcome =
        converse_about("setoption name BookFile value %s\nsetoption name OwnBook value true\ngo depth 6", path);
    expect_contains(outcome.out, "info string book move");
}

Test(book, a_damaged_one_is_named_and_play_goes_on) {
    const char *const cases[][2] = {
        {scratch_bytes("short.bin", BOOK, 40), "cut short"},
        {scratch_text("empty.bin", ""), "empty"},
        {scratch_text("game.pgn", "[Event \"Casual\"]1. e4 e5 2. Nf3\n"), "not a Polyglot book"},
        {scratch_path("missing.bin"), "No such file"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Outcome outcome = converse_about(
            "setoption name OwnBook value true\nsetoption name BookFile value %s\ngo depth 2", cases[i][0]);
        expect_contains(outcome.out, "info string ERROR BookFile: ");
        expect_contains(outcome.out, cases[i][1]);
        expect_contains(outcome.out, "info depth 2 ");
    }
}
