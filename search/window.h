// What all alpha-beta searches share.
#pragma once

#include "base/compiler.h"
#include "eval/score.h"

typedef struct {
    Score alpha, beta;
} Window;

static inline Window child_window(Window window) { return (Window){-window.beta, -window.alpha}; }

// The window that asks only whether the score reaches `target`.
static inline Window window_at(Score target) { return (Window){target - 1, target}; }

// The TT holds wins as distances from their node, and the search as distances from the root.
ALWAYS_INLINE Score score_to_tt(Score score, int ply) {
    return score_wins(score) ? score + ply : score_loses(score) ? score - ply : score;
}

ALWAYS_INLINE Score score_from_tt(Score stored, int ply) { return score_to_tt(stored, -ply); }
