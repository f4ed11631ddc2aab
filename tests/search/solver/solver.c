#include "search/solver/solver.h"
#include "engine/commands/commands.h"
#include "tests/support/games.h"

static Score final_score(const BoardGame *game, const State *state) {
    const Rules *rules = game->rules;
    const int player = rules->turn(state), lead = rules->points(state, player) - rules->points(state, 1 - player);
    if (rules->plays_for_points) return lead;
    Buffer moves = {0};
    rules->write(state, &moves);
    const int winners_stones = ((int)moves.size + 1) / 2;
    buffer_free(&moves);
    return lead * (22 - winners_stones);
}

static Score plain_value(const BoardGame *game, const State *state, Score alpha, Score beta) {
    MoveList moves;
    game->rules->list_moves(state, &moves);
    if (!moves.count) return final_score(game, state);
    for (int i = 0; i < moves.count && alpha < beta; i++) {
        State next;
        game->rules->play(&next, state, moves.moves[i]);
        alpha = max_int(alpha, -plain_value(game, &next, -beta, -alpha));
    }
    return alpha;
}

static void expect_exact(const char *name, int plies, int rounds) {
    const BoardGame *game = board_game_of(name);
    SearchControl unlimited = {.time_limits = {NO_DEADLINE, NO_DEADLINE}};
    NodeCounter counter = node_counter_start(&unlimited, false);
    // So small a transposition table is overwritten all the time.
    Bucket buckets[16] = {0};
    Solver solver = {game, {.buckets = buckets, .count = COUNT_OF(buckets)}, &counter, .age = 1};
    Random random = {7};
    for (int round = 0; round < rounds; round++) {
        State state = late_state(game->rules, plies + round % 6, &random);
        const Score value = plain_value(game, &state, -100, 100);
        // A halt must leave nothing false in the table.
        solver.node_limit = counter.nodes + 1 + (uint64_t)round;
        solver_value(&solver, &state);
        solver.node_limit = UINT64_MAX;
        cr_expect_eq(solver_value(&solver, &state), value, "round %d", round);
        game->rules->play(&state, &state, solver_best_move(&solver, &state, value));
        cr_expect_eq(plain_value(game, &state, -100, 100), -value, "round %d", round);
    }
}

Test(solver, equals_a_plain_search_in_connect4) { expect_exact("connect4", 24, 300); }
Test(solver, equals_a_plain_search_in_othello) { expect_exact("othello", 50, 120); }

Test(solver, names_a_bad_line_and_goes_on) {
    const char *path = scratch_text("lines", "\xef\xbb\xbf"
                                             "4455 0\r\n\r\n448\r\n4444444\r\n1212121\r\n12121212\r\n445566,1\r\n");
    const Outcome outcome = RUN(&ENROQUE, "solve", "--game", "connect4", "--hash", "1", path);
    cr_expect_str_eq(outcome.out, "4455 18 3\n1212121 -18 none\n445566 18 3\n");
    expect_outcome(outcome, STATUS_FAILED, "3: move 3: \"8\" is not a column");
    expect_contains(outcome.err, "4: move 7: column 4 is full");
    expect_contains(outcome.err, "6: move 8: column 2 comes after the game is won");
    expect_outcome(RUN(&ENROQUE, "solve", "--game", "rolit3", path), STATUS_FAILED, "rolit3 cannot be solved");
    expect_outcome(RUN(&ENROQUE, "solve", "--game", "go", path), STATUS_USAGE,
                   "no game \"go\": choose from chess, connect4");
}

Test(solver, gives_the_empty_squares_to_the_winner) {
    const char *path =
        scratch_text("end.obf", "XO-------------------------------------------------------------- O; C1:+0;\n");
    expect_outcome(RUN(&ENROQUE, "solve", "--game", "othello", "--hash", "1", path), STATUS_OK, "- O -64 pass\n");
}

Test(solver, gives_every_moves_value_on_request) {
    const char *path = scratch_text("lines", "2416615552\n");
    expect_outcome(RUN(&ENROQUE, "solve", "--game", "connect4", "--hash", "8", "--all-moves", path), STATUS_OK,
                   "2416615552 4 6 6:4 7:3 4:-2 3:-3 2:-3 5:-4 1:-4\n");
}
