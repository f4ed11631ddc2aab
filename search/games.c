#include "search/games.h"

extern const Rules CHESS_RULES, CONNECT4_RULES, OTHELLO_RULES, ROLIT3_RULES, ROLIT4_RULES, EINSTEIN_RULES;
extern const GameEvaluation CHESS_EVALUATION, CONNECT4_EVALUATION, OTHELLO_EVALUATION, ROLIT_EVALUATION,
    EINSTEIN_EVALUATION;
extern const SolverHooks CONNECT4_HOOKS, OTHELLO_HOOKS;

const BoardGame BOARD_GAMES[] = {
    {&CHESS_RULES, &CHESS_EVALUATION, NULL},
    {&CONNECT4_RULES, &CONNECT4_EVALUATION, &CONNECT4_HOOKS},
    {&OTHELLO_RULES, &OTHELLO_EVALUATION, &OTHELLO_HOOKS},
    {&ROLIT3_RULES, &ROLIT_EVALUATION, NULL},
    {&ROLIT4_RULES, &ROLIT_EVALUATION, NULL},
    {&EINSTEIN_RULES, &EINSTEIN_EVALUATION, NULL},
};

const int BOARD_GAME_COUNT = COUNT_OF(BOARD_GAMES);
_Static_assert(COUNT_OF(BOARD_GAMES) <= MAX_BOARD_GAMES, "Tunables must hold their weights");

const BoardGame *board_game_named(Text name, Error *error) {
    for (const BoardGame *game = BOARD_GAMES; game < BOARD_GAMES + BOARD_GAME_COUNT; game++)
        if (text_is(name, game->rules->name)) return game;
    Buffer known = {0};
    for (int i = 0; i < BOARD_GAME_COUNT; i++) buffer_print(&known, "%s%s", i ? ", " : "", BOARD_GAMES[i].rules->name);
    error_set(error, "there is no game \"%.*s\": choose from %s", TEXT_QUOTED(name), buffer_text(&known).start);
    buffer_free(&known);
    return NULL;
}

const BoardGame *board_game_weight_owner(const BoardGame *game) {
    const BoardGame *owner = BOARD_GAMES;
    while (owner->evaluation != game->evaluation) owner++;
    return owner;
}
