// The search's use of tablebases.
#pragma once

#include "search/chess/node.h"
#include "search/chess/syzygy/tablebases.h"

enum { PROBE_EXTRA_DEPTH = 6 };

// A WDL result holds only while the halfmove clock is zero. A win is only a bound, since there may be a mate.
static bool probe_cuts(Worker *worker, Node *node) {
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
