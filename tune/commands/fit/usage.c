// Which of the flags of `fit` go together.
#include "tune/commands/fit/fit.h"

static bool has(const Fit *fit, const char *flag) { return arguments_has(fit->job->arguments, flag); }

static bool choose_kind(Fit *fit) {
    const Job *job = fit->job;
    fit->has_engine = has(fit, "engine");
    const ObjectiveKind implied = has(fit, "traces") ? OBJECTIVE_TRACES
                                  : fit->has_engine  ? OBJECTIVE_GAMES
                                                     : OBJECTIVE_POSITIONS;
    fit->kind = (ObjectiveKind)arguments_choice(job->arguments, "objective", (int)implied);
    if (has(fit, "traces") != (fit->kind == OBJECTIVE_TRACES))
        return FAIL(job->error, "the traces objective and --traces FILE go together");
    if (fit->has_engine && fit->kind != OBJECTIVE_GAMES)
        return FAIL(job->error, "--engine is tuned by --objective games");
    return board_game_is_chess(job->game) || fit->kind == OBJECTIVE_GAMES ||
           FAIL(job->error, "%s is tuned by --objective games", job->game->rules->name);
}

static bool check_inputs(const Fit *fit) {
    const Job *job = fit->job;
    if (fit->kind == OBJECTIVE_COMMAND)
        return (has(fit, "parameters") && job->file_count > 0 && !has(fit, "only")) ||
               FAIL(job->error,
                    "the command objective takes --parameters FILE and, after \"--\", the program, but no --only");
    if (has(fit, "parameters") && !fit->has_engine)
        return FAIL(job->error, "--parameters is for --objective command, or for --engine");
    if (has(fit, "freeze") && fit->kind != OBJECTIVE_TRACES) return FAIL(job->error, "--freeze is for --traces");
    if (has(fit, "only") && !fit_tunes_enroque(fit)) return FAIL(job->error, "--only is for Enroque's own values");
    if (fit->kind == OBJECTIVE_GAMES || fit->kind == OBJECTIVE_TRACES)
        return job->file_count == 0 ||
               FAIL(job->error, "the %s objective takes no FILE", fit->kind == OBJECTIVE_GAMES ? "games" : "traces");
    return job->file_count > 0 || FAIL(job->error, "missing FILE...");
}

static bool check_form(Fit *fit) {
    Error *error = fit->job->error;
    fit->form = (ResultForm)arguments_choice(fit->job->arguments, "format", RESULT_AS_VALUES);
    if (fit->form == RESULT_AS_INPUT && !has(fit, "parameters"))
        return FAIL(error, "--format input needs --parameters");
    if (fit->form == RESULT_AS_C && fit->kind != OBJECTIVE_TRACES) return FAIL(error, "--format c needs --traces");
    return fit->form != RESULT_AS_C || !has(fit, "extend") ||
           FAIL(error, "--extend cannot read C: use --format values");
}

static bool check_game_flags(Fit *fit) {
    static const char *const FLAGS[] = {"depth", "movetime", "tc", "openings", "reference", "games", "sprt"};
    if (fit->kind == OBJECTIVE_GAMES && has(fit, "no-match"))
        return FAIL(fit->job->error, "games have no error to measure, so --no-match would leave no verdict");
    fit->plays_match = fit->kind < OBJECTIVE_COMMAND && !has(fit, "no-match");
    for (size_t i = 0; i < COUNT_OF(FLAGS); i++)
        if (!fit->plays_match && has(fit, FLAGS[i]))
            return FAIL(fit->job->error, "--%s is for games, and this run plays none", FLAGS[i]);
    return true;
}

bool fit_read_usage(Fit *fit) {
    static const char *const NEEDED[] = {"method", "out"};
    for (size_t i = 0; i < COUNT_OF(NEEDED); i++)
        if (!has(fit, NEEDED[i])) return FAIL(fit->job->error, "--%s is required", NEEDED[i]);
    return choose_kind(fit) && check_inputs(fit) && check_form(fit) && check_game_flags(fit);
}
