// The score that a user's own program prints for each candidate.
#pragma once

#include "tune/objectives/objective.h"

enum { MAX_REPEATS = 1000 };

typedef struct {
    // The program and its arguments, in which {NAME} stands for a value. If none does, NAME=VALUE words are added.
    const char *const *words;
    int word_count;
    const char *label; // The score follows it, on the last line that starts with it. If NULL, it ends the output.
    double seconds;    // For each run.
    int repeats;       // The runs of the start and of the result that compare them; 0 to go by the budget.
    bool minimises, is_noisy;
    Warnings warnings; // Each process reports its own failed runs.
} CommandRequest;

// A run that fails, hangs or prints no score is reported, and costs WORST_COST.
Objective *command_objective(const ParameterSpace *space, const CommandRequest *request,
                             const WorkContext *work_context, Error *error);
