// Judges a player's answers to one exercise.
#pragma once

#include "coach/puzzle.h"
#include "search/searcher.h"

typedef struct {
    Searcher *searcher;
    const Tunables *tunables;
    Combination rest; // The solution from where the player stands.
    bool is_own;
} AnswerChecker;

typedef enum { ANSWER_WRONG, ANSWER_RIGHT, ANSWER_SOLVES } AnswerKind;

// Besides the solution's move, it accepts any that mates as fast, and in the player's own mistakes any that is as good.
// After ANSWER_RIGHT, `reply` is the opponent's, and `rest` starts after it.
AnswerKind answer_checker_judge(AnswerChecker *checker, Move move, Move *reply);
