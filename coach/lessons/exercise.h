// A player's way through one exercise: the answers, the hints, and what the coach says to them.
#pragma once

#include "coach/analyser.h"
#include "coach/lessons/drill.h"
#include "coach/line.h"

typedef struct {
    Analyser analyser;
    Attempt attempt;  // It is complete once the exercise is over.
    Combination rest; // The solution from where the player stands.
    bool has_erred, is_over;
    int hints;
    double started;
} Exercise;

// Starts the first exercise that is left in the lesson, and appends its task.
Exercise exercise_start(Searcher *searcher, const Tunables *tunables, const Profile *profile, Buffer *task);

// The first hint names the tactics, if there are any. A further one names the piece.
void exercise_hint(Exercise *exercise, Buffer *hint);

typedef struct {
    bool is_right;
    Line line;   // From the move on: the opponent's reply to a right move, or the refutation of a wrong one.
    Buffer text; // Lines for the player. The caller frees it.
} Feedback;

// Any move that is as good as the solution's is right, and where that mates, any that mates as fast. NO_MOVE gives up.
Feedback exercise_answer(Exercise *exercise, Move move);

// The player leaves. After a wrong answer, that ends the exercise as failed, and the result is true.
bool exercise_abandon(Exercise *exercise);
