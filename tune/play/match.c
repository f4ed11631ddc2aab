#include "tune/play/match.h"

#include <inttypes.h>

#include "base/progress.h"
#include "tune/play/duel.h"

// Threads wait for each other after each round, so a round should be long; but it is also how often progress shows.
enum { PAIRS_PER_HAND = 12, MAX_PAIRS_IN_A_ROUND = 8192 };

typedef struct {
    const MatchRequest *request;
    Duels duels;
    uint64_t first_pair; // Of the round.
} Match;

static void play_pair(void *context, int member, size_t item, double half_points[]) {
    const Match *match = context;
    const MatchRequest *request = match->request;
    const Pairing pairing = {request->first, request->second, request->second, request->seed, match->first_pair + item};
    duels_play_pair(&match->duels, member, pairing, half_points);
}

static bool is_over(const MatchRequest *request, const Tally *tally) {
    return tally_games(tally) >= request->games ||
           (request->sprt && sprt_verdict(*request->sprt, tally) != SPRT_UNDECIDED);
}

static void play_rounds(Match *match, const Workshop *workshop, Tally *tally) {
    const MatchRequest *request = match->request;
    const int64_t round = min_int(PAIRS_PER_HAND * workshop_thread_total(workshop), MAX_PAIRS_IN_A_ROUND);
    Progress progress = progress_start(workshop->log);
    while (!is_over(request, tally)) {
        const size_t pairs = (size_t)min_int64(round, (request->games - tally_games(tally) + 1) / 2);
        double half_points[2 * MAX_PAIRS_IN_A_ROUND];
        match->first_pair = (uint64_t)tally_games(tally) / 2;
        if (!workshop_share(workshop, &(Assignment){pairs, 2, play_pair, match, .may_be_abandoned = true}, half_points))
            break;
        for (size_t pair = 0; pair < pairs && !is_over(request, tally); pair++)
            tally_add_pair(tally, (int)half_points[2 * pair], (int)half_points[2 * pair + 1]);

        const Elo elo = tally_elo(tally);
        progress_show(&progress, (double)tally_games(tally) / (double)request->games,
                      "%" PRId64 " games, %+.0f +/- %.0f Elo", tally_games(tally), elo.value, elo.error);
    }
    progress_clear(&progress);
}

bool match_run(const MatchRequest *request, const Workshop *workshop, Tally *tally, Error *error) {
    *tally = (Tally){0};
    Match match = {.request = request};
    const bool ready = duels_init(&match.duels, workshop, request->contest, error);
    if (ready) play_rounds(&match, workshop, tally);
    duels_free(&match.duels);
    return ready;
}

void match_write_result(Buffer *out, const MatchRequest *request, const Tally *tally) {
    tally_write(out, tally);
    const Manner *manners = request->contest.manners;
    if (!(manners[0].depth || manners[0].plays_at_random) || !(manners[1].depth || manners[1].plays_at_random))
        buffer_print(out, " at %" PRIu64 " nodes", request->contest.nodes);
    if (!request->sprt) return;
    const SprtVerdict verdict = sprt_verdict(*request->sprt, tally);
    if (verdict == SPRT_UNDECIDED)
        buffer_print(out, "; the SPRT is undecided");
    else
        buffer_print(out, "; the SPRT accepts %+g Elo",
                     verdict == SPRT_HIGHER ? request->sprt->higher : request->sprt->lower);
}
