// What a finished node teaches the histories.
#pragma once

#include "search/chess/reductions.h"

enum { MAX_REMEMBERED = 32 };

// The moves that were searched and did not raise alpha.
typedef struct {
    int quiet_count, noisy_count;
    Move quiet[MAX_REMEMBERED], noisy[MAX_REMEMBERED];
} Failures;

ALWAYS_INLINE void remember_failure(Failures *failures, Candidate candidate) {
    if (candidate.is_noisy && failures->noisy_count < MAX_REMEMBERED)
        failures->noisy[failures->noisy_count++] = candidate.move;
    if (!candidate.is_noisy && failures->quiet_count < MAX_REMEMBERED)
        failures->quiet[failures->quiet_count++] = candidate.move;
}

// Shallow results are many and unreliable, so the first ply counts half.
ALWAYS_INLINE int by_depth(int depth, int slope, int limit) { return min_int(slope * depth - slope / 2, limit); }

ALWAYS_INLINE void reward_best_move(Worker *worker, const Node *node, const Failures *failures) {
    const SearchParameters *parameters = &worker->parameters;
    Histories *histories = &worker->histories;
    Frame *frame = node->frame;
    const int bonus = by_depth(node->depth, parameters->history_bonus_slope, parameters->history_bonus_limit);
    const int malus = by_depth(node->depth, parameters->history_malus_slope, parameters->history_malus_limit);

    if (board_is_noisy(node_board(node), node->best_move)) {
        history_reward_noisy(histories, frame, node->best_move, bonus);
    } else {
        frame->killer = node->best_move;
        history_reward_quiet(histories, frame, node->best_move, bonus);
        for (int i = 0; i < failures->quiet_count; i++)
            history_reward_quiet(histories, frame, failures->quiet[i], -malus);
    }
    for (int i = 0; i < failures->noisy_count; i++) history_reward_noisy(histories, frame, failures->noisy[i], -malus);
}

// No move here was good enough, so the opponent's last one was good. That is news only where a cut was expected.
ALWAYS_INLINE void reward_last_move(Worker *worker, const Node *node) {
    const Frame *parent = node->frame - 1;
    if (parent->move == NO_MOVE || parent->move_is_noisy || node->type == ALL_NODE) return;
    const SearchParameters *parameters = &worker->parameters;
    history_reward_quiet(&worker->histories, parent, parent->move,
                         by_depth(node->depth, parameters->history_reply_slope, parameters->history_bonus_limit));
}

// A capture's gain is no error of the evaluation, and a bound shows an error only on its own side.
ALWAYS_INLINE void correct_evaluation(Worker *worker, const Node *node) {
    if (node->in_check || (node->best_move != NO_MOVE && board_is_noisy(node_board(node), node->best_move))) return;
    const Score error = node->score - node->frame->evaluation;
    if (result_bound(node) & (error > 0 ? BOUND_LOWER : BOUND_UPPER))
        history_learn_error(&worker->histories, node->frame, error, node->depth);
}

ALWAYS_INLINE void update_histories(Worker *worker, const Node *node, const Failures *failures) {
    if (node->best_move != NO_MOVE)
        reward_best_move(worker, node, failures);
    else if (node->frame->excluded == NO_MOVE)
        reward_last_move(worker, node);
    if (node->frame->excluded == NO_MOVE) correct_evaluation(worker, node);
}
