// The search's use of tablebases.
#pragma once

#include "search/chess/node.h"
#include "search/chess/tablebases.h"

enum { PROBE_EXTRA_DEPTH = 6 };

// A verdict holds only while the fifty-move count is zero. A win is only a bound, since there may be a mate.
static bool probe_answers(Worker *worker, Node *node) {
    const Frame *frame = node->frame;
    Verdict verdict = VERDICT_DRAW;
    if (frame->position.halfmove_clock > 0 || frame->excluded != NO_MOVE ||
        !tablebases_cover(node_board(node), worker->probe_pieces) || !tablebases_probe(node_board(node), &verdict))
        return false;
    node_counter_add_tb_hit(&worker->counter);

    const bool is_drawn = verdict != VERDICT_WIN && verdict != VERDICT_LOSS;
    const Score score = verdict_score(verdict, frame->ply) + (is_drawn ? draw_score(worker, frame) : 0);
    const Bound bound = score_wins(score) ? BOUND_LOWER : score_loses(score) ? BOUND_UPPER : BOUND_EXACT;
    store(worker, node, NO_MOVE, score, node->depth + PROBE_EXTRA_DEPTH, bound);
    return ends_with(node, score);
}

ALWAYS_INLINE bool tablebase_answers(Worker *worker, Node *node) {
    if (!UNLIKELY(worker->probe_pieces > 0)) return false;
    // Through a copy, so that the node's address does not escape and it can stay in registers.
    Node copy = *node;
    return probe_answers(worker, &copy) && ends_with(node, copy.score);
}
