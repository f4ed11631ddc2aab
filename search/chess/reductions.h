// Late move reductions (LMR): late moves are searched less deeply, and again in full only if they beat alpha. The
// amounts are the reduction_ parameters of search/parameters.def.
#pragma once

#include "search/chess/node.h"

enum { ONE_PLY = 1024 };

// A move about to be searched.
typedef struct {
    Move move;
    bool is_noisy;
    int history;
    int reduction; // In 1024ths of a ply, by its lateness and history alone.
} MoveInfo;

// The natural logarithm in 32nds, from the leading bit and a parabola through the rest. Integers keep the search the
// same on every machine.
ALWAYS_INLINE int logarithm(int value) {
    enum { ONE = 256, PARABOLA_DIVISOR = 745, LN2_IN_512THS = 355 };
    const int whole = bits_highest((uint64_t)value), fraction = (value * ONE >> whole) - ONE;
    const int binary = whole * ONE + fraction + fraction * (ONE - fraction) / PARABOLA_DIVISOR;
    return binary * LN2_IN_512THS / (ONE * 512 / 32);
}

ALWAYS_INLINE MoveInfo describe_move(Worker *worker, const Node *node, Move move) {
    const SearchParameters *parameters = &worker->parameters;
    const bool is_noisy = board_is_noisy(node_board(node), move);
    const int history = is_noisy ? *history_noisy_entry(&worker->histories, node->stack, move)
                                 : history_of_quiet(&worker->histories, node->stack, move);
    const int lateness =
        logarithm(min_int(node->depth, MAX_MOVES)) * logarithm(node->move_count) * parameters->reduction_slope / 1024;
    const int reduction = parameters->reduction_base + lateness - parameters->reduction_noisy * is_noisy -
                          history * parameters->reduction_history / HISTORY_UNIT;
    return (MoveInfo){move, is_noisy, history, reduction};
}

// What the node's type and its TT entry say of all its late moves.
ALWAYS_INLINE int reduction_by_node(const SearchParameters *parameters, const Node *node) {
    const TranspositionEntry *entry = &node->tt_entry;
    const bool has_score = entry->bound != BOUND_NONE;
    const int at_cut_node =
        parameters->reduction_cut_node + parameters->reduction_no_tt_move * (entry->move == NO_MOVE);
    const int on_pv = parameters->reduction_principal + parameters->reduction_pv_node * (node->type == PV_NODE) +
                      parameters->reduction_tt_score * (has_score && entry->score > node->window.alpha) +
                      parameters->reduction_tt_depth * (has_score && entry->depth >= node->depth);
    return at_cut_node * (node->type == CUT_NODE) - on_pv * node->tt_pv +
           parameters->reduction_alpha_raised * (node->best_move != NO_MOVE);
}

// In whole plies, for a move that has been played.
ALWAYS_INLINE int late_move_reduction(const Worker *worker, const Node *node, MoveInfo info) {
    const SearchParameters *parameters = &worker->parameters;
    const SearchStack *child = node->stack + 1;
    const bool noisy_is_best = node->tt_entry.move != NO_MOVE && board_is_noisy(node_board(node), node->tt_entry.move);
    return (info.reduction + reduction_by_node(parameters, node) +
            parameters->reduction_not_improving * !node->improving -
            parameters->reduction_correction * abs(node->correction) -
            parameters->reduction_check * (child->position.checkers != 0) +
            parameters->reduction_noisy_table_move * (noisy_is_best && !info.is_noisy) +
            parameters->reduction_cutoffs * (child->cutoffs >= parameters->reduction_cutoff_count)) /
           ONE_PLY;
}

// The null-window search of whether a later move beats alpha. May change `depth`, by how clearly a reduced search said
// so.
ALWAYS_INLINE Score lmr_search(Worker *worker, const Node *node, MoveInfo info, int *depth) {
    const SearchParameters *parameters = &worker->parameters;
    SearchStack *stack = node->stack;
    const Window window = child_window(window_at(node->window.alpha + 1));
    const int unreduced_moves = stack->ply == 0 ? 2 : 1;
    if (!parameters->use_late_reductions || node->depth < 2 || node->move_count <= unreduced_moves)
        return -search(worker, stack + 1, window, *depth, null_window_type(node->type));

    const int reduced = clamp_int(*depth - late_move_reduction(worker, node, info), 1,
                                  max_int(*depth + (stack->ply < 2 * worker->iteration_depth), 1));
    stack->reduction = *depth - reduced;
    const Score score = -search(worker, stack + 1, window, reduced, CUT_NODE);
    stack->reduction = 0;
    if (score <= node->window.alpha || reduced >= *depth) return score;

    if (score > node->score + parameters->deeper_margin + 2 * *depth) ++*depth;
    if (score < node->score + parameters->shallower_margin) --*depth;
    if (reduced >= *depth) return score;
    const Score full_score = -search(worker, stack + 1, window, *depth, null_window_type(node->type));
    if (full_score > node->window.alpha && !info.is_noisy)
        history_update_continuations(stack, info.move, parameters->history_research_bonus);
    return full_score;
}

// Principal variation search (PVS): only the first move, and those that prove better, get the whole window.
ALWAYS_INLINE Score search_move(Worker *worker, const Node *node, MoveInfo info, int extension) {
    SearchStack *child = node->stack + 1;
    int depth = node->depth - 1 + extension;
    worker_play(worker, node->stack, info.move);
    child->double_extensions += extension > 1;
    if (node->type != PV_NODE || node->move_count > 1) {
        const Score score = lmr_search(worker, node, info, &depth);
        if (node->type != PV_NODE || score <= node->window.alpha) return score;
    }
    // A line that a deeper search has left in the TT is not dropped into quiescence.
    if (info.move == node->tt_entry.move && node->tt_entry.depth > 1 &&
        node->stack->ply < 2 * worker->iteration_depth && worker->iteration_depth > 8)
        depth = max_int(depth, 1);
    return -search(worker, child, child_window(node->window), depth, PV_NODE);
}

// Internal iterative reduction (IIR). A node without a TT move is probably unimportant, so it loses a ply.
ALWAYS_INLINE void internal_iterative_reduction(const Worker *worker, Node *node) {
    const SearchParameters *parameters = &worker->parameters;
    if (parameters->use_unknown_reduction && node->type != ALL_NODE && node->tt_entry.move == NO_MOVE &&
        node->depth >= parameters->unknown_reduction_depth && node->stack->excluded == NO_MOVE)
        node->depth--;
}

// The parent reduced this node before seeing it. Now that the evaluation is known, that can be put right.
ALWAYS_INLINE void adjust_in_hindsight(const Worker *worker, Node *node) {
    const SearchStack *stack = node->stack;
    if (!worker->parameters.use_hindsight || stack[-1].reduction <= 0 || stack->excluded != NO_MOVE || node->in_check ||
        stack[-1].evaluation == SCORE_NONE)
        return;
    const Score gain = stack->evaluation + stack[-1].evaluation;
    if (stack[-1].reduction >= worker->parameters.hindsight_reduction && gain < 0) node->depth++;
    if (node->depth >= 2 && gain > worker->parameters.hindsight_margin) node->depth--;
}
