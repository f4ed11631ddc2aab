// The test of whether the stored move is the only good one, and so deserves a deeper search.
#pragma once

#include "search/chess/reductions.h"

enum { SINGULAR_STORED_SHORTFALL = 3, MAX_DOUBLE_EXTENSIONS = 8, SINGULAR_MARGIN_UNIT = 16, RIVALLED_REDUCTION = 2 };

typedef struct {
    int extension;
    bool cuts; // Another move beats beta too, so the node needs no more searching.
} Singularity;

ALWAYS_INLINE bool may_be_singular(const Worker *worker, const Node *node, Move move) {
    return move == node->stored.move && node->depth >= worker->parameters.singular_depth &&
           node->stored.depth >= node->depth - SINGULAR_STORED_SHORTFALL && node->stored.bound & BOUND_LOWER &&
           !score_is_decided(node->stored.score) && node->frame->excluded == NO_MOVE &&
           node->frame->ply < 2 * worker->iteration_depth && worker->parameters.use_singular;
}

ALWAYS_INLINE int singular_extension(const Worker *worker, const Node *node, Candidate candidate, Score shortfall) {
    const SearchParameters *parameters = &worker->parameters;
    if (!parameters->use_double_extension || node->type == PV_NODE ||
        shortfall <= parameters->double_extension_margin || node->frame->double_extensions >= MAX_DOUBLE_EXTENSIONS)
        return 1;
    return !candidate.is_noisy && shortfall > parameters->triple_extension_margin ? 3 : 2;
}

ALWAYS_INLINE Singularity test_singularity(Worker *worker, Node *node, Candidate candidate) {
    if (!may_be_singular(worker, node, candidate.move)) return (Singularity){0};
    const SearchParameters *parameters = &worker->parameters;
    const Score target = max_int(node->stored.score - parameters->singular_margin * node->depth / SINGULAR_MARGIN_UNIT,
                                 1 - SCORE_SLOWEST_WIN);

    node->frame->excluded = candidate.move;
    const Score others = search(worker, node->frame, window_at(target), (node->depth - 1) / 2,
                                node->type == CUT_NODE ? CUT_NODE : ALL_NODE);
    node->frame->excluded = NO_MOVE;

    if (others < target)
        return (Singularity){.extension = singular_extension(worker, node, candidate, target - others)};
    if (parameters->use_multi_cut && node->type != PV_NODE && others >= node->window.beta && !score_is_decided(others))
        return (Singularity){.cuts = ends_with(node, others)};
    const bool has_rivals = node->stored.score >= node->window.beta || node->type == CUT_NODE;
    return (Singularity){.extension = parameters->use_negative_extension && has_rivals ? -RIVALLED_REDUCTION : 0};
}
