#include "tune/match/player.h"

typedef struct {
    Player player;
    const Rules *rules;
    PvLine line;
} RandomPlayer;

static void new_game(Player *player, PlayerValues values) { (void)player, (void)values; }

static Reply choose_move(Player *player, const Turn *turn) {
    RandomPlayer *self = (RandomPlayer *)player;
    self->line.pv.moves[0] = rules_random_move(self->rules, turn->state, turn->random);
    return (Reply){.line = &self->line};
}

static void close_player(Player *player) { free(player); }

Player *random_player_create(const BoardGame *game, Error *error) {
    RandomPlayer *self = malloc(sizeof *self);
    if (!self) {
        error_set(error, "out of memory");
        return NULL;
    }
    *self = (RandomPlayer){{new_game, choose_move, close_player}, game->rules, {.score = SCORE_NONE, .pv.length = 1}};
    return &self->player;
}
