// What a line of play does to the material.
#pragma once

#include "boards/chess/position.h"
#include "search/search_result.h"

enum { SURE_PLIES = 8, MAX_OUTCOME_PLIES = 14 };

// A search's line often stops in the middle of an exchange, and its later moves are unsure. So only its quiet positions
// count, and it is cut at the first where the lasting gain has been made.
typedef struct {
    int gain;                   // For the side that moves first, in centipawns.
    int plies;                  // Those that it takes.
    int won[PIECE_TYPE_COUNT];  // By then: the pieces of each type that it has won on balance, or lost if negative.
    bool promotes[COLOR_COUNT]; // By then.
    int settled;                // The mean gain at the line's later quiet positions, which is steadier.
} LineOutcome;

LineOutcome line_outcome(const Position *start, const PrincipalVariation *line);

// The last quiet position within that many plies, or else the one after the first move. Returns its ply.
int line_quiet_board(const Position *start, const PrincipalVariation *line, int plies, Board *quiet);
