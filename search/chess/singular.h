// Singular extensions and multi-cut. A TT move that is the only good one deserves a deeper search.
#pragma once

#include "search/chess/reductions.h"

enum { SINGULAR_MARGIN_UNIT = 16 };

typedef struct {
    int extension;
    bool cuts; // Another move beats beta too, so the node needs no more searching.
} Singularity;

ALWAYS_INLINE bool may_be_singular(const Worker *worker, const Node *node, Move move) {
    return move == node->tt_entry.move && node->depth >= worker->parameters.singular_depth &&
           node->tt_entry.depth >= node->depth - worker->parameters.singular_tt_shortfall &&
           node->tt_entry.bound & BOUND_LOWER && !score_is_decided(node->tt_entry.score) &&
           node->stack->excluded == NO_MOVE && node->stack->ply < 2 * worker->iteration_depth &&
           worker->parameters.use_singular;
}

ALWAYS_INLINE int singular_extension(const Worker *worker, const Node *node, MoveInfo info, Score shortfall) {
    const SearchParameters *parameters = &worker->parameters;
    const Score margin =
        parameters->double_extension_margin + parameters->double_extension_pv_margin * (node->type == PV_NODE);
    if (!parameters->use_double_extension || shortfall <= margin ||
        node->stack->double_extensions >= parameters->double_extension_limit)
        return 1;
    return node->type != PV_NODE && !info.is_noisy && shortfall > parameters->triple_extension_margin ? 3 : 2;
}

// Too shallow for the test, a TT move is likely to be singular if it beats beta from an evaluation far below alpha.
ALWAYS_INLINE bool seems_singular(const Worker *worker, const Node *node, Move move) {
    return move == node->tt_entry.move && node->depth < worker->parameters.singular_depth && node->type == CUT_NODE &&
           !node->in_check && node->tt_entry.bound == BOUND_LOWER && node->stack->ply < 2 * worker->iteration_depth &&
           node->stack->evaluation + worker->parameters.shallow_extension_margin <= node->window.alpha &&
           worker->parameters.use_singular;
}

ALWAYS_INLINE Singularity test_singularity(Worker *worker, Node *node, MoveInfo info) {
    if (!may_be_singular(worker, node, info.move))
        return (Singularity){.extension = seems_singular(worker, node, info.move)};
    const SearchParameters *parameters = &worker->parameters;
    const int margin =
        parameters->singular_margin + parameters->singular_pv_margin * (node->tt_pv && node->type != PV_NODE);
    const Score target =
        max_int(node->tt_entry.score - margin * node->depth / SINGULAR_MARGIN_UNIT, 1 - SCORE_SLOWEST_WIN);

    node->stack->excluded = info.move;
    const Score others = search(worker, node->stack, window_at(target), (node->depth - 1) / 2,
                                node->type == CUT_NODE ? CUT_NODE : ALL_NODE);
    node->stack->excluded = NO_MOVE;

    if (others < target) return (Singularity){.extension = singular_extension(worker, node, info, target - others)};
    if (parameters->use_multi_cut && node->type != PV_NODE && others >= node->window.beta && !score_is_decided(others))
        return (Singularity){.cuts = ends_with(node, others)};
    const bool has_rivals = node->tt_entry.score >= node->window.beta || node->type == CUT_NODE;
    return (Singularity){.extension =
                             parameters->use_negative_extension && has_rivals ? -parameters->negative_extension : 0};
}
