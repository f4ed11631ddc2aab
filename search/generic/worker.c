#include "search/generic/worker.h"

static Score lead_of(const Score standings[], int count, int player) {
    Score rival = standings[player ? 0 : 1];
    for (int other = 0; other < count; other++)
        if (other != player) rival = max_int(rival, standings[other]);
    return standings[player] - rival;
}

static Score final_score(const Rules *rules, int margin, int ply) {
    if (margin == 0) return SCORE_DRAW;
    const int sign = margin > 0 ? 1 : -1;
    if (rules->awaits_roll) return sign * SCORE_CERTAIN;
    return rules->plays_for_points ? score_of_margin(margin) : sign * mate_in(ply);
}

PlayerScores static_scores(const BoardGame *game, const Tunables *tunables, const State *state, bool is_over, int ply) {
    const Rules *rules = game->rules;
    Score standings[MAX_PLAYERS] = {0};
    if (is_over)
        for (int player = 0; player < rules->player_count; player++) standings[player] = rules->points(state, player);
    else if (tunables_has_patterns_in_use(tunables, game))
        standings[rules->turn(state)] = patterns_evaluate(&tunables->patterns, discs_of(state));
    else
        game->evaluation->evaluate(state, tunables_weights_of(tunables, game), standings);

    PlayerScores values = {0};
    for (int player = 0; player < rules->player_count; player++) {
        const Score lead = lead_of(standings, rules->player_count, player);
        values.of[player] =
            is_over ? final_score(rules, lead, ply) : clamp_int(lead, 1 - SCORE_CERTAIN, SCORE_CERTAIN - 1);
    }
    return values;
}

// A claimable draw depends on the path, so another path to the position may go deeper.
static bool could_go_on(const GenericWorker *worker, GenericNode node) {
    if (!worker->rules->list_moves_regardless) return false;
    MoveList moves;
    worker->rules->list_moves_regardless(node.state, &moves);
    return moves.count > 0;
}

bool generic_worker_finds_leaf(GenericWorker *worker, GenericNode node, MoveList *moves, PlayerScores *values) {
    node_counter_add(&worker->counter);
    worker->pvs[node.ply].length = 0;
    worker->root.selective_depth = max_int(worker->root.selective_depth, node.ply);
    worker->rules->list_moves(node.state, moves);
    if (moves->count && node.depth > 0 && node.ply < MAX_PLY - 1 && !worker->counter.stopped) return false;
    worker->saw_horizon |= moves->count > 0 || could_go_on(worker, node);
    *values =
        static_scores(worker->request->board_game, worker->request->tunables, node.state, !moves->count, node.ply);
    return true;
}

GenericNode generic_worker_step(const GenericWorker *worker, GenericNode node, Move move, State *storage) {
    worker->rules->play(storage, node.state, move);
    return (GenericNode){storage, node.depth - !rules_await_roll(worker->rules, node.state), node.ply + 1};
}

void generic_worker_update_pv(GenericWorker *worker, GenericNode node, Move move) {
    pv_join(&worker->pvs[node.ply], move, &worker->pvs[node.ply + 1]);
}
