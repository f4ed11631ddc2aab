// The search's use of the Syzygy tablebases and of its own bitbases.
#pragma once

#include "search/chess/bitbase_work.h"
#include "search/chess/node.h"
#include "search/chess/syzygy/tablebases.h"

enum { PROBE_EXTRA_DEPTH = 6 };

// A WDL result holds only while the halfmove clock is zero. A win is only a bound, since there may be a mate.
static inline bool probe_cuts(Worker *worker, Node *node) {
    const SearchStack *stack = node->stack;
    Wdl wdl = WDL_DRAW;
    if (stack->position.halfmove_clock > 0 || stack->excluded != NO_MOVE ||
        !tablebases_cover(node_board(node), worker->probe_pieces) || !tablebases_probe(node_board(node), &wdl))
        return false;
    node_counter_add_tb_hit(&worker->counter);

    const bool is_drawn = wdl != WDL_WIN && wdl != WDL_LOSS;
    const Score score = wdl_score(wdl, stack->ply) + (is_drawn ? draw_score(worker, stack) : 0);
    const Bound bound = score_wins(score) ? BOUND_LOWER : score_loses(score) ? BOUND_UPPER : BOUND_EXACT;
    store_in_tt(worker, node, NO_MOVE, score, node->depth + PROBE_EXTRA_DEPTH, bound);
    return ends_with(node, score);
}

ALWAYS_INLINE bool tablebase_cuts(Worker *worker, Node *node) {
    if (!UNLIKELY(worker->probe_pieces > 0)) return false;
    // Through a copy, so that the node's address does not escape and it can stay in registers.
    Node copy = *node;
    return probe_cuts(worker, &copy) && ends_with(node, copy.score);
}

// A draw ends the node. A win or a loss only replaces the evaluation, so that the search goes on to find the mate.
ALWAYS_INLINE bool bitbase_cuts(const Worker *worker, Node *node) {
    const Board *board = node_board(node);
    if (!UNLIKELY(bitbases_cover(board)) || !worker->probes_bitbases) return false;
    Wdl wdl = WDL_DRAW;
    if (!bitbases_probe(board, &wdl) &&
        !(search_computes_bitbases(worker->counter.control, board, BITBASE_WDL) && bitbases_probe(board, &wdl)))
        return false;
    if (wdl == WDL_DRAW) return ends_with(node, draw_score(worker, node->stack));
    node->is_known_win = true;
    node->raw_evaluation = known_win_score(board, wdl == WDL_WIN ? board->side : opponent(board->side));
    return false;
}
