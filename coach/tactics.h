// Names the tactics in a forcing line.
#pragma once

#include "coach/themes.h"
#include "search/search_result.h"

enum { MAX_SOLUTION_PLIES = 21 };

// A line that starts and ends with a move of the solver.
typedef struct {
    Position start;
    int length;
    Move moves[MAX_SOLUTION_PLIES];
} Combination;

// `owed` is the value that the move before the start captured on the square of the solver's first move, if it did:
// taking back is no tactic. The themes of the stage are included.
Themes tactics_detect(const Combination *combination, int owed);

// What `owed` is, when `last` was played on `before` and `reply` comes next.
int tactics_owed(const Board *before, Move last, Move reply);

// Cuts a search's line to the part that mates or wins material. It is empty if the line does neither.
Combination combination_from(const Position *start, const PvLine *line, int owed);

// `combination_from`, then `tactics_detect`, for a line that follows the move `last` on `earlier`. It gives the tactics
// alone, without the stage.
Themes tactics_in_line(const Position *start, const PvLine *line, const Board *earlier, Move last, Combination *tactic);
