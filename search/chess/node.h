// A node of the search, and the steps that the root, the main search and quiescence share.
#pragma once

#include "boards/chess/movegen.h"
#include "search/chess/worker.h"
#include "search/window.h"

// What a node is expected to be: on the principal variation, refuted by one move, or failing low on all.
typedef enum { PV_NODE, CUT_NODE, ALL_NODE } NodeType;

// The type of a child that is searched with a null window.
static inline NodeType scout_type(NodeType parent) { return parent == CUT_NODE ? ALL_NODE : CUT_NODE; }

typedef struct {
    Frame *frame;
    Window window; // Alpha rises as moves are searched.
    int depth;     // 0 in quiescence.
    NodeType type;
    bool in_check;
    bool principal; // It is on the principal variation, or has been.
    bool improving; // The evaluation is better than on the mover's last turn.

    TranspositionEntry stored; // Its bound is BOUND_NONE if there is no stored score.
    Score raw_evaluation;
    Score estimate; // The corrected evaluation, or the stored score where that says more.

    Score score; // The best so far, and at last the result.
    Move best_move;
    int move_count;
    uint64_t nodes_before; // The thread's count on entering it.
} Node;

// Stored scores do not know how near the fifty-move draw is, so from here on they end no search.
enum { DISTRUSTED_HALFMOVE_CLOCK = 90, EVALUATION_FADE_PLIES = 256 };

// The search of a node. A stopped search returns 0, which its callers discard.
Score search(Worker *worker, Frame *frame, Window window, int depth, NodeType type);
Score quiesce(Worker *worker, Frame *frame, Window window, NodeType type);

ALWAYS_INLINE const Board *node_board(const Node *node) { return &node->frame->position.board; }

// For steps that end a node: `return ends_with(node, score)`.
ALWAYS_INLINE bool ends_with(Node *node, Score score) {
    node->score = score;
    return true;
}

ALWAYS_INLINE Node enter_node(Worker *worker, Frame *frame, Window window, int depth, NodeType type) {
    if (type == PV_NODE) {
        worker->pvs[frame->ply].length = 0;
        worker->root.selective_depth = max_int(worker->root.selective_depth, frame->ply);
    }
    return (Node){
        .frame = frame,
        .window = window,
        .depth = depth,
        .type = type,
        .in_check = frame->position.checkers != 0,
        .stored = {.evaluation = SCORE_NONE, .depth = TT_MIN_DEPTH},
        .raw_evaluation = SCORE_NONE,
        .score = -SCORE_INFINITE,
        .nodes_before = worker->counter.nodes,
    };
}

ALWAYS_INLINE Score draw_score(const Worker *worker, const Frame *frame) {
    return frame->ply % 2 ? worker->contempt : -worker->contempt;
}

// These depend on the path, so they come before the table.
ALWAYS_INLINE bool ends_by_rule(const Worker *worker, Node *node) {
    const Frame *frame = node->frame;
    if (UNLIKELY(frame->position.halfmove_clock >= FIFTY_MOVE_PLIES))
        return ends_with(node, node->in_check && !movegen_count(node_board(node)) ? mated_in(frame->ply)
                                                                                  : draw_score(worker, frame));
    if (stopped(worker) || frame->ply >= MAX_PLY - 1 || worker_sees_repetition(worker, frame) ||
        board_has_insufficient_material(node_board(node)))
        return ends_with(node, draw_score(worker, frame));
    return false;
}

ALWAYS_INLINE Score usable_tt_score(Score score, const Frame *frame) {
    if (!score_is_decided(score)) return score;
    // On this path the fifty-move rule may come first. Then the win is only a great advantage.
    const int plies = score_is_mate(score) ? plies_to_mate(score) : SCORE_PROVEN_WIN - abs(score);
    if (plies < 0 || plies > FIFTY_MOVE_PLIES - frame->position.halfmove_clock || plies + frame->ply >= MAX_PLY)
        return clamp_evaluation(score);
    return score_from_tt(score, frame->ply);
}

ALWAYS_INLINE void consult_table(const Worker *worker, Node *node) {
    if (tt_probe(worker->tt, node->frame->position.key, &node->stored))
        node->stored.score = (int16_t)usable_tt_score(node->stored.score, node->frame);
    node->principal = node->type == PV_NODE || node->stored.was_pv;
}

// Whether the stored result shows that the true score is on the stored score's side of `score`.
ALWAYS_INLINE bool stored_bound_passes(const Node *node, Score score) {
    return node->stored.bound & (node->stored.score >= score ? BOUND_LOWER : BOUND_UPPER);
}

// A principal variation is never cut short by the table, so that it can be shown whole.
ALWAYS_INLINE bool table_answers(const Worker *worker, Node *node) {
    consult_table(worker, node);
    return node->type != PV_NODE && node->stored.depth >= node->depth && stored_bound_passes(node, node->window.beta) &&
           node->frame->excluded == NO_MOVE && node->frame->position.halfmove_clock < DISTRUSTED_HALFMOVE_CLOCK &&
           worker->parameters.use_table_cutoffs && ends_with(node, node->stored.score);
}

ALWAYS_INLINE void store(const Worker *worker, const Node *node, Move move, Score score, int depth, Bound bound) {
    tt_store(worker->tt, node->frame->position.key,
             (TranspositionEntry){.move = move,
                                  .score = (int16_t)score_to_tt(score, node->frame->ply),
                                  .evaluation = (int16_t)node->raw_evaluation,
                                  .depth = min_int(depth, TT_MAX_DEPTH),
                                  .bound = bound,
                                  .was_pv = node->principal,
                                  .effort = worker->counter.nodes - node->nodes_before});
}

// Spares a later visit the evaluation, where the table has nothing better to keep.
ALWAYS_INLINE void remember_evaluation(const Worker *worker, const Node *node) {
    if (!node->in_check && node->stored.evaluation == SCORE_NONE && node->stored.bound == BOUND_NONE)
        store(worker, node, NO_MOVE, 0, TT_MIN_DEPTH, BOUND_NONE);
}

ALWAYS_INLINE Bound result_bound(const Node *node) {
    return node->score >= node->window.beta ? BOUND_LOWER : node->best_move != NO_MOVE ? BOUND_EXACT : BOUND_UPPER;
}

ALWAYS_INLINE void evaluate_node(Worker *worker, Node *node) {
    Frame *frame = node->frame;
    if (node->in_check) {
        node->estimate = frame->evaluation = SCORE_NONE;
        return;
    }
    node->raw_evaluation = node->stored.evaluation != SCORE_NONE ? node->stored.evaluation
                                                                 : evaluator_score(&worker->evaluator, frame->ply);

    // An advantage that makes no progress is worth less and less.
    const int unfaded = EVALUATION_FADE_PLIES - min_int(frame->position.halfmove_clock, FIFTY_MOVE_PLIES);
    Score evaluation = node->raw_evaluation * unfaded / EVALUATION_FADE_PLIES;
    if (worker->parameters.use_correction)
        evaluation += history_correction(&worker->histories, frame, &worker->parameters);
    node->estimate = frame->evaluation = clamp_evaluation(evaluation);
    if (stored_bound_passes(node, node->estimate) && !score_is_decided(node->stored.score))
        node->estimate = node->stored.score;
}

// Takes in a searched move's score, and says whether it cuts.
ALWAYS_INLINE bool move_cuts(Worker *worker, Node *node, Move move, Score score) {
    node->score = max_int(node->score, score);
    if (score <= node->window.alpha) return false;
    node->best_move = move;
    if (node->type == PV_NODE) worker_update_pv(worker, node->frame, move);
    if (score >= node->window.beta) return true;
    node->window.alpha = score;
    return false;
}
