#include "boards/chess/see.h"
#include "eval/nnue/network_file.h"
#include "tune/commands/fit/fit.h"
#include "tune/data/calibration.h"
#include "tune/fit/checkpoint.h"
#include "tune/fit/checkpoint_v2.h"
#include "tune/fit/report.h"
#include "tune/fit/term_weights.h"
#include "tune/objectives/command.h"
#include "tune/objectives/moves.h"
#include "tune/objectives/texel.h"
#include "tune/objectives/trace_scale.h"
#include "tune/objectives/user_traces.h"
#include "tune/parameters/parameter_file.h"
#include "tune/parameters/values_file.h"

enum {
    DEFAULT_TEST_POSITIONS = 1000,
    DEFAULT_NET_POSITIONS = 100000, // Each evaluation runs the net on them all.
    DEFAULT_GAMES_NODES = 2000,
    DEFAULT_PAIRS = 4,
    DEFAULT_TIMEOUT = 600
};
static const double HELD_OUT_SHARE = 0.1, DEFAULT_LAMBDA = 0.75, DEFAULT_PRIOR = 100;
// Tuned weights are within a few points of their best. A net's values are percentages, each worth more than a point.
static const double PRIOR_OF_TUNED_START = 10000, PRIOR_OF_NET = 3000;
// Weights of 0 are no belief worth holding to. The scale makes 400 points worth odds of ten to one.
static const double PRIOR_WITHOUT_START = 0.1, DEFAULT_TRACES_SCALE = 173.7;

static bool load_start(Job *job) {
    const char *start = arguments_text(job->arguments, "start", NULL);
    bool has_weights = false;
    if (!start) return true;
    if (binary_file_has_name(start, &NNUE_FORMAT)) return tunables_load_net(&job->tunables, start, job->error);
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
static double default_prior(const Fit *fit, double scale) {
    const Dataset *data = &fit->data;
    const double positions = (double)(data->training.count + data->held_out.count);
    const double scored = fit->began_before_v3 ? data->scored > 0 : (double)data->scored / positions;
    const double per_label = scored + (1 - scored) * positions / (double)data->games;
    const bool is_tuned = strcmp(arguments_text(fit->job->arguments, "start", ""), "material") != 0;
    const double prior = fit_tunes_net(fit)                  ? PRIOR_OF_NET
                         : is_tuned && !fit->began_before_v3 ? PRIOR_OF_TUNED_START
                                                             : DEFAULT_PRIOR;
    return prior * per_label * pow(fmax(scale / DEFAULT_SIGMOID_SCALE, 1), 2);
}

static bool prepare_positions(Fit *fit) {
    Job *job = fit->job;
    DataRequest wanted = job_data(job, HELD_OUT_SHARE);
    wanted.holds_out_records = fit->began_before_v3;
    if (!wanted.max_positions && fit_tunes_net(fit)) wanted.max_positions = DEFAULT_NET_POSITIONS;
    if (!dataset_load(&fit->data, &wanted, &job->work_context, job->error)) return false;
    const double given_scale = arguments_real(job->arguments, "scale", 0);
    const double scale =
        given_scale > 0 ? given_scale : texel_fit_k(tunables_evaluation(&job->tunables), &fit->data.training);
    const TexelRequest request = {
        .data = &fit->data,
        .start = &job->tunables,
        .lambda = arguments_real(job->arguments, "lambda", DEFAULT_LAMBDA),
        .scale = scale,
        .prior = arguments_real(job->arguments, "prior", default_prior(fit, scale)),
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
    const uint64_t nodes = (uint64_t)arguments_integer(job->arguments, "nodes", TEST_MATCH_NODES);
    return (fit->objective =
                moves_objective(&fit->space, &job->tunables, &fit->tests, nodes, &job->work_context, job->error));
}

static bool prepare_traces(Fit *fit) {
    Job *job = fit->job;
    const char *path = arguments_text(job->arguments, "traces", ""),
               *start = arguments_text(job->arguments, "start", NULL);
    if (!trace_file_init(&fit->traces, job->error) || (start && !term_weights_read(&fit->traces, start, job->error)) ||
        !trace_file_read(&fit->traces, path, job->error))
        return false;
    if (!user_traces_freeze(&fit->traces, arguments_text(job->arguments, "freeze", ""), job->error))
        return FAIL_IN(job->error, "--freeze");
    fit->scale = arguments_real(job->arguments, "scale", 0);
    const double started = fit->began_before_v3 ? start != NULL : trace_file_share_started(&fit->traces);
    if (fit->scale == 0 && started == 1)
        fit->scale = trace_scale_for_weights(&fit->traces);
    else if (fit->scale == 0 && !trace_scale_with_free_terms(&fit->traces, &fit->scale, job->error))
        return false;
    if (fit->scale == 0) fit->scale = DEFAULT_TRACES_SCALE;
    work_note(&job->work_context, "the sigmoid's scale is %.4g", fit->scale);
    const UserTracesRequest request = {
        &fit->traces, fit->scale,
        arguments_real(job->arguments, "prior", started > 0.5 ? DEFAULT_PRIOR : PRIOR_WITHOUT_START), job->seed,
        fit->began_before_v3};
    fit->objective = user_traces_objective(&fit->space, &request, &job->work_context, job->error);
    trace_file_free_rows(&fit->traces);
    describe(fit, "the traces of ");
    buffer_print(&fit->subject, "%s", path);
    return fit->objective;
}

// The engine may be NULL.
static bool read_user_space(Fit *fit, const UciEngine *engine) {
    Job *job = fit->job;
    ParameterSpace *space = &fit->space;
    const char *start = arguments_text(job->arguments, "start", NULL);
    if (!parameter_file_read(space, arguments_text(job->arguments, "parameters", ""), engine,
                             job->work_context.warnings, job->error))
        return false;
    double point[MAX_DIMENSIONS];
    parameter_space_start(space, point);
    if (start && !values_file_read(start, space, point, job->error)) return false;
    for (int i = 0; i < space->size; i++) space->dimensions[i].start = point[i];
    return true;
}

static bool prepare_engines(Fit *fit, const char *reference) {
    Job *job = fit->job;
    const char *path = arguments_text(job->arguments, "engine", "");
    if (!match_setup_add_engine(&fit->match, job, 0, path) || !read_user_space(fit, &fit->match.engines[0]))
        return false;
    fit->match.request.settings.players[1] = fit->match.request.settings.players[0];
    double point[MAX_DIMENSIONS];
    parameter_space_start(&fit->space, point);
    if (reference && !values_file_read(reference, &fit->space, point, job->error)) return false;
    const bool is_made = parameter_space_apply(&fit->space, &job->tunables, point, &fit->engine_reference);
    fit->match.request.second = player_values_of(&fit->engine_reference);
    return is_made || FAIL(job->error, "out of memory");
}

static bool prepare_games(Fit *fit) {
    Job *job = fit->job;
    const char *reference = arguments_text(job->arguments, "reference", NULL);
    if (fit->has_engine && !prepare_engines(fit, reference)) return false;
    const GamesRequest request = {&job->tunables, fit->match.request.second, fit->match.request.settings, job->seed,
                                  (int)arguments_integer(job->arguments, "pairs", DEFAULT_PAIRS)};
    describe(fit, "games against ");
    buffer_print(&fit->subject, "%s", reference ? reference : "the start");
    if (fit->has_engine) buffer_print(&fit->subject, ", played by %s", fit->match.engines[0].path);
    return (fit->objective = games_objective(&fit->space, &request, &job->work_context, job->error));
}

static bool prepare_command(Fit *fit) {
    Job *job = fit->job;
    const CommandRequest request = {job->files,
                                    job->file_count,
                                    arguments_text(job->arguments, "score-after", NULL),
                                    arguments_real(job->arguments, "timeout", DEFAULT_TIMEOUT),
                                    (int)arguments_integer(job->arguments, "repeats", 0),
                                    arguments_has(job->arguments, "minimise"),
                                    arguments_has(job->arguments, "noisy"),
                                    job->call->warnings};
    if (!read_user_space(fit, NULL)) return false;
    describe(fit, "the command");
    return (fit->objective = command_objective(&fit->space, &request, &job->work_context, job->error));
}

static bool choose_own_space(Fit *fit, const char *checkpoint) {
    Job *job = fit->job;
    const char *default_names = !board_game_is_chess(job->game)    ? "*"
                                : fit->kind == OBJECTIVE_POSITIONS ? "linear"
                                                                   : "search";
    fit->names = arguments_text(job->arguments, "only", default_names);
    Buffer resumed = {0};
    tuning_checkpoint_names(&resumed, checkpoint, fit->names);
    const bool is_chosen = parameter_space_choose(&fit->space, &job->tunables, job->game,
                                                  resumed.size ? resumed.bytes : fit->names, job->error);
    buffer_free(&resumed);
    if (!is_chosen) return FAIL_IN(job->error, "--only");
    if (fit->began_before_v3) checkpoint_v2_drop_newer(&fit->space);
    if (fit_tunes_net(fit) && !job->tunables.uses_net && arguments_has(job->arguments, "start"))
        return FAIL(job->error, "--start selects the HCE, so it cannot go with --only net");
    if (fit_tunes_net(fit) && arguments_has(job->arguments, "extend"))
        return FAIL(job->error, "--extend cannot read values back from a net: give that net as --start");
    if (parameter_space_has_weights(&fit->space) &&
        binary_file_has_name(arguments_text(job->arguments, "start", ""), &NNUE_FORMAT))
        return FAIL(job->error, "--start is a net, so give --only net");
    if (parameter_space_has_weights(&fit->space) || fit_tunes_net(fit))
        tunables_use_net(&job->tunables, fit_tunes_net(fit));
    job->tunables.uses_patterns = false; // In Othello, the weights that are tuned would otherwise play no part.
    return fit->kind != OBJECTIVE_POSITIONS || !parameter_space_has_search_parameters(&fit->space) ||
           FAIL(job->error, "search and style parameters need --objective moves or games");
}

static bool prepare_points(Fit *fit) {
    const size_t size = (size_t)fit->space.size;
    if (!(fit->start = calloc(2 * size, sizeof *fit->start))) return FAIL(fit->job->error, "out of memory");
    parameter_space_start(&fit->space, fit->start);
    if (!arguments_has(fit->job->arguments, "extend")) return true;
    fit->earlier_result = memcpy(fit->start + size, fit->start, size * sizeof *fit->start);
    return fit_load_result(fit, fit->earlier_result) || FAIL_IN(fit->job->error, "--extend");
}

ExitStatus fit_prepare(Fit *fit) {
    static bool (*const PREPARE[])(Fit *) = {prepare_positions, prepare_moves, prepare_games, prepare_command,
                                             prepare_traces};
    Job *job = fit->job;
    if (!fit_read_usage(fit)) return STATUS_USAGE;
    const uint64_t nodes = fit->kind == OBJECTIVE_GAMES ? DEFAULT_GAMES_NODES : TEST_MATCH_NODES;
    const ExitStatus status = fit->plays_match ? match_setup_read(&fit->match, job, nodes) : STATUS_OK;
    if (status != STATUS_OK) return status;
    if (fit_tunes_enroque(fit) && !load_start(job)) return STATUS_FAILED;

    Buffer checkpoint = fit_resumed_path(fit);
    fit->began_before_v3 = tuning_checkpoint_began_before_v3(buffer_text(&checkpoint).start);
    const bool is_chosen = !fit_tunes_enroque(fit) || choose_own_space(fit, buffer_text(&checkpoint).start);
    buffer_free(&checkpoint);
    if (!is_chosen) return STATUS_USAGE;

    if (!fit_claim_result(fit) || !job_claim_flag(job, "report", &REPORT_FORMAT) || !fit_claim_checkpoints(fit) ||
        (fit->plays_match && !fit->has_engine &&
         !test_match_choose_opponent(&fit->match.request, job, &job->tunables, &fit->own_reference)))
        return STATUS_FAILED;
    return status_of(PREPARE[fit->kind](fit) && prepare_points(fit) && fit_check_result_form(fit));
}

void fit_free(Fit *fit) {
    for (int i = 0; i < fit->run_count; i++) run_free(&fit->runs[i]);
    objective_destroy(fit->objective);
    match_setup_free(&fit->match);
    parameter_space_free(&fit->space);
    free(fit->start);
    buffer_free(&fit->subject);
    dataset_free(&fit->data);
    test_sets_free(&fit->tests);
    trace_file_free(&fit->traces);
    tunables_free(&fit->own_reference);
    candidate_free(&fit->engine_reference);
}
