// What a game of two alternating players lends the solver. Scores are the mover's, in the game's own terms.
#pragma once

#include "boards/rules.h"
#include "eval/score.h"

enum { MAX_SURVEYED_MOVES = 64 };

// What can be told of a position without searching it.
typedef struct {
    Score least, most;
    int move_count; // Unless the bounds meet, a best move is among these. The likeliest comes first.
    Move moves[MAX_SURVEYED_MOVES];
    int promises[MAX_SURVEYED_MOVES];
} Survey;

typedef struct {
    // Gives words that no position of another value has. False if the position is too near the end to be worth storing.
    bool (*identify)(const State *state, uint64_t identity[2]);
    // It need list no move if the bounds tell whether the score reaches `target`.
    void (*survey)(const State *state, Score target, Survey *survey);
} SolverAids;

// Puts the move behind all that promise as much.
static inline void survey_add(Survey *survey, Move move, int promise) {
    int place = survey->move_count++;
    for (; place > 0 && survey->promises[place - 1] < promise; place--) {
        survey->moves[place] = survey->moves[place - 1];
        survey->promises[place] = survey->promises[place - 1];
    }
    survey->moves[place] = move;
    survey->promises[place] = promise;
}

static inline bool survey_answers(const Survey *survey, Score target) {
    return survey->least >= target || survey->most < target;
}
