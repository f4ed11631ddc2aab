// Plain minimax, and with dice expectiminimax: the reference for the other searches.
#include "search/generic/worker.h"

static Score search(GenericWorker *worker, GenericNode node) {
    MoveList moves;
    PlayerScores values;
    if (generic_worker_finds_leaf(worker, node, &moves, &values)) return values.of[worker->root_player];

    const bool rolls = rules_await_roll(worker->rules, node.state);
    const int sign = worker->rules->turn(node.state) == worker->root_player ? 1 : -1;
    Score best = -SCORE_INFINITE, sum = 0;
    for (int i = 0; i < moves.count; i++) {
        State next;
        const Score score = search(worker, generic_worker_step(worker, node, moves.moves[i], &next));
        sum += score;
        if (rolls || sign * score <= best) continue;
        best = sign * score;
        generic_worker_update_pv(worker, node, moves.moves[i]);
    }
    return rolls ? sum / max_int(moves.count, 1) : sign * best;
}

Score minimax_value(GenericWorker *worker, GenericNode node, Score floor) {
    (void)floor;
    return search(worker, node);
}
