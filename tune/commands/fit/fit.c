#include "tune/commands/fit/fit.h"

#include "base/files/file.h"
#include "tune/fit/checkpoint.h"
#include "tune/objectives/command.h"
#include "tune/parameters/parameter_file.h"

enum { DEFAULT_SECONDS = 60, DEFAULT_SIDEWAYS = 20, ALL_METHODS = METHOD_COUNT };

// In the order of METHODS.
static const char *const METHOD_NAMES[] = {"adam",    "spsa",     "hill",  "tabu", "anneal", "beam",
                                           "genetic", "cultural", "cmaes", "all",  NULL};
static const char *const OBJECTIVES[] = {"positions", "moves", "games", "command", "traces", NULL};
static const char *const RESULT_FORMS[] = {"values", "input", "c", NULL};
static const char *const COOLINGS[] = {"geometric", "linear", "inverse", NULL};
static const char *const ENCODINGS[] = {"real", "integer", "binary", NULL};
static const char *const SELECTIONS[] = {"tournament", "roulette", NULL};

static OptimiserSettings read_settings(const Fit *fit) {
    const Job *job = fit->job;
    const Arguments *arguments = job->arguments;
    return (OptimiserSettings){
        .seed = job->seed,
        .population = (int)arguments_integer(arguments, "population", 0),
        .from = fit->earlier_result,
        .steepest = arguments_has(arguments, "steepest"),
        .sideways = (int)arguments_integer(arguments, "sideways", DEFAULT_SIDEWAYS),
        .restarts = arguments_integer(arguments, "restarts", INT32_MAX),
        .cooling = (Cooling)arguments_choice(arguments, "cooling", COOLING_GEOMETRIC),
        .stochastic = arguments_has(arguments, "stochastic"),
        .encoding = (GeneEncoding)arguments_choice(arguments, "encoding", GENES_REAL),
        .selection = (Selection)arguments_choice(arguments, "selection", SELECTION_TOURNAMENT),
        .spsa_step = arguments_real(arguments, "step", 0),
        .spsa_rate = arguments_real(arguments, "rate", 0),
        .diagonal = arguments_has(arguments, "diagonal"),
    };
}

// The path is empty if the output is a pipe or a device, since no file can be put beside that.
static Buffer path_beside_result(const Fit *fit, const char *method, const char *ending) {
    const char *out = arguments_text(fit->job->arguments, "out", "");
    Buffer path = {0};
    if (!file_is_stream(out)) buffer_print(&path, "%s.%s.%s", out, method, ending);
    return path;
}

static Buffer checkpoint_path(const Fit *fit, const char *method) {
    return path_beside_result(fit, method, "checkpoint");
}

Buffer fit_unfinished_path(const Fit *fit) {
    return path_beside_result(fit, METHOD_NAMES[arguments_choice(fit->job->arguments, "method", ALL_METHODS)],
                              "unfinished");
}

static bool is_chosen(const Fit *fit, int method) {
    const int chosen = arguments_choice(fit->job->arguments, "method", ALL_METHODS);
    return method == chosen || chosen == ALL_METHODS;
}

bool fit_claim_checkpoints(const Fit *fit) {
    for (int i = 0; i < METHOD_COUNT; i++)
        if (is_chosen(fit, i) &&
            !job_claim_checkpoint(fit->job, checkpoint_path(fit, METHODS[i]->name), &TUNING_FORMAT))
            return false;
    return true;
}

Buffer fit_resumed_path(const Fit *fit) {
    for (int i = 0; i < METHOD_COUNT; i++) {
        Buffer path = checkpoint_path(fit, METHODS[i]->name);
        if (is_chosen(fit, i) && path.size && file_exists(path.bytes)) return path;
        buffer_free(&path);
    }
    return (Buffer){0};
}

static bool run_method(Fit *fit, const Method *method, bool is_alone) {
    Job *job = fit->job;
    Buffer path = checkpoint_path(fit, method->name);
    RunRequest request = {method,
                          read_settings(fit),
                          arguments_real(job->arguments, "seconds", 0),
                          arguments_integer(job->arguments, "evaluations", 0),
                          path.bytes,
                          fit->names,
                          fit_tunes_enroque(fit) ? &job->tunables : NULL,
                          fit->kind == OBJECTIVE_GAMES ? fit->match.request.second.tunables : NULL,
                          fit->began_before_v3};
    if (request.seconds == 0 && request.evaluations == 0 && method == &ADAM_METHOD && is_alone)
        request.evaluations = fit->objective->gradient_rounds;
    if (request.seconds == 0 && request.evaluations == 0) request.seconds = DEFAULT_SECONDS;

    Run *run = &fit->runs[fit->run_count];
    fit->run_tests[fit->run_count++].gain = GAIN_UNKNOWN;
    const bool ran = run_fit(run, &request, fit->objective, job->error) &&
                     (run->interrupted || fit_test_run(fit, run) || fit_keep_untested(fit, run));
    fit->interrupted = run->interrupted;
    buffer_free(&path);
    return ran;
}

static bool has_any_score(const Fit *fit) {
    for (const Run *run = fit->runs; run < fit->runs + fit->run_count; run++)
        if (run->optimiser.best_cost < WORST_COST || !isnan(run_last(run)->held_out)) return true;
    return fit->kind != OBJECTIVE_COMMAND;
}

// The checkpoints stay only while there is something in them to go on from.
static bool deliver(const Fit *fit) {
    const bool is_empty = !fit->interrupted && !has_any_score(fit);
    if (!is_empty && !fit_finish(fit)) return false;
    for (int i = 0; i < fit->run_count && !fit->interrupted; i++) {
        Buffer path = checkpoint_path(fit, fit->runs[i].name);
        if (path.size) file_remove(path.bytes);
        buffer_free(&path);
    }
    return !is_empty || FAIL(fit->job->error, "no run of the command gave a score");
}

static ExitStatus run_methods(Fit *fit) {
    Job *job = fit->job;
    const int chosen = arguments_choice(job->arguments, "method", ALL_METHODS);
    const bool has_gradient = fit->objective->problem.gradient != NULL;
    if (chosen != ALL_METHODS && METHODS[chosen] == &ADAM_METHOD && !has_gradient) {
        error_set(job->error, "adam needs a gradient, which only linear weights have, and only on positions or traces");
        return STATUS_USAGE;
    }
    for (int i = 0; i < METHOD_COUNT && !fit->interrupted; i++) {
        const bool is_wanted = i == chosen || (chosen == ALL_METHODS && (METHODS[i] != &ADAM_METHOD || has_gradient));
        if (is_wanted && !run_method(fit, METHODS[i], i == chosen)) return STATUS_FAILED;
    }
    if (!fit->interrupted && !(fit_test_winner(fit) || fit_keep_untested(fit, fit_winner(fit)))) return STATUS_FAILED;
    if (!cluster_is_root(&job->work_context.cluster)) return STATUS_OK;
    return status_of(deliver(fit));
}

static ExitStatus print_parameters(Job *job) {
    MatchSetup setup = {0};
    const bool loaded = match_setup_add_engine(&setup, job, 0, arguments_text(job->arguments, "engine", ""));
    Buffer out = {0};
    if (loaded && cluster_is_root(&job->work_context.cluster)) {
        parameter_file_write_for(&out, &setup.engines[0]);
        work_note(&job->work_context, "nothing is tuned yet: save these lines, and give the file as --parameters");
    }
    buffer_send(&out, job->out);
    match_setup_free(&setup);
    return status_of(loaded);
}

static ExitStatus tune(Job *job) {
    if (arguments_has(job->arguments, "engine") && !arguments_has(job->arguments, "parameters"))
        return print_parameters(job);
    Fit fit = {.job = job};
    ExitStatus status = fit_prepare(&fit);
    if (status == STATUS_OK) status = run_methods(&fit);
    fit_free(&fit);
    return status;
}

// A user's program may not expect to run beside itself.
static ExitStatus run(Call *call) {
    const bool runs_program = arguments_choice(&call->arguments, "objective", OBJECTIVE_POSITIONS) == OBJECTIVE_COMMAND;
    return run_job(call, (JobKind){tune, .supports_mpi = true, .runs_engine = arguments_has(&call->arguments, "engine"),
                                   .default_threads = runs_program ? 1 : 0});
}

static const Flag FLAGS[] = {
    FLAGS_FOR("The run"),
    {.name = "method",
     .kind = FLAG_CHOICE,
     .placeholder = "M",
     .help = "needed; all compares them",
     .choices = METHOD_NAMES},
    FLAG_OUTPUT("out", "FILE", "needed: the file to write"),
    FLAG_ONE_OF("objective", OBJECTIVES, "default positions"),
    FLAG_NUMBER("seconds", 0.001, 1e9,
                "the time for each method (default 60; adam alone runs 30 epochs, or more on little data)"),
    FLAG_COUNT("evaluations", 1, 1e15, "a budget that gives the same result on every run"),
    FLAG_TOGGLE("extend", "go on from the finished run whose result is in --out"),
    FLAG_OUTPUT("report", "FILE.html", "write a page of curves and tables"),
    FLAGS_FOR("Enroque's own values"),
    FLAG_STRING("only", "NAMES",
                "names with commas between, * for any letters; or linear, shaping, search, limits, style, net"),
    FLAG_INPUT("start", "material|FILE", "where to start: a weights file, or a net (default: the built-in values)"),
    FLAG_GAME,
    FLAGS_FOR("Your own engine or program"),
    FLAG_STRING("engine", "PATH", "tune this UCI engine's options by games; without --parameters, print them"),
    FLAG_ENGINE_ARGUMENT,
    FLAG_INPUT("parameters", "FILE", "--engine, command: on each line NAME LEAST GREATEST [START [STEP]]"),
    FLAG_INPUT("traces", "FILE", "Texel-tune the terms in rows of RESULT PHASE name:count ..."),
    FLAG_STRING("freeze", "NAMES", "traces: keep these terms as --start gives them; commas between, * for any letters"),
    FLAG_ONE_OF("format", RESULT_FORMS,
                "the result as values (default), in the form of --parameters, or for traces as C"),
    FLAG_NUMBER("timeout", 0.001, 1e9, "seconds for each run of a command (default 600), or an engine's answer (20)"),
    FLAGS_FOR("Tuning on positions, traces or moves"),
    FLAG_COUNT("positions", 1, 1e12, "use only about this many (default for moves 1000, and for the net 100000)"),
    FLAG_NUMBER("lambda", 0, 1, "positions: the score's share in the target, beside the result's (default 0.75)"),
    FLAG_NUMBER("scale", 1e-3, 1e5, "positions, traces: the sigmoid's scale (default: fitted at the start)"),
    FLAG_NUMBER("prior", 0, 1e9,
                "positions, traces: the start counts as this many positions for each term (default: by the data)"),
    FLAG_STRING("player", "NAME", "moves: only this player's, in a PGN"),
    FLAGS_FOR("Tuning by a command"),
    FLAG_STRING("score-after", "LABEL", "the start of the line with the score (default: the last word)"),
    FLAG_COUNT("repeats", 2, MAX_REPEATS, "the runs that compare the result with the start"),
    FLAG_TOGGLE("minimise", "a lower score is better"),
    FLAG_TOGGLE("noisy", "the same values may score differently, as in a match"),
    FLAGS_FOR("Games, for tuning and for the match that tests the result"),
    FLAG_COUNT("nodes", 1, 1e9, "for each search (default 1000, or 2000 when tuning by games)"),
    FLAG_INPUT("reference", "PLAYER", "the opponent: a net or weights file, net or classical (default: the start)"),
    FLAG_COUNT("pairs", 1, 1e5, "games: game pairs for each evaluation (default 4; 1 for spsa and cmaes)"),
    FLAGS_OF_GAMES,
    FLAG_NO_MATCH,
    FLAGS_OF_SPRT,
    FLAGS_FOR("The methods' settings"),
    FLAG_COUNT("population", 2, MAX_POINTS,
               "individuals, the beam's width (up to 16), tabu's sample (up to 64), or spsa's points"),
    FLAG_NUMBER("step", 1e-3, 1e3, "spsa: a factor on how far apart the compared points are (default 1)"),
    FLAG_NUMBER("rate", 1e-3, 1e3, "spsa: a factor on how far each comparison moves the values (default 1)"),
    FLAG_TOGGLE("diagonal", "cmaes: learn no correlations, as it does with more than 100 values"),
    FLAG_TOGGLE("steepest", "hill: take the best neighbour, not the first better one"),
    FLAG_COUNT("sideways", 0, 1e9, "hill: level moves in a row (default 20)"),
    FLAG_COUNT("restarts", 0, 1e9, "hill, cmaes: restarts (default: as many as fit)"),
    FLAG_ONE_OF("cooling", COOLINGS, "for anneal"),
    FLAG_TOGGLE("stochastic", "beam: draw the states by their rank"),
    FLAG_ONE_OF("encoding", ENCODINGS, "for genetic and cultural"),
    FLAG_ONE_OF("selection", SELECTIONS, "for genetic and cultural"),
    FLAGS_OF_LABELS,
    FLAGS_FOR("General"),
    FLAG_FORCE,
    FLAG_OPTION,
    FLAG_JOB_THREADS,
    FLAG_JOB_SEED,
    FLAG_JSON,
    END_OF_FLAGS,
};

const Command FIT_COMMAND = {"fit",
                             "[FILE...]",
                             "tune weights or parameters",
                             0,
                             MAX_FILES,
                             FLAGS,
                             run,
                             .example = "my.games --method adam --out my.weights"};
