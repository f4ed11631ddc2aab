// Alpha-beta with a transposition table (TT). Against several opponents it is paranoid search. It prunes chance nodes
// by Star1.
#include "search/generic/worker.h"

enum { HISTORY_LIMIT = 1 << 28 };

// For Othello's patterns, which are accurate enough to order moves and to prune.
enum { SORTING_DEPTH = 3, PROBCUT_DEPTH = 3, PROBCUT_MARGIN = 200, PROBCUT_MARGIN_PER_PLY = 20 };

// Scores and windows are those of the side to move: the root player, or all the others together.
static Score search(GenericWorker *worker, GenericNode node, Window window, bool is_pv);

static bool root_player_moves(const GenericWorker *worker, GenericNode node) {
    return worker->rules->turn(node.state) == worker->root_player;
}

static Score search_as(GenericWorker *worker, bool is_root_player, GenericNode node, Window window, bool is_pv) {
    return root_player_moves(worker, node) == is_root_player ? search(worker, node, window, is_pv)
                                                             : -search(worker, node, child_window(window), is_pv);
}

// Principal variation search (PVS): a move after the first is expected to fail low, which a null window shows more
// cheaply. With dice, averaging seldom lets it.
static Score search_child(GenericWorker *worker, bool is_root_player, GenericNode child, Window window, bool is_pv,
                          bool is_first) {
    if (!is_first && window.alpha + 1 < window.beta && !worker->rules->awaits_roll) {
        const Score score = search_as(worker, is_root_player, child, window_at(window.alpha + 1), false);
        if (score <= window.alpha || score >= window.beta) return score;
    }
    return search_as(worker, is_root_player, child, window, is_pv);
}

// Star1: each roll gets the window outside which the average causes a cutoff, however the remaining rolls go.
static Score search_rolls(GenericWorker *worker, GenericNode node, const MoveList *rolls, Window window) {
    const int count = max_int(rolls->count, 1);
    Score sum = 0;
    for (int i = 0; i < rolls->count; i++) {
        const Score at_stake = (count - 1 - i) * SCORE_CERTAIN;
        const Score too_low = count * window.alpha - sum - at_stake, too_high = count * window.beta - sum + at_stake;
        const Window inner = {clamp_int(too_low, -SCORE_CERTAIN - 1, SCORE_CERTAIN),
                              clamp_int(too_high, -SCORE_CERTAIN, SCORE_CERTAIN + 1)};
        State next;
        const GenericNode child = generic_worker_step(worker, node, rolls->moves[i], &next);
        const Score score = search_as(worker, root_player_moves(worker, node), child, inner, false);
        sum += score;
        if (score <= too_low) return (sum + at_stake) / count;
        if (score >= too_high) return (sum - at_stake) / count;
    }
    return sum / count;
}

static int32_t ordering_score(const GenericWorker *worker, GenericNode node, Move move) {
    const int player = worker->rules->turn(node.state);
    if (!worker->is_selective || node.depth < SORTING_DEPTH) return worker->history[player][move % HISTORY_SLOTS];
    State next;
    worker->rules->play(&next, node.state, move);
    return static_scores(worker->request->board_game, worker->request->tunables, &next, false, 0).of[player];
}

// Puts the moves from `first` on in order, the most promising first.
static void sort_moves(const GenericWorker *worker, GenericNode node, MoveList *moves, int first) {
    int32_t scores[MAX_MOVES];
    for (int i = first; i < moves->count && moves->count - first > 1; i++) {
        const Move move = moves->moves[i];
        const int32_t score = ordering_score(worker, node, move);
        int place = i;
        for (; place > first && scores[place - 1] < score; place--) {
            moves->moves[place] = moves->moves[place - 1];
            scores[place] = scores[place - 1];
        }
        moves->moves[place] = move;
        scores[place] = score;
    }
}

// Returns whether the move is in the list.
static bool put_first(MoveList *moves, Move move) {
    for (int i = 0; i < moves->count; i++) {
        if (moves->moves[i] != move) continue;
        memmove(moves->moves + 1, moves->moves, (size_t)i * sizeof move);
        moves->moves[0] = move;
        return true;
    }
    return false;
}

// `best_move` comes in as the one to try first.
static Score search_moves(GenericWorker *worker, GenericNode node, MoveList *moves, Window window, bool is_pv,
                          Move *best_move) {
    const int player = worker->rules->turn(node.state);
    const int first_unsorted = put_first(moves, *best_move);
    Score best = -SCORE_INFINITE;
    for (int i = 0; i < moves->count && best < window.beta; i++) {
        if (i == first_unsorted) sort_moves(worker, node, moves, i);
        const Move move = moves->moves[i];
        State next;
        const GenericNode child = generic_worker_step(worker, node, move, &next);
        best = max_int(best, search_child(worker, player == worker->root_player, child, window, is_pv, i == 0));
        if (best <= window.alpha) continue;
        window.alpha = best;
        *best_move = move;
        if (is_pv) generic_worker_update_pv(worker, node, move);
    }
    int32_t *merit = &worker->history[player][*best_move % HISTORY_SLOTS];
    if (best >= window.beta) *merit = min_int(*merit + node.depth * node.depth, HISTORY_LIMIT);
    return best;
}

static Bound bound_of(Score score, Window window) {
    return score >= window.beta ? BOUND_LOWER : score <= window.alpha ? BOUND_UPPER : BOUND_EXACT;
}

// ProbCut: a shallow search that ends far outside the null window foretells the deep one. It keeps the depth's parity,
// since scores swing with the side that moved last.
static bool probcut_cuts(GenericWorker *worker, GenericNode node, Window window, Score *score) {
    const Score margin = PROBCUT_MARGIN + PROBCUT_MARGIN_PER_PLY * node.depth;
    if (node.depth < PROBCUT_DEPTH || abs(window.beta) + margin >= SCORE_CERTAIN) return false;
    const bool looks_high = search(worker, (GenericNode){node.state, 0, node.ply}, window, false) >= window.beta;
    const Score target = window.beta + (looks_high ? margin : -margin);
    const GenericNode shallow = {node.state, node.depth / 4 * 2 + node.depth % 2, node.ply};
    *score = looks_high ? window.beta : window.alpha;
    return (search(worker, shallow, window_at(target), false) >= target) == looks_high;
}

// An entry's `evaluation` holds whether its search saw the horizon.
static Score search(GenericWorker *worker, GenericNode node, Window window, bool is_pv) {
    MoveList moves;
    PlayerScores values;
    if (generic_worker_finds_leaf(worker, node, &moves, &values))
        return root_player_moves(worker, node) ? values.of[worker->root_player] : -values.of[worker->root_player];

    // With several opponents, a score depends on who the root player is.
    const uint64_t key =
        worker->rules->key(node.state) + (uint64_t)(worker->rules->player_count > 2 ? worker->root_player : 0);
    TranspositionEntry entry = {0};
    if (tt_probe(&worker->tt, key, &entry) && !is_pv &&
        generic_worker_trusts(worker, node, entry.depth, entry.evaluation)) {
        const Score score = score_from_tt(entry.score, node.ply);
        if (entry.bound == BOUND_EXACT || entry.bound == bound_of(score, window)) {
            worker->saw_horizon |= entry.evaluation != 0;
            return score;
        }
    }

    Score foretold = SCORE_DRAW;
    if (worker->is_selective && !is_pv && probcut_cuts(worker, node, window, &foretold)) return foretold;

    const bool saw_horizon = worker->saw_horizon;
    worker->saw_horizon = false;
    const Score score = rules_await_roll(worker->rules, node.state)
                            ? search_rolls(worker, node, &moves, window)
                            : search_moves(worker, node, &moves, window, is_pv, &entry.move);
    if (!worker->counter.stopped)
        tt_store(&worker->tt, key,
                 (TranspositionEntry){.move = entry.move,
                                      .score = (int16_t)score_to_tt(score, node.ply),
                                      .evaluation = worker->saw_horizon,
                                      .depth = node.depth,
                                      .bound = bound_of(score, window)});
    worker->saw_horizon |= saw_horizon;
    return score;
}

Score alphabeta_value(GenericWorker *worker, GenericNode node, Score floor) {
    return search_child(worker, true, node, (Window){floor, SCORE_INFINITE}, true, floor == -SCORE_INFINITE);
}
