// The exact results of all endings of up to four men. A process has one set of bitbases, which any thread may probe or
// help to compute. Each is computed only when asked for, and then kept.
#pragma once

#include "boards/chess/position.h"
#include "eval/endgame/probe.h"

enum { BITBASE_MEN = 4 };

// What is wanted for a material: win, draw or loss (WDL), or also the distance to zeroing the halfmove clock (DTZ).
typedef enum { BITBASE_WDL, BITBASE_DTZ, BITBASE_KIND_COUNT } BitbaseKind;

typedef enum {
    BITBASES_READY,
    BITBASES_UNFINISHED,
    BITBASES_BUSY, // Another thread is taking a step.
    BITBASES_NO_MEMORY,
} BitbaseProgress;

static inline bool bitbases_cover(const Board *board) {
    return bits_count(board_occupied(board)) <= BITBASE_MEN && !board->castling_rooks;
}

// The rest need a board that the bitbases cover. None of them waits for another thread.

// Takes one short step toward the bitbases of the board's material, and of all that it can turn into.
BitbaseProgress bitbases_advance(const Board *board, BitbaseKind kind);

// Both probes fail while the bitbases are not ready. This one takes the halfmove clock for zero.
bool bitbases_probe(const Board *board, Wdl *wdl);

// This heeds the halfmove clock. Like Syzygy's, a distance may be one ply too long, where the loser must zero the
// clock.
bool bitbases_probe_dtz(const Position *position, const MoveList *moves, MoveProbe probes[]);
