// What a search has found.
#pragma once

#include <string.h>

#include "base/clock.h"
#include "boards/move.h"
#include "eval/score.h"
#include "tt/transposition_table.h"

enum { MAX_MULTI_PV = 256, MAX_DEPTH = MAX_PLY - 20, MAX_MATE_MOVES = MAX_PLY / 2 - 1 };

typedef struct {
    int length;
    Move moves[MAX_PLY];
} PrincipalVariation;

static inline void pv_join(PrincipalVariation *line, Move first, const PrincipalVariation *rest) {
    line->moves[0] = first;
    memcpy(line->moves + 1, rest->moves, (size_t)rest->length * sizeof(Move));
    line->length = rest->length + 1;
}

typedef struct {
    Score score;
    Bound bound;
    bool is_certain; // The game is over or solved, or a tablebase says so.
    PrincipalVariation pv;
} PvLine;

// The lines are of one depth, best first. Each is legal and ends where the game would, and an exact mate is played out.
// A position with no move has one line with no moves.
typedef struct {
    int depth, selective_depth;
    uint64_t nodes;
    uint64_t probes; // That the tablebases answered.
    Milliseconds elapsed;
    int multi_pv;
    PvLine *lines;
    int played;       // The line whose move is played. Only limited strength takes another than the first.
    bool has_no_mate; // It is proved that the side to move has no mate within the limit on mates.
} SearchResult;

static inline Move search_result_best_move(const SearchResult *result) {
    const PrincipalVariation *pv = &result->lines[result->played].pv;
    return pv->length ? pv->moves[0] : NO_MOVE;
}
