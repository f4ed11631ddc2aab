// What a search has found.
#pragma once

#include <string.h>

#include "base/clock.h"
#include "boards/move.h"
#include "eval/score.h"
#include "tt/transposition_table.h"

enum { MAX_LINES = 256, MAX_DEPTH = MAX_PLY - 20 };

typedef struct {
    int length;
    Move moves[MAX_PLY];
} Variation;

static inline void variation_join(Variation *line, Move first, const Variation *rest) {
    line->moves[0] = first;
    memcpy(line->moves + 1, rest->moves, (size_t)rest->length * sizeof(Move));
    line->length = rest->length + 1;
}

typedef struct {
    Score score;
    Bound bound;
    bool is_certain; // The game is over, or a tablebase says so.
    Variation variation;
} Line;

// The lines are of one depth, best first. Each is legal and ends where the game would, and an exact mate is played out.
// A position with no move has one line with no moves.
typedef struct {
    int depth, selective_depth;
    uint64_t nodes;
    uint64_t probes; // That the tablebases answered.
    Milliseconds elapsed;
    int line_count;
    Line *lines;
} Report;

static inline Move report_best_move(const Report *report) {
    return report->lines[0].variation.length ? report->lines[0].variation.moves[0] : NO_MOVE;
}
