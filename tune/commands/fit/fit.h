// The parts of the `fit` command: setting up what is tuned and against what, and delivering the result.
#pragma once

#include "tune/commands/match_flags.h"
#include "tune/commands/test_match.h"
#include "tune/data/test_sets.h"
#include "tune/data/trace_file.h"
#include "tune/fit/run.h"
#include "tune/objectives/games.h"

typedef enum {
    OBJECTIVE_POSITIONS,
    OBJECTIVE_MOVES,
    OBJECTIVE_GAMES,
    OBJECTIVE_COMMAND,
    OBJECTIVE_TRACES
} ObjectiveKind;
typedef enum { RESULT_AS_VALUES, RESULT_AS_INPUT, RESULT_AS_C } ResultForm;

// How a run's answer did on data or games that the optimiser never saw.
typedef struct {
    Gain gain; // In the objective's own measure, or in Elo if that is games.
    MatchStats match;
    MatchStats against_net; // For a result that switches the NNUE off.
} RunTest;

// Enroque's own values start from the job's tunables.
typedef struct {
    Job *job;
    ObjectiveKind kind;
    bool has_engine;      // The games are a UCI engine's.
    bool plays_match;     // To test the result.
    bool began_before_v3; // It goes on from such a checkpoint.
    ResultForm form;
    const char *names; // Of Enroque's own values to tune, or NULL.
    ParameterSpace space;
    double *start;
    double *earlier_result; // NULL unless a finished run is extended.
    Objective *objective;
    Buffer subject; // What is tuned and on what, for the report.

    // Each of these serves one kind of objective.
    Dataset data;
    TestSets tests;
    TraceFile traces;
    double scale;

    Candidate engine_reference;
    Tunables own_reference;
    MatchSetup match; // Lacks its first player.

    int run_count;
    Run runs[METHOD_COUNT];
    RunTest run_tests[METHOD_COUNT];
    bool interrupted;
} Fit;

// Otherwise the values are the user's.
static inline bool fit_tunes_enroque(const Fit *fit) { return fit->kind < OBJECTIVE_COMMAND && !fit->has_engine; }

static inline bool fit_tunes_net(const Fit *fit) { return fit->space.size && parameter_space_is_net(&fit->space); }

// Sets the kind and the form by the flags, and checks that those go together.
bool fit_read_usage(Fit *fit);

// Claims the checkpoint of each method that is asked for.
bool fit_claim_checkpoints(const Fit *fit);

// The checkpoint that the run will go on from. It is empty if there is none.
Buffer fit_resumed_path(const Fit *fit);

// Where an interrupted run leaves its best values. It is empty if --out is a pipe or a device.
Buffer fit_unfinished_path(const Fit *fit);

// For a fit that is zero but for its job. Free it whether or not this succeeds.
ExitStatus fit_prepare(Fit *fit);
void fit_free(Fit *fit);

// The file of --out.
bool fit_claim_result(const Fit *fit);
bool fit_check_result_form(Fit *fit);
bool fit_load_result(Fit *fit, double point[]);
bool fit_write_result(Buffer *out, const Fit *fit, const double point[]); // With the comments that the file has now.

// Tests a run's answer by the objective's own measure.
bool fit_test_run(Fit *fit, Run *run);

// The run whose answer is kept, and its test by games where those are still to be played.
const Run *fit_winner(const Fit *fit);
bool fit_test_winner(Fit *fit);

void fit_write_verdict(Buffer *out, const Fit *fit, const Run *run);
void fit_write_verdict_json(Json *json, const Fit *fit, const Run *run);

// For a run whose test has failed: leaves its answer in the unfinished file. It returns false, to pass the failure on.
bool fit_keep_untested(const Fit *fit, const Run *run);

// Writes the best run's answer and the report, and tells the outcome.
bool fit_finish(const Fit *fit);
