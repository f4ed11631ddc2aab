// The updates that a node makes to the killer move and the histories.
#pragma once

#include "search/chess/reductions.h"

enum { MAX_SEARCHED_MOVES = 32, LATE_MOVE_COUNT = 8 };

// The moves that were searched and did not raise alpha.
typedef struct {
    int quiet_count, noisy_count;
    Move quiet[MAX_SEARCHED_MOVES], noisy[MAX_SEARCHED_MOVES];
} SearchedMoves;

ALWAYS_INLINE void add_searched_move(SearchedMoves *searched, MoveInfo info) {
    if (info.is_noisy && searched->noisy_count < MAX_SEARCHED_MOVES)
        searched->noisy[searched->noisy_count++] = info.move;
    if (!info.is_noisy && searched->quiet_count < MAX_SEARCHED_MOVES)
        searched->quiet[searched->quiet_count++] = info.move;
}

// The evaluation says what it thinks of the opponent's last quiet move, before any search does.
ALWAYS_INLINE void update_history_by_gain(Worker *worker, const Node *node) {
    const SearchParameters *parameters = &worker->parameters;
    const SearchStack *stack = node->stack, *parent = stack - 1;
    if (parent->move == NO_MOVE || parent->move_is_noisy || parent->evaluation == SCORE_NONE || node->in_check ||
        stack->excluded != NO_MOVE)
        return;
    const Score gain = parameters->history_gain_tempo - stack->evaluation - parent->evaluation;
    history_update_butterfly(&worker->histories, parent, parent->move,
                             clamp_int(gain * parameters->history_gain_slope, -parameters->history_gain_limit,
                                       parameters->history_gain_limit));
}

// Shallow results are many and unreliable, so the first ply counts half.
ALWAYS_INLINE int by_depth(int depth, int slope, int limit) { return min_int(slope * depth - slope / 2, limit); }

ALWAYS_INLINE void update_best_move_histories(Worker *worker, const Node *node, const SearchedMoves *searched) {
    const SearchParameters *parameters = &worker->parameters;
    Histories *histories = &worker->histories;
    SearchStack *stack = node->stack;
    const bool surprises = !node->in_check && stack->evaluation < node->window.beta;
    const int bonus =
        by_depth(node->depth + surprises, parameters->history_bonus_slope, parameters->history_bonus_limit);
    const int malus = by_depth(node->depth, parameters->history_malus_slope, parameters->history_malus_limit);

    if (board_is_noisy(node_board(node), node->best_move)) {
        history_update_noisy(histories, stack, node->best_move, bonus);
    } else {
        stack->killer = node->best_move;
        history_update_quiet(histories, stack, node->best_move, bonus);
        for (int i = 0; i < searched->quiet_count; i++)
            history_update_quiet(histories, stack, searched->quiet[i],
                                 -max_int(malus - parameters->history_malus_decay * i, malus / 4));
    }
    for (int i = 0; i < searched->noisy_count; i++) history_update_noisy(histories, stack, searched->noisy[i], -malus);
}

// The node's attacks are not known yet, so butterfly history is left out.
ALWAYS_INLINE void update_tt_move_history(const Worker *worker, const Node *node) {
    const SearchParameters *parameters = &worker->parameters;
    const Board *board = node_board(node);
    const Move move = node->tt_entry.move;
    // The entry may be another position's.
    if (move == NO_MOVE || node->score < node->window.beta || !set_has(board->by_color[board->side], move_from(move)) ||
        board_is_noisy(board, move))
        return;
    history_update_continuations(
        node->stack, move, by_depth(node->depth, parameters->history_tt_slope, parameters->history_bonus_limit / 2));
}

// No move here was good enough, so the opponent's last one was good. The less that was expected, the more it counts.
ALWAYS_INLINE void update_previous_move_history(Worker *worker, const Node *node) {
    const SearchParameters *parameters = &worker->parameters;
    const SearchStack *parent = node->stack - 1;
    if (parent->move == NO_MOVE) return;
    if (parent->move_is_noisy) {
        history_update_noisy(&worker->histories, parent, parent->move, parameters->history_reply_noisy);
        return;
    }
    const bool surprises =
        parent->evaluation != SCORE_NONE && -node->score > parent->evaluation + parameters->history_reply_margin;
    const int percent = 100 * (node->type != ALL_NODE) +
                        parameters->history_reply_late * (parent->move_count > LATE_MOVE_COUNT) +
                        parameters->history_reply_surprise * surprises;
    if (percent)
        history_update_quiet(
            &worker->histories, parent, parent->move,
            by_depth(node->depth, parameters->history_reply_slope * percent / 100, parameters->history_bonus_limit));
}

// A capture's gain is no error of the evaluation, and a bound shows an error only on its own side.
ALWAYS_INLINE void update_correction_history(Worker *worker, const Node *node) {
    if (node->in_check || (node->best_move != NO_MOVE && board_is_noisy(node_board(node), node->best_move))) return;
    const Score error = node->score - node->stack->evaluation;
    if (result_bound(node) & (error > 0 ? BOUND_LOWER : BOUND_UPPER))
        history_update_correction(&worker->histories, node->stack, error, node->depth);
}

ALWAYS_INLINE void update_histories(Worker *worker, const Node *node, const SearchedMoves *searched) {
    if (node->best_move != NO_MOVE)
        update_best_move_histories(worker, node, searched);
    else if (node->stack->excluded == NO_MOVE)
        update_previous_move_history(worker, node);
    if (node->stack->excluded == NO_MOVE) update_correction_history(worker, node);
}
