// What an endgame table says, whether it is Enroque's own or Syzygy's.
#pragma once

#include "boards/chess/board.h"

// For the side to move. A cursed win or blessed loss would stand but for the fifty-move rule or a repetition.
typedef enum { WDL_LOSS, WDL_BLESSED_LOSS, WDL_DRAW, WDL_CURSED_WIN, WDL_WIN } Wdl;

typedef struct {
    Wdl wdl;
    int distance; // In plies, to the next capture, pawn move or mate. 0 if it is not known.
} MoveProbe;

// Gives the result for a halfmove clock of zero, or fails.
typedef bool WdlProbe(const Board *board, Wdl *wdl);

static inline Wdl wdl_for_opponent(Wdl wdl) { return (Wdl)(WDL_WIN - wdl); }
