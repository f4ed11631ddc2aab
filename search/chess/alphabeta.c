// The main search. Its steps are in the headers beside it.
#include "search/chess/learning.h"
#include "search/chess/probing.h"
#include "search/chess/pruning.h"
#include "search/chess/singular.h"

ALWAYS_INLINE void estimate_position(Worker *worker, Node *node) {
    Frame *frame = node->frame;
    evaluate_node(worker, node);
    remember_evaluation(worker, node);

    const Score earlier = frame[-2].evaluation != SCORE_NONE ? frame[-2].evaluation : frame[-4].evaluation;
    node->improving = !node->in_check && (earlier == SCORE_NONE || frame->evaluation > earlier);
    frame[1].killer = NO_MOVE;
    frame[2].cutoffs = 0;
}

ALWAYS_INLINE bool guess_cuts(Worker *worker, Node *node) {
    return may_guess(node) && (reverse_futility_cuts(worker, node) || razoring_cuts(worker, node) ||
                               null_move_cuts(worker, node) || probcut_cuts(worker, node));
}

// Returns whether the node's score came from searching its moves, and so is worth learning from.
ALWAYS_INLINE bool search_moves(Worker *worker, Node *node, Failures *failures) {
    Frame *frame = node->frame;
    Picker picker;
    picker_start(&picker, worker, frame, node->stored.move, PICK_ALL);
    for (Move move; (move = picker_next(&picker));) {
        if (move == frame->excluded) continue;
        worker_prefetch(worker, frame, move);
        node->move_count++;
        const Candidate candidate = consider(worker, node, move);
        if (move_is_pruned(worker, node, &picker, candidate)) continue;

        const Singularity singularity = test_singularity(worker, node, candidate);
        if (singularity.cuts) return false;
        const Score score = search_move(worker, node, candidate, singularity.extension);
        if (stopped(worker)) return false;
        if (move_cuts(worker, node, move, score)) {
            frame->cutoffs++;
            break;
        }
        if (move != node->best_move) remember_failure(failures, candidate);
    }
    if (node->move_count > 0) return true;
    node->score = frame->excluded != NO_MOVE ? node->window.alpha
                  : node->in_check           ? mated_in(frame->ply)
                                             : draw_score(worker, frame);
    return false;
}

ALWAYS_INLINE void store_result(const Worker *worker, const Node *node) {
    if (node->frame->excluded == NO_MOVE)
        store(worker, node, node->best_move, node->score, node->depth, result_bound(node));
}

Score search(Worker *worker, Frame *frame, Window window, int depth, NodeType type) {
    if (depth <= 0 && !(frame->position.checkers && worker->parameters.use_check_extension))
        return quiesce(worker, frame, window, type);

    Node node = enter_node(worker, frame, window, max_int(depth, 1), type);
    if (ends_by_rule(worker, &node) || nearer_mate_cuts(&node) || table_answers(worker, &node) ||
        tablebase_answers(worker, &node))
        return node.score;

    estimate_position(worker, &node);
    adjust_in_hindsight(worker, &node);
    if (guess_cuts(worker, &node)) return node.score;
    reduce_if_unknown(worker, &node);

    Failures failures;
    failures.quiet_count = failures.noisy_count = 0;
    if (search_moves(worker, &node, &failures)) {
        update_histories(worker, &node, &failures);
        store_result(worker, &node);
    }
    return stopped(worker) ? 0 : node.score;
}
