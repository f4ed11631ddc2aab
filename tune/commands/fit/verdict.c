// How `fit` tests its runs, and what it says of them.
#include "tune/commands/fit/fit.h"

// The NNUE is so far ahead of any HCE that this share of the match shows it.
enum { GAMES_FOR_ONE_AGAINST_NET = 5 };

static RunTest *test_of(Fit *fit, const Run *run) { return &fit->run_tests[run - fit->runs]; }

static bool note_interruption(Fit *fit) {
    const WorkContext *work_context = &fit->job->work_context;
    return fit->interrupted = cluster_any(&work_context->cluster, work_interrupted(work_context));
}

static bool play_answer(Fit *fit, const Run *run, MatchRequest request, MatchStats *stats) {
    Job *job = fit->job;
    Candidate tuned;
    const bool is_ready = parameter_space_apply(&fit->space, &job->tunables, run->optimiser.best, &tuned);
    request.first = player_values_of(&tuned);
    const bool played = is_ready ? test_match_run(request, job, stats) : FAIL(job->error, "out of memory");
    candidate_free(&tuned);
    return played;
}

// The match stands for a held-out measurement: the optimiser saw none of its games.
static bool test_by_match(Fit *fit, Run *run, RunTest *test) {
    const MatchStats *stats = &test->match;
    if (!play_answer(fit, run, fit->match.request, &test->match)) return false;
    if (!match_stats_games(stats)) return true;
    if (!arguments_has(fit->job->arguments, "reference")) run->curve[0].measurement.held_out = 0.5;
    run->curve[run->curve_length - 1].measurement.held_out =
        ((double)stats->losses + (double)stats->draws / 2) / (double)match_stats_games(stats);
    test->gain = gain_of_match(stats);
    return true;
}

static bool test_by_comparison(Fit *fit, Run *run, RunTest *test) {
    Objective *objective = fit->objective;
    const Comparison comparison =
        objective->compare(objective, fit->start, run->optimiser.best, run->optimiser.evaluations);
    if (!objective->abandoned) {
        test->gain = comparison.gain;
        if (!isnan(comparison.start)) run->curve[0].measurement.held_out = comparison.start;
        if (!isnan(comparison.result)) run->curve[run->curve_length - 1].measurement.held_out = comparison.result;
    }
    return !objective->failed || FAIL(fit->job->error, "%s", objective->error.message);
}

bool fit_test_run(Fit *fit, Run *run) {
    const bool tested =
        (fit->kind == OBJECTIVE_GAMES ? test_by_match : test_by_comparison)(fit, run, test_of(fit, run));
    run->interrupted = tested && note_interruption(fit);
    return tested;
}

// Lower is better; a run without a figure is worst.
static double cost_of(const Fit *fit, const Run *run) {
    const double figure = measurement_figure(run_last(run));
    return isnan(figure) ? INFINITY : fit->objective->higher_is_better ? -figure : figure;
}

const Run *fit_winner(const Fit *fit) {
    const Run *winner = fit->runs;
    for (const Run *run = fit->runs; run < fit->runs + fit->run_count; run++)
        if (cost_of(fit, run) < cost_of(fit, winner)) winner = run;
    return winner;
}

// The best of several runs was picked by the very figures that test it.
static Gain gain_of(const Fit *fit, const Run *run) {
    const Gain gain = fit->run_tests[run - fit->runs].gain;
    return fit->run_count > 1 ? gain_widened_for_best(gain) : gain;
}

static bool switches_net_off(const Fit *fit) {
    return fit_tunes_enroque(fit) && board_game_is_chess(fit->job->game) && !fit->job->tunables.uses_net;
}

static bool play_against_net(Fit *fit, const Run *run) {
    Tunables with_net = fit->job->tunables;
    tunables_use_net(&with_net, true);
    const MatchRequest *usual = &fit->match.request;
    const MatchRequest request = {.second.tunables = &with_net,
                                  .games = min_int64(usual->games, DEFAULT_MATCH_GAMES) / GAMES_FOR_ONE_AGAINST_NET + 1,
                                  .settings = usual->settings,
                                  .seed = usual->seed};
    return play_answer(fit, run, request, &test_of(fit, run)->against_net);
}

bool fit_test_winner(Fit *fit) {
    const Run *winner = fit_winner(fit);
    if (!fit->plays_match || winner->optimiser.evaluations == 0) return true;
    if (fit->kind != OBJECTIVE_GAMES && !play_answer(fit, winner, fit->match.request, &test_of(fit, winner)->match))
        return false;
    if (switches_net_off(fit) && !note_interruption(fit) && !play_against_net(fit, winner)) return false;
    note_interruption(fit);
    return true;
}

static Basis basis_of(const Fit *fit, const RunTest *test) {
    return match_stats_games(&test->match) || fit->kind == OBJECTIVE_GAMES ? BASIS_GAMES
           : fit->kind == OBJECTIVE_COMMAND                                ? BASIS_SCORE
                                                                           : BASIS_ERROR;
}

// A match that is played after the winner is picked needs no widening.
static Gain deciding_gain(const Fit *fit, const Run *run) {
    const MatchStats *match = &fit->run_tests[run - fit->runs].match;
    return fit->kind != OBJECTIVE_GAMES && match_stats_games(match) ? gain_of_match(match) : gain_of(fit, run);
}

static Buffer opponent_of(const Fit *fit, Basis basis) {
    Buffer opponent = {0};
    if (basis == BASIS_GAMES)
        test_match_name_opponent(&opponent, fit->job, &fit->job->tunables);
    else
        buffer_print(&opponent, "the start");
    return opponent;
}

void fit_write_verdict(Buffer *out, const Fit *fit, const Run *run) {
    const RunTest *test = &fit->run_tests[run - fit->runs];
    const Basis basis = basis_of(fit, test);
    char unit[64] = "Elo";
    if (basis != BASIS_GAMES) snprintf(unit, sizeof unit, "in the %s", fit->objective->unit);
    Buffer opponent = opponent_of(fit, basis);
    gain_write(out, deciding_gain(fit, run), basis, unit, buffer_text(&opponent).start);
    buffer_free(&opponent);
    if (switches_net_off(fit)) buffer_print(out, "; the file switches the NNUE off");
    const Gain against_net = gain_of_match(&test->against_net);
    if (!isnan(against_net.value))
        buffer_print(out, ", and scores %+.0f +/- %.0f Elo against it", against_net.value, against_net.error);
}

void fit_write_verdict_json(Json *json, const Fit *fit, const Run *run) {
    const RunTest *test = &fit->run_tests[run - fit->runs];
    const Gain gain = gain_of(fit, run);
    json_real(json, "gain", gain.value, FIGURE_DIGITS);
    json_real(json, "gain_error", gain.error, FIGURE_DIGITS);
    verdict_write_json(json, deciding_gain(fit, run), basis_of(fit, test));
    if (!match_stats_games(&test->match)) return;
    Buffer opponent = opponent_of(fit, BASIS_GAMES);
    json_string(json, "opponent", buffer_text(&opponent));
    buffer_free(&opponent);
    match_write_json(json, &fit->match.request, &test->match);
    if (!match_stats_games(&test->against_net)) return;
    json_open_object(json, "against_net");
    match_stats_write_json(json, &test->against_net);
    json_close_object(json);
}
