// A node of the search, and the steps that the root, the main search and quiescence share.
#pragma once

#include "boards/chess/movegen.h"
#include "eval/endgame/endgame.h"
#include "search/chess/worker.h"
#include "search/window.h"

// What a node is expected to be: on the principal variation, refuted by one move, or failing low on all.
typedef enum { PV_NODE, CUT_NODE, ALL_NODE } NodeType;

// The type of a child that is searched with a null window.
static inline NodeType null_window_type(NodeType parent) { return parent == CUT_NODE ? ALL_NODE : CUT_NODE; }

typedef struct {
    SearchStack *stack;
    Window window; // Alpha rises as moves are searched.
    int depth;     // 0 in quiescence.
    NodeType type;
    bool in_check;
    bool tt_pv;     // It is on the principal variation, or has been.
    bool improving; // The static evaluation is better than two plies ago.

    TranspositionEntry tt_entry; // Its bound is BOUND_NONE if it has no score.
    Score raw_evaluation;
    bool is_known_win; // For either side, by a bitbase, which has then given the raw evaluation.
    Score correction;  // By correction history. A large one shows that the evaluation is unreliable here.
    Score estimate;    // The corrected evaluation, or the TT score where that says more.

    Score score; // The best so far, and at last the result.
    Move best_move;
    int move_count;
    uint64_t nodes_before; // The thread's count on entering it.
} Node;

// TT scores do not know how near the fifty-move draw is, so from this halfmove clock on they give no cutoffs.
enum { DISTRUSTED_HALFMOVE_CLOCK = 90 };

// The search of a node. A stopped search returns 0, which its callers discard.
Score search(Worker *worker, SearchStack *stack, Window window, int depth, NodeType type);
Score quiesce(Worker *worker, SearchStack *stack, Window window, NodeType type);

ALWAYS_INLINE const Board *node_board(const Node *node) { return &node->stack->position.board; }

// For steps that end a node: `return ends_with(node, score)`.
ALWAYS_INLINE bool ends_with(Node *node, Score score) {
    node->score = score;
    return true;
}

ALWAYS_INLINE Node enter_node(Worker *worker, SearchStack *stack, Window window, int depth, NodeType type) {
    if (type == PV_NODE) {
        worker->pvs[stack->ply].length = 0;
        worker->root.selective_depth = max_int(worker->root.selective_depth, stack->ply);
    }
    return (Node){
        .stack = stack,
        .window = window,
        .depth = depth,
        .type = type,
        .in_check = stack->position.checkers != 0,
        .tt_entry = {.evaluation = SCORE_NONE, .depth = TT_MIN_DEPTH},
        .raw_evaluation = SCORE_NONE,
        .score = -SCORE_INFINITE,
        .nodes_before = worker->counter.nodes,
    };
}

ALWAYS_INLINE Score draw_score(const Worker *worker, const SearchStack *stack) {
    return stack->ply % 2 ? worker->contempt : -worker->contempt;
}

// These depend on the path, so they come before the TT.
ALWAYS_INLINE bool ends_by_rule(const Worker *worker, Node *node) {
    const SearchStack *stack = node->stack;
    if (UNLIKELY(stack->position.halfmove_clock >= FIFTY_MOVE_PLIES))
        return ends_with(node, node->in_check && !movegen_count(node_board(node)) ? mated_in(stack->ply)
                                                                                  : draw_score(worker, stack));
    if (stopped(worker) || stack->ply >= MAX_PLY - 1 || worker_sees_repetition(worker, stack) ||
        board_has_insufficient_material(node_board(node)))
        return ends_with(node, draw_score(worker, stack));
    return false;
}

// The side to move can repeat a position, and a draw is enough.
ALWAYS_INLINE bool upcoming_repetition_cuts(const Worker *worker, Node *node) {
    const SearchStack *stack = node->stack;
    return stack->reversible_plies >= 3 && node->type != PV_NODE && draw_score(worker, stack) >= node->window.beta &&
           stack->excluded == NO_MOVE && worker->parameters.use_upcoming_repetition &&
           worker_sees_upcoming_repetition(stack) && ends_with(node, draw_score(worker, stack));
}

ALWAYS_INLINE void fit_tt_score_to_path(TranspositionEntry *entry, const SearchStack *stack) {
    const Score score = entry->score;
    if (!score_is_decided(score)) return;
    const int plies = score_is_mate(score) ? plies_to_mate(score) : SCORE_PROVEN_WIN - abs(score);
    if (plies >= 0 && plies <= FIFTY_MOVE_PLIES - stack->position.halfmove_clock && plies + stack->ply < MAX_PLY) {
        entry->score = (int16_t)score_from_tt(score, stack->ply);
        return;
    }
    // On this path the fifty-move rule may come first. Then the entry shows only that there is at least a known win.
    entry->score = score > 0 ? SCORE_KNOWN_WIN : -SCORE_KNOWN_WIN;
    entry->bound &= score > 0 ? BOUND_LOWER : BOUND_UPPER;
}

ALWAYS_INLINE void probe_tt(const Worker *worker, Node *node) {
    if (tt_probe(worker->tt, node->stack->position.key, &node->tt_entry))
        fit_tt_score_to_path(&node->tt_entry, node->stack);
    node->tt_pv = node->type == PV_NODE || node->tt_entry.was_pv;
}

// Whether the TT entry shows that the true score is on the TT score's side of `score`.
ALWAYS_INLINE bool tt_bound_passes(const Node *node, Score score) {
    return node->tt_entry.bound & (node->tt_entry.score >= score ? BOUND_LOWER : BOUND_UPPER);
}

// A principal variation is never cut short by the TT, so that it can be shown whole.
ALWAYS_INLINE bool tt_may_cut(const Worker *worker, const Node *node) {
    return node->type != PV_NODE && node->stack->excluded == NO_MOVE &&
           node->stack->position.halfmove_clock < DISTRUSTED_HALFMOVE_CLOCK && worker->parameters.use_table_cutoffs;
}

ALWAYS_INLINE bool tt_cuts(const Worker *worker, Node *node) {
    probe_tt(worker, node);
    return node->tt_entry.depth >= node->depth && tt_bound_passes(node, node->window.beta) &&
           tt_may_cut(worker, node) && ends_with(node, node->tt_entry.score);
}

ALWAYS_INLINE void store_in_tt(const Worker *worker, const Node *node, Move move, Score score, int depth, Bound bound) {
    tt_store(worker->tt, node->stack->position.key,
             (TranspositionEntry){.move = move,
                                  .score = (int16_t)score_to_tt(score, node->stack->ply),
                                  .evaluation = (int16_t)node->raw_evaluation,
                                  .depth = min_int(depth, TT_MAX_DEPTH),
                                  .bound = bound,
                                  .was_pv = node->tt_pv,
                                  .effort = worker->counter.nodes - node->nodes_before});
}

// Spares a later visit the evaluation, where the TT has nothing better to keep.
ALWAYS_INLINE void remember_evaluation(const Worker *worker, const Node *node) {
    if (!node->in_check && node->tt_entry.evaluation == SCORE_NONE && node->tt_entry.bound == BOUND_NONE)
        store_in_tt(worker, node, NO_MOVE, 0, TT_MIN_DEPTH, BOUND_NONE);
}

ALWAYS_INLINE Bound result_bound(const Node *node) {
    return node->score >= node->window.beta ? BOUND_LOWER : node->best_move != NO_MOVE ? BOUND_EXACT : BOUND_UPPER;
}

// An advantage that makes no progress fades to nothing at the fifty-move draw. It goes by a parabola, slowly at first.
ALWAYS_INLINE Score faded(Score score, int halfmove_clock) {
    enum { DELAY = 160 }; // The greater, the straighter.
    const int plies = min_int(halfmove_clock, FIFTY_MOVE_PLIES);
    return score * (FIFTY_MOVE_PLIES - plies) * (DELAY + plies) / (FIFTY_MOVE_PLIES * DELAY);
}

ALWAYS_INLINE Score correct_evaluation(Worker *worker, Node *node) {
    const SearchStack *stack = node->stack;
    Score raw = node->raw_evaluation;
    // A correction would move a fortress from zero, and drown a known win's small steps toward mate.
    if (UNLIKELY(endgame_is_near(node_board(node))) && (node->is_known_win || endgame_is_known(node_board(node), raw)))
        return raw;
    if (UNLIKELY(!worker->style.is_neutral))
        raw = style_apply(&worker->style, &worker->parameters, node_board(node), raw);
    if (worker->parameters.use_correction)
        node->correction = history_correction(&worker->histories, stack, &worker->parameters);
    return clamp_evaluation(faded(raw, stack->position.halfmove_clock) + node->correction);
}

// Also finds the opponent's attacks, which the histories and the move picker need.
ALWAYS_INLINE void evaluate_node(Worker *worker, Node *node) {
    SearchStack *stack = node->stack;
    if (node->in_check) {
        stack->attacked = attacks_against(node_board(node), node_board(node)->side);
        node->estimate = stack->evaluation = SCORE_NONE;
        return;
    }
    if (!node->is_known_win)
        node->raw_evaluation = node->tt_entry.evaluation != SCORE_NONE
                                   ? node->tt_entry.evaluation
                                   : evaluator_score(&worker->evaluator, stack->ply);
    stack->attacked = evaluator_attacks(&worker->evaluator, stack->ply);

    node->estimate = stack->evaluation = correct_evaluation(worker, node);
    if (tt_bound_passes(node, node->estimate) && !score_is_decided(node->tt_entry.score))
        node->estimate = node->tt_entry.score;
}

// Takes in a searched move's score, and says whether it cuts.
ALWAYS_INLINE bool move_cuts(Worker *worker, Node *node, Move move, Score score) {
    node->score = max_int(node->score, score);
    if (score <= node->window.alpha) return false;
    node->best_move = move;
    if (node->type == PV_NODE) worker_update_pv(worker, node->stack, move);
    if (score >= node->window.beta) return true;
    node->window.alpha = score;
    return false;
}
