// Tells which neighbouring rows may be of one game, by what no move can undo. It errs toward joining them, since the
// aim is that no game lies on both sides of a split.
#pragma once

#include "boards/chess/board.h"
#include "boards/chess/result.h"

typedef struct {
    Result result;
    int men[COLOR_COUNT], pawns[COLOR_COUNT];
    Bitboard unmoved_pawns[COLOR_COUNT]; // On the second rank, for both sides.
} GameStage;

// The latest row of a game.
typedef struct {
    GameStage stage;
    bool may_run_forward, may_run_backward;
} RowGame;

RowGame row_game_begin(const Board *board, Result result);

// False if the row starts another game. Colours may be swapped from row to row, as in bulletformat.
bool row_game_extend(RowGame *game, const Board *board, Result result);
