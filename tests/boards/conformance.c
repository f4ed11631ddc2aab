// What every game in the list must do.
#include "boards/chess/init.h"
#include "perft/perft.h"
#include "search/generic/worker.h"
#include "tests/support/games.h"

enum { GAMES_EACH = 12, MAX_GAME_PLIES = 2000 };

static void check_notation(const Rules *rules, const State *state) {
    Buffer text = {0}, again = {0};
    rules->write(state, &text);
    State read;
    Error error;
    cr_assert(rules_parse(rules, buffer_text(&text), &read, &error), "%s: %s", text.bytes, error.message);
    rules->write(&read, &again);
    cr_assert_str_eq(buffer_text(&again).start, buffer_text(&text).start);
    cr_assert_eq(rules->key(&read), rules->key(state));
    cr_assert_eq(rules->turn(&read), rules->turn(state));
    buffer_free(&text);
    buffer_free(&again);
}

static void check_move(const Rules *rules, const State *state, Move move) {
    Move read = NO_MOVE, heard = NO_MOVE;
    Error error;
    const MoveName name = rules->format_move(move), said = rules_format_human_move(rules, state, move);
    cr_assert(move != NO_MOVE && rules->read_move(state, text_of(name.text), &read, &error) && read == move, "%s",
              name.text);
    cr_assert(rules_parse_human_move(rules, state, text_of(said.text), &heard, &error) && heard == move, "%s",
              said.text);

    State beside, in_place = *state;
    memset(&beside, 0xff, sizeof beside);
    rules->play(&beside, state, move);
    rules->play(&in_place, &in_place, move);
    cr_assert(rules->key(&beside) == rules->key(&in_place) && rules->key(&beside) != rules->key(state));
}

static void check_position(const BoardGame *game, const Tunables *tunables, const State *state,
                           const MoveList *earlier) {
    const Rules *rules = game->rules;
    check_notation(rules, state);
    cr_assert(rules->turn(state) >= 0 && rules->turn(state) < rules->player_count);
    MoveList moves, seen = {0};
    rules->list_moves(state, &moves);
    for (int i = 0; i < moves.count; i++) {
        cr_assert_not(move_list_contains(&seen, moves.moves[i]));
        check_move(rules, state, seen.moves[seen.count++] = moves.moves[i]);
    }
    // Moves that were legal a ply ago are the likeliest to be accepted wrongly.
    for (int i = 0; i < earlier->count && moves.count; i++) {
        Move move = NO_MOVE;
        Error error = {""};
        const MoveName name = rules->format_move(earlier->moves[i]);
        cr_assert(rules->read_move(state, text_of(name.text), &move, &error) ? move_list_contains(&moves, move)
                                                                             : error.message[0] != 0);
    }
    BoardView view;
    rules->draw(state, &view);
    cr_assert((int)strlen(view.columns) >= view.width && (int)strlen(view.rows) >= view.height);

    const PlayerScores values = static_scores(game, tunables, state, !moves.count, 0);
    cr_assert(rules->player_count > 2 || values.of[0] == -values.of[1]);
    for (int player = 0; player < rules->player_count && !moves.count; player++)
        cr_assert_eq(values.of[player] >= 0, rules_winners(rules, state) >> player & 1);
}

Test(conformance, every_game_keeps_the_contract_through_random_games) {
    chess_init();
    Tunables tunables;
    Error error;
    cr_assert(tunables_init(&tunables, &error));
    Random random = {1};
    for (const BoardGame *game = BOARD_GAMES; game < BOARD_GAMES + BOARD_GAME_COUNT; game++)
        for (int round = 0; round < (board_game_is_chess(game) ? 2 : GAMES_EACH); round++) {
            State state = random_state(game->rules, 0, &random);
            MoveList moves = {0};
            for (int ply = 0; ply == 0 || moves.count; ply++) {
                cr_assert_lt(ply, MAX_GAME_PLIES);
                check_position(game, &tunables, &state, &moves);
                game->rules->list_moves(&state, &moves);
                if (moves.count) game->rules->play(&state, &state, moves.moves[random_below(&random, moves.count)]);
            }
        }
    tunables_free(&tunables);
}

Test(conformance, a_damaged_position_is_read_or_refused_with_a_cause) {
    Random random = {2};
    for (const BoardGame *game = BOARD_GAMES; game < BOARD_GAMES + BOARD_GAME_COUNT; game++) {
        int refused = 0;
        for (int round = 0; round < 300; round++) {
            State state = random_state(game->rules, 12, &random);
            Buffer text = {0};
            game->rules->write(&state, &text);
            text.bytes[random_index(&random, text.size)] = "XO-Aa1 8/\xff"[random_below(&random, 10)];
            Error error = {""};
            if (!rules_parse(game->rules, buffer_text(&text), &state, &error))
                refused += error.message[0] != 0;
            else if (!rules_is_over(game->rules, &state))
                check_move(game->rules, &state, rules_random_move(game->rules, &state, &random));
            buffer_free(&text);
        }
        cr_expect_gt(refused, 50, "%s", game->rules->name);
    }
}

static uint64_t count_leaves(const char *name, int depth, size_t cache) {
    const BoardGame *game = board_game_of(name);
    const State start = state_of(game, "startpos");
    Perft perft;
    PerftResult result;
    Error error;
    cr_assert(perft_init(&perft, 2, cache, &error) && perft_count_game(&perft, game->rules, &start, depth, &result));
    perft_free(&perft);
    return result.total;
}

Test(conformance, perft_matches_the_published_counts) {
    cr_expect_eq(count_leaves("chess", 4, 0), 197281);
    cr_expect_eq(count_leaves("connect4", 8, 0), 5673234);
    cr_expect_eq(count_leaves("connect4", 10, 16), 268031646);
    cr_expect_eq(count_leaves("othello", 10, 16), 24571284);
}
