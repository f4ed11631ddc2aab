// Says in plain words why a move is an error.
#pragma once

#include "coach/reasons/comparison.h"

typedef enum { REASON_NONE, REASON_MATE, REASON_DRAW, REASON_MATERIAL, REASON_ENDING, REASON_POSITIONAL } ReasonKind;

// Zeroed, it is none.
typedef struct {
    ReasonKind kind;
    Buffer text; // A sentence.
} Reason;

// Each gives a reason of its kind, unless the lines show none. The reason must be none before.
bool reason_by_game_end(Reason *reason, const MoveComparison *lines);
bool reason_by_material(Reason *reason, const MoveComparison *lines, bool must_be_prompt);
bool reason_by_prompt_loss(Reason *reason, const MoveComparison *lines); // Even if the best line ends no better.
bool reason_by_position(Reason *reason, const MoveComparison *lines, int least_worth); // In centipawns, of a feature.

// Appends a sentence about what the played line leads to. It does not give the best move away.
void reason_write_refutation(Buffer *out, const MoveComparison *lines);
