// The main search: negamax with alpha-beta pruning. Its steps are in the headers beside it.
#include "search/chess/history_update.h"
#include "search/chess/probing.h"
#include "search/chess/pruning.h"
#include "search/chess/singular.h"

ALWAYS_INLINE bool tt_cuts_with_reward(const Worker *worker, Node *node) {
    if (!tt_cuts(worker, node)) return false;
    update_tt_move_history(worker, node);
    return true;
}

ALWAYS_INLINE void estimate_position(Worker *worker, Node *node) {
    SearchStack *stack = node->stack;
    evaluate_node(worker, node);
    remember_evaluation(worker, node);
    update_history_by_gain(worker, node);

    const Score earlier = stack[-2].evaluation != SCORE_NONE ? stack[-2].evaluation : stack[-4].evaluation;
    node->improving = !node->in_check && (earlier == SCORE_NONE || stack->evaluation > earlier);
    stack[1].killer = NO_MOVE;
    stack[2].cutoffs = 0;
}

ALWAYS_INLINE bool forward_pruning_cuts(Worker *worker, Node *node) {
    return (may_prune(node) && (reverse_futility_cuts(worker, node) || razoring_cuts(worker, node) ||
                                null_move_cuts(worker, node) || probcut_cuts(worker, node))) ||
           tt_probcut_cuts(worker, node);
}

// Returns whether the node's score came from searching its moves, and so is worth learning from.
ALWAYS_INLINE bool search_moves(Worker *worker, Node *node, SearchedMoves *searched) {
    SearchStack *stack = node->stack;
    // For pruning and reducing moves, to stand at beta is as good as to improve.
    node->improving |= !node->in_check && stack->evaluation >= node->window.beta;
    MovePicker picker;
    move_picker_start(&picker, worker, stack, node->tt_entry.move, PICK_ALL);
    for (Move move; (move = move_picker_next(&picker));) {
        if (move == stack->excluded) continue;
        worker_prefetch(worker, stack, move);
        stack->move_count = ++node->move_count;
        const MoveInfo info = describe_move(worker, node, move);
        if (move_is_pruned(worker, node, &picker, info)) continue;

        const Singularity singularity = test_singularity(worker, node, info);
        if (singularity.cuts) return false;
        const Score score = search_move(worker, node, info, singularity.extension);
        if (stopped(worker)) return false;
        if (move_cuts(worker, node, move, score)) {
            stack->cutoffs++;
            break;
        }
        if (move != node->best_move) add_searched_move(searched, info);
    }
    if (node->move_count > 0) return true;
    node->score = stack->excluded != NO_MOVE ? node->window.alpha
                  : node->in_check           ? mated_in(stack->ply)
                                             : draw_score(worker, stack);
    return false;
}

// A cutoff's score is the first one over beta, and may be luck. The shallower the search, the less of its lead counts.
ALWAYS_INLINE void temper_fail_high(Node *node) {
    if (node->score > node->window.beta && !score_is_decided(node->score) && !score_is_decided(node->window.beta))
        node->score -= (node->score - node->window.beta) / (node->depth + 1);
}

ALWAYS_INLINE void store_result(const Worker *worker, const Node *node) {
    if (node->stack->excluded == NO_MOVE)
        store_in_tt(worker, node, node->best_move, node->score, node->depth, result_bound(node));
}

// A check at the horizon gets one more ply (the check extension).
Score search(Worker *worker, SearchStack *stack, Window window, int depth, NodeType type) {
    if (depth <= 0 && !(stack->position.checkers && worker->parameters.use_check_extension))
        return quiesce(worker, stack, window, type);

    Node node = enter_node(worker, stack, window, max_int(depth, 1), type);
    if (ends_by_rule(worker, &node) || mate_distance_cuts(&node) || bitbase_cuts(worker, &node) ||
        upcoming_repetition_cuts(worker, &node))
        return node.score;
    if (tt_cuts_with_reward(worker, &node) || tablebase_cuts(worker, &node)) return node.score;

    estimate_position(worker, &node);
    adjust_in_hindsight(worker, &node);
    if (forward_pruning_cuts(worker, &node)) return node.score;
    internal_iterative_reduction(worker, &node);

    SearchedMoves searched;
    searched.quiet_count = searched.noisy_count = 0;
    if (search_moves(worker, &node, &searched)) {
        temper_fail_high(&node);
        update_histories(worker, &node, &searched);
        store_result(worker, &node);
    }
    return stopped(worker) ? 0 : node.score;
}
