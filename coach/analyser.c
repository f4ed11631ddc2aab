#include "coach/analyser.h"

#include "coach/chances.h"

enum { FORGIVEN_SCORE = 50, FORGIVEN_ONE_IN = 8 };
static const double FORGIVEN_CHANCES = 0.03;

PvLine analyser_search_among(const Analyser *analyser, const Game *game, const MoveList *moves, int effort) {
    const uint64_t nodes = (uint64_t)effort * analyser->nodes;
    const SearchRequest request = {.game = game,
                                   .tunables = analyser->tunables,
                                   .search_moves = moves,
                                   .single_threaded = true,
                                   .limits = {.soft_nodes = nodes / 2, .nodes = 2 * nodes}};
    PvLine line = searcher_run(analyser->searcher, &request).lines[0];
    if (!score_is_mate(line.score))
        line.score = evaluation_centipawns(tunables_evaluation(analyser->tunables), line.score, &game->position.board);
    return line;
}

PvLine analyser_search(const Analyser *analyser, const Game *game, int effort) {
    PvLine line = analyser_search_among(analyser, game, NULL, effort);
    if (ending_is_draw(game_ending(game))) line.score = max_int(line.score, SCORE_DRAW); // It can be claimed.
    return line;
}

// Far ahead, every move keeps the winning chances, so a move must keep most of the advantage too.
bool score_is_as_good(Score score, Score best) {
    return chances_of(score) > chances_of(best) - FORGIVEN_CHANCES &&
           score > best - abs(best) / FORGIVEN_ONE_IN - FORGIVEN_SCORE;
}
