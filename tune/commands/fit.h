// The parts of the `fit` command: setting up what is tuned and against what, and delivering the result.
#pragma once

#include "tune/commands/commands.h"
#include "tune/data/test_sets.h"
#include "tune/fit/run.h"
#include "tune/match/match.h"

typedef enum { OBJECTIVE_POSITIONS, OBJECTIVE_MOVES, OBJECTIVE_GAMES, OBJECTIVE_COMMAND } ObjectiveKind;

// Tuning starts from the job's tunables.
typedef struct {
    Job *job;
    ObjectiveKind kind;
    ParameterSpace space;
    Objective *objective;
    Buffer subject; // What is tuned and on what, for the report.

    // Each of these serves one kind of objective.
    Dataset data;
    TestSets tests;
    Tunables reference;
    MatchRequest match; // Lacks its first player.
    Sprt sprt;

    int run_count;
    Run runs[METHOD_COUNT];
    MatchStats match_stats[METHOD_COUNT]; // Of each run's final match.
    bool interrupted;
} Fit;

// Claims the checkpoint of each method that is asked for.
bool fit_claim_checkpoints(const Fit *fit);

// Free the fit whether or not this succeeds.
ExitStatus fit_prepare(Fit *fit, Job *job);
void fit_free(Fit *fit);

// Writes the best run's answer and the report, and tells the outcome.
bool fit_finish(const Fit *fit);
