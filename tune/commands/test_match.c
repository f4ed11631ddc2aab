#include "tune/commands/test_match.h"

#include "base/printable.h"

bool test_match_choose_opponent(MatchRequest *request, const Job *job, const Tunables *start, Tunables *loaded) {
    const char *reference = arguments_text(job->arguments, "reference", NULL);
    request->second.tunables = reference ? loaded : start;
    return !reference || (tunables_init(loaded, job->error) && load_player(loaded, reference, job->error));
}

void test_match_name_opponent(Buffer *out, const Job *job, const Tunables *start) {
    const char *reference = arguments_text(job->arguments, "reference", NULL),
               *given_start = arguments_text(job->arguments, "start", "net");
    const FromFile *from_file = &start->from_file;
    const bool is_built_in = board_game_is_chess(job->game) && !arguments_has(job->arguments, "engine") &&
                             !from_file->parameters && !(start->uses_net ? from_file->net : from_file->weights[0]);
    buffer_print(out, "the %s", reference ? "reference" : "start");
    if (reference || strcmp(given_start, "net") != 0)
        buffer_print(out, " (%s)", reference ? reference : given_start);
    else if (is_built_in)
        buffer_print(out, " (the built-in %s)", start->uses_net ? "NNUE" : "HCE");
    if (out->size) printable_mask(out->bytes, '?');
}

void test_match_write_result(Buffer *out, const MatchRequest *request, const MatchStats *stats) {
    if (!match_stats_games(stats)) return;
    buffer_print(out, "match: ");
    match_write_result(out, request, stats);
    buffer_print(out, "\n");
}

void test_match_show_verdict(const Job *job, const MatchRequest *request, const MatchStats *stats, const char *opponent,
                             const char *untested) {
    Buffer out = {0};
    test_match_write_result(&out, request, stats);
    if (untested)
        buffer_print(&out, "untested: %s", untested);
    else
        gain_write(&out, gain_of_match(stats), BASIS_GAMES, "Elo", opponent);
    buffer_print(&out, "\n");
    buffer_send(&out, job->out);
}

Gain gain_of_match(const MatchStats *stats) {
    if (!match_stats_games(stats)) return GAIN_UNKNOWN;
    const Elo elo = match_stats_elo(stats);
    return (Gain){elo.value, elo.error};
}

bool test_match_run(MatchRequest request, Job *job, MatchStats *stats) {
    const WorkContext *work_context = &job->work_context;
    if (!match_run(&request, work_context, stats, job->error)) return false;
    const Gain gain = gain_of_match(stats);
    const bool is_narrow = gain_verdict(gain) == VERDICT_GAIN && gain.value < 2 * gain.error;
    if (!is_narrow || request.sprt || !match_is_over(&request, stats)) return true;
    work_note(work_context, "a narrow lead may be luck, so as many games again are played");
    request.games *= 2;
    return match_continue(&request, work_context, stats, job->error);
}
