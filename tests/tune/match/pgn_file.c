#include "boards/chess/pgn/pgn.h"
#include "tests/support/tuning.h"
#include "tune/data/formats/pgn_scores.h"

#define PGN_MATCH(...)                                                                                                 \
    RUN(&ENROQUE_TUNE, "match", "--threads", "1", "--games", "2", "--pgn", scratch_path("pgn"), __VA_ARGS__)

typedef struct {
    int games, moves, scores, clocks, white_half_points;
} Tally;

static bool tally_game(void *context, const PgnGame *game, Error *error) {
    (void)error;
    Tally *tally = context;
    static ScoredMove moves[MAX_PGN_PLIES];
    cr_expect(pgn_scores_read(game, VIEW_UNSTATED, moves));
    for (int ply = 0; ply < game->move_count; ply++) {
        tally->scores += moves[ply].score != SCORE_NONE;
        tally->clocks +=
            pgn_command(pgn_annotations(&game->annotations, game->annotation_ends, ply + 1), "%clk").length > 0;
    }
    tally->games++;
    tally->moves += game->move_count;
    tally->white_half_points += (int)game->result;
    return true;
}

static Tally read_back(void) {
    Tally tally = {0};
    LineReader lines;
    int64_t skipped = 0;
    Error error;
    cr_assert(lines_open(&lines, scratch_path("pgn"), &error) &&
                  pgn_read(&lines, tally_game, &tally, (Warnings){0}, &skipped, &error),
              "%s", error.message);
    lines_close(&lines);
    cr_expect_eq(skipped, 0);
    return tally;
}

Test(match_pgn, chess960_games_read_back_with_their_scores) {
    const char *book = scratch_text("book", "bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/NRKBBQRN w GBge -\n");
    expect_outcome(PGN_MATCH("net", "classical", "--nodes", "200", "--openings", book), STATUS_OK, "over 2 games");
    const Tally tally = read_back();
    cr_expect(tally.games == 2 && tally.moves > 0 && tally.scores == tally.moves && tally.clocks == 0);
    expect_file_has("pgn", "[Round \"1.2\"]\n[White \"classical\"]\n[Black \"net\"]\n", true);
    expect_file_has("pgn", "[Variant \"Chess960\"]", true);
}

Test(match_pgn, it_has_the_book_moves_the_clocks_and_the_ending) {
    const char *book = scratch_text("book", "1. f3 e5 2. g4 *\n");
    expect_outcome(PGN_MATCH("net", "net", "--depth-a", "2", "--tc-a", "40/60+1", "--openings", book), STATUS_OK,
                   "(+1 =0 -1)");
    const Tally tally = read_back();
    cr_expect(tally.moves == 8 && tally.scores == 2 && tally.clocks == 1 && tally.white_half_points == 0);
    expect_file_has(
        "pgn", "[White \"net (A)\"]\n[Black \"net (B)\"]\n[Result \"0-1\"]\n[WhiteTimeControl \"40/60+1\"]\n", true);
    expect_file_has("pgn", "2. g4 {book} 2... Qh4# {+M1/", true);
    expect_file_has("pgn", "mates}", true);
}

Test(match_pgn, forfeits_are_written_and_names_stay_text) {
    const char *values = scratch_text("a\"]\n\x1b.txt", "Fault illegal\n");
    expect_outcome(PGN_MATCH(values, "default", "--engine", MOCK, "--openings", scratch_mock_book(1)), STATUS_FAILED,
                   "forfeited");
    cr_expect_eq(read_back().games, 2);
    expect_file_has("pgn", "a\\\"]  .txt\"]\n", true);
    expect_file_has(
        "pgn", "[Termination \"illegal move\"]\n[TerminationDetails \"it played the illegal move \\\"e2e5\\\"", true);
    expect_file_has("pgn", "{White makes an illegal move} 0-1", true);
}

Test(match_pgn, it_is_added_to_earlier_matches_and_to_nothing_else) {
    for (int run = 0; run < 2; run++) expect_outcome(PGN_MATCH("depth=1", "random"), STATUS_OK, "over 2 games");
    cr_expect_eq(read_back().games, 4);
    expect_outcome(PGN_MATCH("depth=1", "random", "--checkpoint", scratch_path("pgn")), STATUS_FAILED,
                   "different files");
    expect_outcome(PGN_MATCH("depth=1", "random", "--game", "othello"), STATUS_FAILED, "--pgn is for chess");

    scratch_text("pgn", "[Event \"My game\"]\n\n1. e4 1-0\n");
    expect_outcome(PGN_MATCH("depth=1", "random"), STATUS_FAILED, "so it is left as it is");
    cr_expect_eq(read_back().games, 1);
}
