// Max-n: each player chooses the move that is best for themselves. Only the transposition table saves it any work.
#include "search/generic/worker.h"
#include "tt/wide.h"

enum { SCORE_BITS = 16 };

static PlayerScores search(GenericWorker *worker, GenericNode node);

// An entry's `extra` is twice its depth, plus one if its search saw the horizon.
static WideEntry entry_for(const GenericWorker *worker, GenericNode node, uint64_t key, PlayerScores values) {
    WideEntry entry = {.identity = {key},
                       .extra = 2 * (uint32_t)node.depth + worker->saw_horizon,
                       .worth = (uint32_t)node.depth + PLIES_PER_SEARCH * worker->searches};
    for (int player = 0; player < MAX_PLAYERS; player++)
        entry.contents |= (uint64_t)(uint16_t)score_to_tt(values.of[player], node.ply) << SCORE_BITS * player;
    return entry;
}

static bool table_answers(GenericWorker *worker, GenericNode node, uint64_t key, PlayerScores *values) {
    WideEntry entry = {.identity = {key}};
    if (!wide_probe(&worker->tt.storage, key, &entry) ||
        !generic_worker_trusts(worker, node, (int)entry.extra / 2, entry.extra % 2))
        return false;
    for (int player = 0; player < MAX_PLAYERS; player++)
        values->of[player] = score_from_tt((int16_t)(entry.contents >> SCORE_BITS * player), node.ply);
    worker->saw_horizon |= entry.extra % 2;
    return true;
}

static PlayerScores search_moves(GenericWorker *worker, GenericNode node, const MoveList *moves) {
    const bool rolls = rules_await_roll(worker->rules, node.state);
    const int to_move = worker->rules->turn(node.state);
    PlayerScores best = {0}, mean = {0};
    for (int i = 0; i < moves->count; i++) {
        State next;
        const PlayerScores values = search(worker, generic_worker_step(worker, node, moves->moves[i], &next));
        for (int player = 0; player < MAX_PLAYERS; player++) mean.of[player] += values.of[player];
        if (rolls || (i > 0 && values.of[to_move] <= best.of[to_move])) continue;
        best = values;
        generic_worker_update_pv(worker, node, moves->moves[i]);
    }
    for (int player = 0; player < MAX_PLAYERS; player++) mean.of[player] /= max_int(moves->count, 1);
    return rolls ? mean : best;
}

static PlayerScores search(GenericWorker *worker, GenericNode node) {
    MoveList moves;
    PlayerScores values;
    if (generic_worker_finds_leaf(worker, node, &moves, &values)) return values;
    const uint64_t key = worker->rules->key(node.state);
    if (table_answers(worker, node, key, &values)) return values;

    const bool saw_horizon = worker->saw_horizon;
    worker->saw_horizon = false;
    values = search_moves(worker, node, &moves);
    const WideEntry entry = entry_for(worker, node, key, values);
    if (!worker->counter.stopped) wide_store(&worker->tt.storage, key, &entry);
    worker->saw_horizon |= saw_horizon;
    return values;
}

Score maxn_value(GenericWorker *worker, GenericNode node, Score floor) {
    (void)floor;
    return search(worker, node).of[worker->root_player];
}
