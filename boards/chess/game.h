// A position with as much of its past as the draw rules need, so that a game of any length fits.
#pragma once

#include "boards/chess/position.h"
#include "boards/chess/result.h"

typedef struct {
    Position position;
    // The keys of earlier positions that could recur, oldest first. Older ones cannot matter: the fifty-move rule
    // would have drawn the game first.
    Key past[FIFTY_MOVE_PLIES];
    int past_count;
    Square last_capture; // Where the last move captured, or NO_SQUARE.
} Game;

typedef enum { GAME_GOES_ON, CHECKMATE, STALEMATE, FIFTY_MOVES, THREEFOLD, INSUFFICIENT_MATERIAL } Ending;

static inline bool ending_is_draw(Ending ending) { return ending != GAME_GOES_ON && ending != CHECKMATE; }

void game_start(Game *game, const Position *position);
Game game_from(const Position *position);

// The move must be legal.
void game_play(Game *game, Move move);
Game game_after(const Game *game, Move move);

// How often the position has occurred before, for the repetition rule.
int game_earlier_occurrences(const Game *game);

Ending game_ending(const Game *game);
Result game_result(const Game *game);

static inline Result loss_for(Color color) { return color == WHITE ? RESULT_LOSS : RESULT_WIN; }

// Whether a game could start from it.
bool position_is_playable(const Position *position);
