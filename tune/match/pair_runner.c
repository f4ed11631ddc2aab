#include "tune/match/pair_runner.h"

#include "search/openings.h"
#include "tune/match/bout.h"
#include "tune/match/game_loop.h"

// Near level, so that the players decide the result.
enum { OPENING_MARGIN = 120 };

// Keeps a match's openings apart from those of self-play under the same seed.
static const uint64_t MATCH_STREAMS = (uint64_t)1 << 63;

bool pair_runner_init(PairRunner *runner, const WorkContext *work_context, MatchSettings settings, Error *error) {
    *runner = (PairRunner){.work_context = work_context, .settings = settings};
    for (int thread_index = 0; thread_index < pool_size(work_context->pool); thread_index++)
        for (int side = 0; side < 2; side++)
            if (!(runner->searchers[thread_index][side] = playout_searcher(settings.nodes, error))) return false;
    return true;
}

void pair_runner_free(PairRunner *runner) {
    for (int thread_index = 0; thread_index < MAX_THREADS; thread_index++)
        for (int side = 0; side < 2; side++) searcher_destroy(runner->searchers[thread_index][side]);
}

void pair_runner_play_pair(const PairRunner *runner, int thread_index, GamePair pair, double half_points[2]) {
    Searcher *const *searchers = runner->searchers[thread_index];
    Random random = random_stream(pair.seed, MATCH_STREAMS | pair.number);
    const MatchSettings *settings = &runner->settings;
    if (!board_game_is_chess(settings->game) || !player_settings_are_default(settings->players[0]) ||
        !player_settings_are_default(settings->players[1])) {
        bout_play_pair(runner, searchers, pair, random, half_points);
        return;
    }
    const Position start = opening_draw(searchers[1], pair.judge, &random, OPENING_MARGIN);
    for (Color color = WHITE; color <= BLACK; color++) {
        Player players[COLOR_COUNT];
        players[color] = (Player){searchers[0], pair.first, {.nodes = settings->nodes}, 1};
        players[opponent(color)] = (Player){searchers[1], pair.second, {.nodes = settings->nodes}, 1};
        searcher_clear(searchers[0]);
        searcher_clear(searchers[1]);
        GameRecord game;
        if (!playout(players, &start, ADJUDICATE_ALL, runner->work_context->interrupted, &game)) return;
        half_points[color] = color == WHITE ? game.result : RESULT_WIN - game.result;
    }
}
