#include "tests/support/games.h"

#include "boards/chess/init.h"

const BoardGame *board_game_of(const char *name) {
    Error error;
    const BoardGame *game = board_game_named(text_of(name), &error);
    cr_assert(game, "%s", error.message);
    return game;
}

State state_of(const BoardGame *game, const char *text) {
    chess_init();
    State state;
    Error error;
    cr_assert(rules_parse(game->rules, text_of(text), &state, &error), "%s: %s", text, error.message);
    return state;
}

State random_state(const Rules *rules, int plies, Random *random) {
    chess_init();
    State state = rules_start(rules);
    if (rules->shuffle) rules->shuffle(&state, random);
    State chosen = state;
    for (int ply = 0; !rules_is_over(rules, &state) && (ply <= plies || rules_await_roll(rules, &chosen)); ply++) {
        if (!rules_await_roll(rules, &state)) chosen = state;
        rules->play(&state, &state, rules_random_move(rules, &state, random));
    }
    return chosen;
}

State late_state(const Rules *rules, int plies, Random *random) {
    State state = rules_start(rules), next;
    for (int attempts = 0, played = 0; played < plies; attempts++) {
        if (attempts == 500) return late_state(rules, plies, random);
        rules->play(&next, &state, rules_random_move(rules, &state, random));
        if (rules_is_over(rules, &next)) continue;
        state = next;
        played++;
    }
    return state;
}
