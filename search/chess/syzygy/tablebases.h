// Syzygy tablebases, through Fathom. A process has one set of them, which any thread may probe.
#pragma once

#include "base/error.h"
#include "boards/chess/position.h"
#include "eval/endgame/probe.h"
#include "eval/score.h"
#include "search/chess/syzygy/material.h"

typedef struct {
    int file_count;
    int pieces; // In the largest table.
} TablebaseSet;

// Takes a list of folders, or NULL for none. A missing folder or a damaged file is left out with a warning.
// Nobody may be probing meanwhile.
TablebaseSet tablebases_open(const char *folders, Warnings warnings);

static inline bool tablebases_cover(const Board *board, int pieces) {
    return bits_count(board_occupied(board)) <= pieces && !board->castling_rooks;
}

static inline Score wdl_score(Wdl wdl, int ply) {
    return wdl == WDL_WIN ? SCORE_PROVEN_WIN - ply : wdl == WDL_LOSS ? ply - SCORE_PROVEN_WIN : (int)wdl - WDL_DRAW;
}

// These need a board that the tables cover, and fail if a file that they need is missing or left out.

// As if the fifty-move count were zero.
bool tablebases_probe(const Board *board, Wdl *wdl);

// This heeds the fifty-move count.
bool tablebases_probe_dtz(const Position *position, const MoveList *moves, MoveProbe probes[]);
