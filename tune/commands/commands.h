// The commands of `enroque-tune`, and what they share.
#pragma once

#include "base/cli/output.h"
#include "base/formats/json.h"
#include "search/tunables.h"
#include "tune/commands/label_flags.h"
#include "tune/data/dataset.h"
#include "tune/match/match.h"

extern const Program ENROQUE_TUNE;
extern const Command SELFPLAY_COMMAND, DATA_STATS_COMMAND, DATA_CONVERT_COMMAND, FIT_COMMAND, TRAIN_COMMAND,
    CALIBRATE_COMMAND, PATTERNS_COMMAND, MATCH_COMMAND, IMPROVE_COMMAND, SIMULATE_COMMAND, QUEENS_COMMAND;

enum { MAX_FILES = 4096 };
enum { FIGURE_DIGITS = 8 }; // The significant digits of a printed error or score.

#define FLAG_JOB_THREADS FLAG_COUNT("threads", 1, MAX_THREADS, "threads to use (default: one for each core)")
#define FLAG_JOB_SEED FLAG_COUNT("seed", 0, 9e18, "fixes all random choices (default 1)")
#define FLAG_OUT(shown, text)                                                                                          \
    {                                                                                                                  \
        .name = "out", .kind = FLAG_TEXT, .placeholder = (shown), .help = (text), .required = true,                    \
        .file = FLAG_NAMES_OUTPUT                                                                                      \
    }

// A command's call, with all that its common flags ask for.
typedef struct {
    Call *call;
    const Arguments *arguments;
    Error *error;
    FILE *out;
    WorkContext work_context; // By --threads. Ctrl-C interrupts it.
    Tunables tunables;        // By --option.
    LabelOptions labels;      // By FLAGS_OF_LABELS.
    const BoardGame *game;
    uint64_t seed;
    bool wants_json;
    const char *files[MAX_FILES]; // The operands.
    int file_count;
} Job;

typedef struct {
    ExitStatus (*work)(Job *job);
    bool supports_mpi;   // Only the root process has a log, and may write to `out`.
    bool runs_engine;    // --option is for a UCI engine, and not for the tunables.
    int default_threads; // 0 for one on each core.
} JobKind;

ExitStatus run_job(Call *call, JobKind kind);

// Loads a player's evaluation and parameters: "default", "net" or "classical" for the built-in ones, or a net file, a
// patterns file or a weights file.
bool load_player(Tunables *tunables, const char *player, Error *error);

// The operands as a data set, limited by --positions and read by FLAGS_OF_LABELS.
DataRequest job_data(const Job *job, double held_out_share);

// `output_claim`, in the root process and if there is a path. If that is standard output, the job's summary goes to
// standard error.
bool job_claim_output(Job *job, Output output);

// For the file that a flag names, if it is given.
bool job_claim_flag(Job *job, const char *flag, const FileFormat *format);

// Frees the path, which is empty if no checkpoint is kept.
bool job_claim_checkpoint(Job *job, Buffer path, const FileFormat *format);
