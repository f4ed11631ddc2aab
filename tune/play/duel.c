#include "tune/play/duel.h"

#include "search/openings.h"
#include "tune/play/playout.h"

enum { OPENING_MARGIN = 120 };

// Keeps a match's openings apart from those of self-play under the same seed.
static const uint64_t MATCH_STREAMS = (uint64_t)1 << 63;

bool duel_init(Duel *duel, uint64_t nodes, const atomic_bool *abandon, Error *error) {
    *duel = (Duel){.nodes = nodes, .abandon = abandon};
    return (duel->searchers[0] = playout_searcher(nodes, error)) &&
           (duel->searchers[1] = playout_searcher(nodes, error));
}

void duel_free(Duel *duel) {
    searcher_destroy(duel->searchers[0]);
    searcher_destroy(duel->searchers[1]);
}

bool duel_play_pair(Duel *duel, const Knowledge *first, const Knowledge *second, uint64_t seed, uint64_t number,
                    int half_points[2]) {
    Random random = random_stream(seed, MATCH_STREAMS | number);
    const Position start = opening_draw(duel->searchers[1], second, &random, OPENING_MARGIN);
    for (Color color = WHITE; color <= BLACK; color++) {
        Player players[COLOR_COUNT];
        players[color] = (Player){duel->searchers[0], first, {.nodes = duel->nodes}};
        players[opponent(color)] = (Player){duel->searchers[1], second, {.nodes = duel->nodes}};
        searcher_forget(duel->searchers[0]);
        searcher_forget(duel->searchers[1]);
        GameRecord game;
        if (!playout(players, &start, ADJUDICATE_ALL, duel->abandon, &game)) return false;
        half_points[color] = color == WHITE ? (int)game.result : RESULT_WIN - (int)game.result;
    }
    return true;
}
