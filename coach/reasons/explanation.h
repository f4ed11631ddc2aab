// Decides whether a suspect move is an error, and finds a reason that deeper searches bear out.
#pragma once

#include "coach/reasons/reason.h"
#include "coach/verdict.h"

typedef struct {
    MoveComparison lines; // Those that the reason speaks of.
    bool is_error;
    MoveErrorKind kind;
    Reason reason; // None if the searches disagree. The caller frees its text.
} Explanation;

Explanation explain_move(const Analyser *analyser, const Game *before, Move played);
