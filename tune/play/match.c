#include "tune/play/match.h"

#include <inttypes.h>

#include "base/progress.h"
#include "tune/play/duel.h"

typedef struct {
    const MatchRequest *request;
    const Workshop *workshop;

    pthread_mutex_t lock; // Guards all below.
    int64_t pairs_started;
    Tally *tally;
    Progress progress;
    bool failed;
    Error *error;
} Match;

static void count_pair(Match *match, const int half_points[2]) {
    tally_add_pair(match->tally, half_points[0], half_points[1]);
    const Elo elo = tally_elo(match->tally);
    const int64_t games = tally_games(match->tally);
    progress_show(&match->progress, (double)games / (double)match->request->games,
                  "%" PRId64 " games, %+.0f +/- %.0f Elo", games, elo.value, elo.error);
}

static void play_pairs(void *context, int member) {
    (void)member;
    Match *match = context;
    const MatchRequest *request = match->request;
    Duel duel;
    Error error;
    const bool ready = duel_init(&duel, request->nodes, match->workshop->interrupted, &error);

    pthread_mutex_lock(&match->lock);
    if (!ready) *match->error = error;
    match->failed |= !ready;
    while (!match->failed && 2 * match->pairs_started < request->games && !workshop_interrupted(match->workshop)) {
        const uint64_t number = (uint64_t)match->pairs_started++;
        pthread_mutex_unlock(&match->lock);
        int half_points[2];
        const bool finished =
            duel_play_pair(&duel, request->first, request->second, request->seed, number, half_points);
        pthread_mutex_lock(&match->lock);
        if (finished) count_pair(match, half_points);
    }
    pthread_mutex_unlock(&match->lock);
    duel_free(&duel);
}

bool match_run(const MatchRequest *request, const Workshop *workshop, Tally *tally, Error *error) {
    *tally = (Tally){0};
    Match match = {request, workshop, .tally = tally, .progress = progress_start(workshop->log), .error = error};
    pthread_mutex_init(&match.lock, NULL);
    pool_run(workshop->pool, play_pairs, &match);
    pthread_mutex_destroy(&match.lock);
    progress_clear(&match.progress);
    return !match.failed;
}
