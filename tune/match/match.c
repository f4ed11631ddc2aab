#include "tune/match/match.h"

#include <inttypes.h>

#include "base/cli/progress.h"
#include "tune/match/pair_runner.h"

// Threads wait for each other after each round, so a round should be long; but it is also how often progress shows.
enum { PAIRS_PER_THREAD = 12, TIMED_PAIRS_PER_THREAD = 3, MAX_PAIRS_IN_A_ROUND = 8192 };

typedef struct {
    const MatchRequest *request;
    PairRunner runner;
    uint64_t first_pair; // Of the round.
} Match;

static void play_pair(void *context, int thread_index, size_t item, double half_points[]) {
    Match *match = context;
    const MatchRequest *request = match->request;
    const GamePair pair = {request->first, request->second, request->second.tunables, request->seed,
                           .number = match->first_pair + item};
    pair_runner_play_pair(&match->runner, thread_index, pair, half_points);
}

static bool is_over(const MatchRequest *request, const MatchStats *stats) {
    return match_stats_games(stats) >= request->games ||
           (request->sprt && sprt_verdict(*request->sprt, stats) != SPRT_UNDECIDED);
}

static void play_rounds(Match *match, const WorkContext *work_context, MatchStats *stats) {
    const MatchRequest *request = match->request;
    const bool is_timed = request->settings.limits.has_clock || request->settings.limits.has_move_time;
    const int64_t round = min_int(
        (is_timed ? TIMED_PAIRS_PER_THREAD : PAIRS_PER_THREAD) * work_thread_total(work_context), MAX_PAIRS_IN_A_ROUND);
    Progress progress = progress_start(work_context->log);
    while (!is_over(request, stats)) {
        const size_t pairs = (size_t)min_int64(round, (request->games - match_stats_games(stats) + 1) / 2);
        double half_points[2 * MAX_PAIRS_IN_A_ROUND];
        match->first_pair = (uint64_t)match_stats_games(stats) / 2;
        if (!work_parallel_for(work_context, &(ParallelLoop){pairs, 2, play_pair, match, .may_be_abandoned = true},
                               half_points) ||
            !pair_runner_check(&match->runner, false, &(Error){0}))
            break;
        for (size_t pair = 0; pair < pairs && !is_over(request, stats); pair++)
            match_stats_add_pair(stats, (int)half_points[2 * pair], (int)half_points[2 * pair + 1]);

        const Elo elo = match_stats_elo(stats);
        progress_show(&progress, (double)match_stats_games(stats) / (double)request->games,
                      "%" PRId64 " games, %+.0f +/- %.0f Elo", match_stats_games(stats), elo.value, elo.error);
    }
    progress_clear(&progress);
}

bool match_run(const MatchRequest *request, const WorkContext *work_context, MatchStats *stats, Error *error) {
    *stats = (MatchStats){0};
    Match match = {.request = request};
    const bool ready = pair_runner_init(&match.runner, work_context, request->settings, error);
    if (ready) play_rounds(&match, work_context, stats);
    const bool played = ready && pair_runner_check(&match.runner, true, error);
    pair_runner_free(&match.runner);
    return played;
}

void match_write_result(Buffer *out, const MatchRequest *request, const MatchStats *stats) {
    match_stats_write(out, stats);
    const PlayerSettings *players = request->settings.players;
    if (!(players[0].depth || players[0].plays_at_random) || !(players[1].depth || players[1].plays_at_random)) {
        buffer_print(out, " at ");
        match_settings_write_limits(out, &request->settings);
    }
    if (!request->sprt) return;
    const SprtVerdict verdict = sprt_verdict(*request->sprt, stats);
    if (verdict == SPRT_UNDECIDED)
        buffer_print(out, "; the SPRT is undecided");
    else
        buffer_print(out, "; the SPRT accepts %+g Elo",
                     verdict == SPRT_HIGHER ? request->sprt->higher : request->sprt->lower);
}
