// Quiescence search: plays out captures and check evasions until the position is quiet enough to evaluate.
#include "search/chess/move_picker.h"
#include "search/chess/probing.h"

// Stand pat. The side to move need not capture, unless in check.
ALWAYS_INLINE bool stands_pat(const Worker *worker, Node *node) {
    if (node->in_check) return false;
    node->score = node->estimate;
    if (node->score < node->window.beta) {
        node->window.alpha = max_int(node->window.alpha, node->score);
        return false;
    }
    remember_evaluation(worker, node);
    return true;
}

// Futility pruning. What the dropped move could have hoped for still bounds the node's score.
ALWAYS_INLINE bool drops_as_futile(const Worker *worker, Node *node, Move move) {
    const SearchStack *stack = node->stack;
    const bool recaptures = stack[-1].move != NO_MOVE && move_to(move) == move_to(stack[-1].move);
    if (!worker->parameters.use_quiescence_futility || node->in_check || recaptures || move_promotes(move))
        return false;
    if (node->move_count > worker->parameters.quiescence_move_limit) return true;

    const Score hope = stack->evaluation + worker->parameters.quiescence_futility_margin;
    if (hope > node->window.alpha) return false;
    const int needed = (node->window.alpha - hope) * worker->parameters.quiescence_futility_share / 100;
    if (exchange_at_least(node->stack, move, max_int(needed, 1))) return false;
    node->score = max_int(node->score, hope);
    return true;
}

ALWAYS_INLINE bool is_worth_trying(const Worker *worker, Node *node, Move move) {
    // Until one move escapes mate, all must be tried.
    if (score_loses(node->score)) return true;
    if (drops_as_futile(worker, node, move)) return false;
    return !worker->parameters.use_quiescence_exchange ||
           exchange_at_least(node->stack, move, -worker->parameters.quiescence_exchange_margin);
}

ALWAYS_INLINE void search_captures(Worker *worker, Node *node) {
    MovePicker picker;
    move_picker_start(&picker, worker, node->stack, node->tt_entry.move, node->in_check ? PICK_ALL : PICK_NOISY);
    for (Move move; (move = move_picker_next(&picker));) {
        worker_prefetch(worker, node->stack, move);
        node->move_count++;
        if (!is_worth_trying(worker, node, move)) continue;
        worker_play(worker, node->stack, move);
        const Score score = -quiesce(worker, node->stack + 1, child_window(node->window), node->type);
        if (stopped(worker) || move_cuts(worker, node, move, score)) return;
        picker.skips_quiets |= !score_loses(node->score);
    }
    if (node->in_check && node->move_count == 0) node->score = mated_in(node->stack->ply);
}

// A lead over beta that no quiet move has tested counts only in part.
ALWAYS_INLINE Score temper_lead(const Worker *worker, const Node *node) {
    const Score beta = node->window.beta;
    return node->score <= beta || score_is_decided(node->score) || score_is_decided(beta)
               ? node->score
               : beta + (node->score - beta) * worker->parameters.quiescence_lead_share / 100;
}

Score quiesce(Worker *worker, SearchStack *stack, Window window, NodeType type) {
    Node node = enter_node(worker, stack, window, 0, type);
    if (ends_by_rule(worker, &node) || bitbase_cuts(worker, &node) || upcoming_repetition_cuts(worker, &node) ||
        tt_cuts(worker, &node))
        return node.score;

    evaluate_node(worker, &node);
    if (stands_pat(worker, &node)) return temper_lead(worker, &node);

    search_captures(worker, &node);
    if (stopped(worker)) return 0;
    node.score = temper_lead(worker, &node);
    store_in_tt(worker, &node, node.best_move, node.score, 0, node.score >= window.beta ? BOUND_LOWER : BOUND_UPPER);
    return node.score;
}
