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
    Board early_end;            // A quiet position a few moves in, for comparing two lines.
    int early_plies;
} LineOutcome;

LineOutcome line_outcome(const Position *start, const PrincipalVariation *line);
