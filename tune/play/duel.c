#include "tune/play/duel.h"

#include "search/openings.h"
#include "tune/play/bout.h"
#include "tune/play/playout.h"

// Near level, so that the players decide the result.
enum { OPENING_MARGIN = 120 };

// Keeps a match's openings apart from those of self-play under the same seed.
static const uint64_t MATCH_STREAMS = (uint64_t)1 << 63;

bool duels_init(Duels *duels, const Workshop *workshop, Contest contest, Error *error) {
    *duels = (Duels){.workshop = workshop, .contest = contest};
    for (int member = 0; member < pool_size(workshop->pool); member++)
        for (int side = 0; side < 2; side++)
            if (!(duels->searchers[member][side] = playout_searcher(contest.nodes, error))) return false;
    return true;
}

void duels_free(Duels *duels) {
    for (int member = 0; member < MAX_THREADS; member++)
        for (int side = 0; side < 2; side++) searcher_destroy(duels->searchers[member][side]);
}

void duels_play_pair(const Duels *duels, int member, Pairing pairing, double half_points[2]) {
    Searcher *const *searchers = duels->searchers[member];
    Random random = random_stream(pairing.seed, MATCH_STREAMS | pairing.number);
    const Contest *contest = &duels->contest;
    if (!board_game_is_chess(contest->game) || !manner_is_usual(contest->manners[0]) ||
        !manner_is_usual(contest->manners[1])) {
        bout_play_pair(duels, searchers, pairing, random, half_points);
        return;
    }
    const Position start = opening_draw(searchers[1], pairing.judge, &random, OPENING_MARGIN);
    for (Color color = WHITE; color <= BLACK; color++) {
        Player players[COLOR_COUNT];
        players[color] = (Player){searchers[0], pairing.first, {.nodes = contest->nodes}, 1};
        players[opponent(color)] = (Player){searchers[1], pairing.second, {.nodes = contest->nodes}, 1};
        searcher_clear(searchers[0]);
        searcher_clear(searchers[1]);
        GameRecord game;
        if (!playout(players, &start, ADJUDICATE_ALL, duels->workshop->interrupted, &game)) return;
        half_points[color] = color == WHITE ? game.result : RESULT_WIN - game.result;
    }
}
