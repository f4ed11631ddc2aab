#include "boards/chess/see.h"
#include "tune/commands/fit.h"
#include "tune/fit/calibration.h"
#include "tune/objectives/command.h"
#include "tune/objectives/games.h"
#include "tune/objectives/moves.h"
#include "tune/objectives/texel.h"

enum {
    DEFAULT_TEST_POSITIONS = 1000,
    DEFAULT_MOVES_NODES = 1000,
    DEFAULT_GAMES_NODES = 2000,
    DEFAULT_PAIRS = 4,
    DEFAULT_TIMEOUT = 600
};
static const double HELD_OUT_SHARE = 0.1, DEFAULT_LAMBDA = 0.75, DEFAULT_PRIOR = 100;

static bool load_start(Job *job) {
    const char *start = arguments_text(job->arguments, "start", NULL);
    bool has_weights = false;
    if (!start) return true;
    if (strcmp(start, "material") != 0) return tunables_load_weights(&job->tunables, start, &has_weights, job->error);
    if (!board_game_is_chess(job->game)) return FAIL(job->error, "--start material is for chess");

    LinearWeights *linear = &job->tunables.weights.linear;
    *linear = (LinearWeights){0};
    for (PieceType type = PAWN; type < KING; type++)
        linear->material[type] = (Weight){(ParameterValue)see_value(type), (ParameterValue)see_value(type)};
    tunables_use_net(&job->tunables, false);
    return true;
}

static void describe(Fit *fit, const char *what) {
    buffer_print(&fit->subject, "%d values, tuned on %s", fit->space.size, what);
    for (int i = 0; i < fit->job->file_count; i++) buffer_print(&fit->subject, " %s", fit->job->files[i]);
}

// All positions of a game share its result, so together they are no more evidence than one. A wide sigmoid, as in
// beginners' games, means that the labels say less about the weights, and not that the weights may stray further.
static double default_prior(const Dataset *data, double scale) {
    const double positions = (double)(data->training.count + data->held_out.count);
    const double per_label = data->has_scores ? 1 : positions / (double)data->games;
    return DEFAULT_PRIOR * per_label * pow(fmax(scale / DEFAULT_SIGMOID_SCALE, 1), 2);
}

static bool prepare_positions(Fit *fit) {
    Job *job = fit->job;
    const DataRequest wanted = job_data(job, HELD_OUT_SHARE);
    if (!dataset_load(&fit->data, &wanted, &job->work_context, job->error)) return false;
    const double given_scale = arguments_real(job->arguments, "scale", 0);
    const double scale = given_scale > 0 ? given_scale : texel_fit_k(&job->tunables.weights, &fit->data.training);
    const TexelRequest request = {
        .data = &fit->data,
        .start = &job->tunables,
        .lambda = arguments_real(job->arguments, "lambda", DEFAULT_LAMBDA),
        .scale = scale,
        .prior = arguments_real(job->arguments, "prior", default_prior(&fit->data, scale)),
    };
    work_note(&job->work_context, "the sigmoid's scale is %.1f", request.scale);
    describe(fit, "the positions of");
    return (fit->objective = texel_objective(&fit->space, &request, &job->work_context, job->error));
}

static bool prepare_moves(Fit *fit) {
    Job *job = fit->job;
    const TestSetRequest request = {job->files, job->file_count, arguments_text(job->arguments, "player", NULL),
                                    (size_t)arguments_integer(job->arguments, "positions", DEFAULT_TEST_POSITIONS),
                                    job->seed};
    if (!test_sets_load(&fit->tests, &request, job->work_context.warnings, job->error)) return false;
    work_note(&job->work_context, "%zu moves to find, and %zu held out", fit->tests.training.count,
              fit->tests.held_out.count);
    describe(fit, "the moves of");
    if (request.player) buffer_print(&fit->subject, ", as played by %s", request.player);
    const uint64_t nodes = (uint64_t)arguments_integer(job->arguments, "nodes", DEFAULT_MOVES_NODES);
    return (fit->objective =
                moves_objective(&fit->space, &job->tunables, &fit->tests, nodes, &job->work_context, job->error));
}

static bool prepare_games(Fit *fit) {
    Job *job = fit->job;
    const char *reference = arguments_text(job->arguments, "reference", NULL);
    if (reference &&
        !(tunables_init(&fit->reference, job->error) && load_player(&fit->reference, reference, job->error)))
        return false;
    fit->match = job_match(job, (uint64_t)arguments_integer(job->arguments, "nodes", DEFAULT_GAMES_NODES), &fit->sprt);
    const GamesRequest request = {&job->tunables, reference ? &fit->reference : &job->tunables, fit->match.settings,
                                  job->seed, (int)arguments_integer(job->arguments, "pairs", DEFAULT_PAIRS)};
    fit->match.second = request.reference;
    describe(fit, "games against ");
    buffer_print(&fit->subject, "%s", reference ? reference : "the start");
    return (fit->objective = games_objective(&fit->space, &request, &job->work_context, job->error));
}

static bool prepare_command(Fit *fit) {
    Job *job = fit->job;
    const CommandRequest request = {job->files,
                                    job->file_count,
                                    arguments_text(job->arguments, "score-after", NULL),
                                    arguments_real(job->arguments, "timeout", DEFAULT_TIMEOUT),
                                    arguments_has(job->arguments, "minimise"),
                                    arguments_has(job->arguments, "noisy"),
                                    job->call->warnings};
    if (!parameter_space_read(&fit->space, arguments_text(job->arguments, "parameters", ""), job->error)) return false;
    describe(fit, "the command");
    return (fit->objective = command_objective(&fit->space, &request, &job->work_context, job->error));
}

static bool check_usage(const Fit *fit) {
    const Job *job = fit->job;
    const bool has_parameters = arguments_has(job->arguments, "parameters");
    if (!board_game_is_chess(job->game) && fit->kind != OBJECTIVE_GAMES)
        return FAIL(job->error, "%s is tuned by --objective games", job->game->rules->name);
    if (fit->kind == OBJECTIVE_COMMAND)
        return (has_parameters && job->file_count > 0 && !arguments_has(job->arguments, "only")) ||
               FAIL(job->error,
                    "the command objective takes --parameters FILE and, after \"--\", the program, but no --only");
    if (has_parameters) return FAIL(job->error, "--parameters is for --objective command");
    if (fit->kind == OBJECTIVE_GAMES)
        return job->file_count == 0 || FAIL(job->error, "the games objective takes no FILE");
    return job->file_count > 0 || FAIL(job->error, "missing FILE...");
}

static bool choose_space(Fit *fit) {
    Job *job = fit->job;
    const char *default_names = !board_game_is_chess(job->game)    ? "*"
                                : fit->kind == OBJECTIVE_POSITIONS ? "linear"
                                                                   : "search";
    const char *names = arguments_text(job->arguments, "only", default_names);
    if (!parameter_space_choose(&fit->space, &job->tunables, job->game, names, job->error))
        return FAIL_IN(job->error, "--only");
    if (parameter_space_has_weights(&fit->space)) tunables_use_net(&job->tunables, false);
    return fit->kind != OBJECTIVE_POSITIONS || !parameter_space_has_search_parameters(&fit->space) ||
           FAIL(job->error, "search parameters need --objective moves or games");
}

ExitStatus fit_prepare(Fit *fit, Job *job) {
    static bool (*const PREPARE[])(Fit *) = {prepare_positions, prepare_moves, prepare_games, prepare_command};
    *fit = (Fit){.job = job, .kind = (ObjectiveKind)arguments_choice(job->arguments, "objective", OBJECTIVE_POSITIONS)};
    if (!check_usage(fit)) return STATUS_USAGE;
    if (!job_claim_flag(job, "out", fit->kind == OBJECTIVE_COMMAND ? FILE_VALUES : FILE_WEIGHTS) ||
        !job_claim_flag(job, "report", FILE_REPORT) || !fit_claim_checkpoints(fit) || !load_start(job))
        return STATUS_FAILED;
    if (fit->kind != OBJECTIVE_COMMAND && !choose_space(fit)) return STATUS_USAGE;
    return status_of(PREPARE[fit->kind](fit));
}

void fit_free(Fit *fit) {
    for (int i = 0; i < fit->run_count; i++) run_free(&fit->runs[i]);
    objective_destroy(fit->objective);
    parameter_space_free(&fit->space);
    buffer_free(&fit->subject);
    dataset_free(&fit->data);
    test_sets_free(&fit->tests);
    tunables_free(&fit->reference);
}
