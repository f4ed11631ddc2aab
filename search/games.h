// The list of games.
#pragma once

#include "eval/game_evaluation.h"
#include "search/solver/hooks.h"

typedef struct {
    const Rules *rules;
    const GameEvaluation *evaluation; // Games that share one share its weights too.
    const SolverHooks *hooks;         // NULL if it cannot be solved.
} BoardGame;

enum { MAX_BOARD_GAMES = 12 };

// Chess comes first.
extern const BoardGame BOARD_GAMES[];
extern const int BOARD_GAME_COUNT;

#define CHESS_GAME (&BOARD_GAMES[0])

static inline bool board_game_is_chess(const BoardGame *game) { return game == CHESS_GAME; }

// NULL for an unknown name, with an error that lists the known ones.
const BoardGame *board_game_named(Text name, Error *error);

// The first game in the list with the same evaluation.
const BoardGame *board_game_weight_owner(const BoardGame *game);
