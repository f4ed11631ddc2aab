// Forward pruning: steps that give up a node, or a move, without searching it in full. Margins are in parameters.def.
#pragma once

#include "search/chess/move_picker.h"
#include "search/chess/reductions.h"

enum { ONE_MOVE = 1024 };

// Mate distance pruning. No score from here can beat a mate that has been found nearer the root.
ALWAYS_INLINE bool mate_distance_cuts(Node *node) {
    node->window.alpha = max_int(node->window.alpha, mated_in(node->stack->ply));
    node->window.beta = min_int(node->window.beta, mate_in(node->stack->ply + 1));
    return node->window.alpha >= node->window.beta && ends_with(node, node->window.alpha);
}

// Forward pruning is safe only where a mistake costs no principal variation and claims or hides no mate.
ALWAYS_INLINE bool may_prune(const Node *node) {
    return node->type != PV_NODE && !node->in_check && node->stack->excluded == NO_MOVE &&
           !score_is_decided(node->window.beta) && !score_is_decided(node->window.alpha);
}

// Reverse futility pruning (RFP). The side to move is so far ahead that no quiet defence will matter.
ALWAYS_INLINE bool reverse_futility_cuts(const Worker *worker, Node *node) {
    const SearchParameters *parameters = &worker->parameters;
    const Board *board = node_board(node);
    const bool is_safe = !(node->stack->attacked & board_non_pawns(board, board->side));
    const Score margin = parameters->reverse_futility_margin * node->depth -
                         parameters->reverse_futility_improving * node->improving -
                         parameters->reverse_futility_safe * is_safe +
                         parameters->reverse_futility_correction * abs(node->correction) / 100;
    return parameters->use_reverse_futility && !node->tt_pv && node->depth <= parameters->reverse_futility_depth &&
           node->estimate - max_int(margin, 0) >= node->window.beta &&
           ends_with(node, (node->estimate + node->window.beta) / 2);
}

// Razoring. The side to move is so far behind that only a capture can help.
ALWAYS_INLINE bool razoring_cuts(Worker *worker, Node *node) {
    const SearchParameters *parameters = &worker->parameters;
    if (!parameters->use_razoring || node->depth > parameters->razoring_depth ||
        node->estimate + parameters->razoring_margin * node->depth > node->window.alpha)
        return false;
    const Score score = quiesce(worker, node->stack, node->window, node->type);
    return score <= node->window.alpha && ends_with(node, score);
}

ALWAYS_INLINE bool may_try_null_move(const Worker *worker, const Node *node) {
    const SearchParameters *parameters = &worker->parameters;
    const SearchStack *stack = node->stack;
    const Score margin = parameters->null_move_margin - parameters->null_move_margin_slope * node->depth;
    // With only pawns, zugzwang is too common.
    return parameters->use_null_move && node->type == CUT_NODE && node->depth >= parameters->null_move_depth &&
           node->estimate >= node->window.beta && stack->evaluation >= node->window.beta + margin &&
           stack[-1].move != NO_MOVE && stack->ply >= worker->null_move_floor &&
           board_non_pawns(node_board(node), node_board(node)->side);
}

// Deep down, a zugzwang would cost too much, so a search without null moves must agree.
ALWAYS_INLINE bool null_move_holds(Worker *worker, const Node *node, int depth) {
    if (node->depth < worker->parameters.null_move_verification_depth || worker->null_move_floor > 0) return true;
    const int plies_without_null_move = depth * 3 / 4;
    worker->null_move_floor = node->stack->ply + 1 + plies_without_null_move;
    const Score score = search(worker, node->stack, node->window, depth, ALL_NODE);
    worker->null_move_floor = 0;
    return score >= node->window.beta;
}

// Null move pruning (NMP). The side to move stays ahead even after a null move.
ALWAYS_INLINE bool null_move_cuts(Worker *worker, Node *node) {
    if (!may_try_null_move(worker, node)) return false;
    const SearchParameters *parameters = &worker->parameters;
    const Score beta = node->window.beta;
    const int reduction =
        (parameters->null_move_reduction + parameters->null_move_reduction_slope * node->depth) / ONE_PLY +
        min_int((node->estimate - beta) / parameters->null_move_lead, parameters->null_move_lead_limit);
    const int depth = max_int(node->depth - reduction, 0);

    worker_play_null(worker, node->stack);
    const Score score =
        -search(worker, node->stack + 1, child_window(node->window), depth, null_window_type(node->type));
    return score >= beta && null_move_holds(worker, node, depth) && ends_with(node, score_wins(score) ? beta : score);
}

// ProbCut. A capture beats beta by so much in a shallow search that a deep one would surely beat it too.
static bool probcut_finds_capture(Worker *worker, Node *node, Score target) {
    const Window window = child_window(window_at(target));
    const int depth = node->depth - worker->parameters.probcut_reduction;
    MovePicker picker;
    move_picker_start(&picker, worker, node->stack, node->tt_entry.move, PICK_NOISY);
    for (Move move; (move = move_picker_next(&picker));) {
        if (!exchange_at_least(node->stack, move, target - node->stack->evaluation)) continue;
        worker_play(worker, node->stack, move);
        Score score = -quiesce(worker, node->stack + 1, window, ALL_NODE);
        if (score >= target) score = -search(worker, node->stack + 1, window, depth, null_window_type(node->type));
        if (stopped(worker)) return false;
        if (score < target) continue;
        store_in_tt(worker, node, move, score, depth + 1, BOUND_LOWER);
        return ends_with(node, score_wins(score) ? score : score - target + node->window.beta);
    }
    return false;
}

ALWAYS_INLINE bool probcut_cuts(Worker *worker, Node *node) {
    const Score target = node->window.beta + worker->parameters.probcut_margin;
    const bool tt_disagrees =
        node->tt_entry.depth > node->depth - worker->parameters.probcut_reduction && node->tt_entry.score < target;
    return worker->parameters.use_probcut && node->depth >= worker->parameters.probcut_depth && !score_wins(target) &&
           !tt_disagrees && probcut_finds_capture(worker, node, target);
}

// ProbCut by a shallow search that the TT remembers. It needs no evaluation, so it also works in check.
ALWAYS_INLINE bool tt_probcut_cuts(const Worker *worker, Node *node) {
    const TranspositionEntry *entry = &node->tt_entry;
    const Score target = node->window.beta + worker->parameters.probcut_tt_margin;
    return entry->score >= target && entry->bound & BOUND_LOWER &&
           entry->depth >= node->depth - worker->parameters.probcut_reduction && !score_is_decided(entry->score) &&
           !score_is_decided(node->window.beta) && tt_may_cut(worker, node) && worker->parameters.use_probcut &&
           ends_with(node, target);
}

// Late move pruning (LMP) and futility pruning: whether this and all later quiet moves can be dropped.
ALWAYS_INLINE bool late_move_or_futility_prunes(const Worker *worker, Node *node, int reduced_depth) {
    const SearchParameters *parameters = &worker->parameters;
    const int enough = parameters->late_pruning_base + parameters->late_pruning_slope * node->depth * node->depth;
    if (parameters->use_late_pruning && !node->tt_pv &&
        (node->move_count - 1) * ONE_MOVE > (node->improving ? enough : enough / 2))
        return true;
    const Score hope = node->stack->evaluation + parameters->futility_base + parameters->futility_slope * reduced_depth;
    if (!parameters->use_futility || node->in_check || reduced_depth > parameters->futility_depth ||
        hope > node->window.alpha)
        return false;
    // What the dropped moves could have hoped for still bounds the node's score.
    node->score = max_int(node->score, clamp_evaluation(hope));
    return true;
}

// Futility pruning of a capture that was put off because it loses material.
ALWAYS_INLINE bool losing_capture_is_futile(const Worker *worker, const Node *node, const MovePicker *picker,
                                            Move move) {
    const SearchParameters *parameters = &worker->parameters;
    return picker->stage == STAGE_BAD_NOISY && parameters->use_futility && !node->in_check &&
           node->depth <= parameters->futility_depth && !move_picker_sees_check(picker, move) &&
           node->stack->evaluation + parameters->noisy_futility_slope * node->depth <= node->window.alpha;
}

// Beside those, history pruning and pruning by static exchange evaluation (SEE).
ALWAYS_INLINE bool move_is_pruned(const Worker *worker, Node *node, MovePicker *picker, MoveInfo info) {
    const SearchParameters *parameters = &worker->parameters;
    const Board *board = node_board(node);
    // Until one move escapes mate, all must be tried, or a false mate could be claimed.
    if (score_loses(node->score) || !board_non_pawns(board, board->side)) return false;
    if (info.is_noisy || move_picker_sees_check(picker, info.move)) {
        const int allowance = parameters->noisy_exchange_slope * node->depth +
                              info.history * parameters->noisy_exchange_history / HISTORY_UNIT;
        return losing_capture_is_futile(worker, node, picker, info.move) ||
               (parameters->use_exchange_pruning && !exchange_at_least(node->stack, info.move, -max_int(allowance, 0)));
    }

    const int reduced_depth = max_int(node->depth - 1 + node->tt_pv - info.reduction / ONE_PLY, 0);
    if (late_move_or_futility_prunes(worker, node, reduced_depth)) {
        picker->skips_quiets = true;
        return true;
    }
    if (parameters->use_history_pruning && reduced_depth <= parameters->history_pruning_depth &&
        info.history < -parameters->history_pruning_slope * node->depth)
        return true;
    return parameters->use_exchange_pruning &&
           !exchange_at_least(node->stack, info.move,
                              -parameters->quiet_exchange_slope * reduced_depth * reduced_depth);
}
