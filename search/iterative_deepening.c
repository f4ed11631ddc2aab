#include "search/iterative_deepening.h"

// Depth beyond twice a mate's length, after which a faster one is unlikely.
enum { MATE_CONFIRMING_PLIES = 8 };

typedef struct {
    Move best_move;
    Score average_score;
    SearchStability stability;
} IterationHistory;

static double best_move_share(const Root *root) {
    uint64_t nodes = 1;
    for (int i = 0; i < root->move_count; i++) nodes += root->moves[i].nodes;
    return (double)root->moves[0].nodes / (double)nodes;
}

static void record_iteration(IterationHistory *history, const Root *root) {
    const PvLine *best = &root->lines[0];
    const Move move = best->pv.moves[0];
    if (root->depth == 1) history->average_score = best->score;
    history->stability = (SearchStability){
        .stable_iterations = move == history->best_move ? history->stability.stable_iterations + 1 : 0,
        .best_move_changes = history->stability.best_move_changes / 2 + root->best_move_changes,
        .score_drop = history->average_score - best->score,
        .best_move_share = best_move_share(root),
    };
    history->best_move = move;
    history->average_score = (2 * history->average_score + best->score) / 3;
}

static int depth_confirming_mate(int plies) { return 2 * plies + MATE_CONFIRMING_PLIES; }

static bool reached_limit(const SearchThread *thread, const SearchControl *control) {
    const Root *root = thread->root;
    const Limits *limits = &control->limits;
    const Score score = root->lines[0].score;
    if (root->is_solved || root->depth == MAX_DEPTH || root->depth == limits->depth) return true;
    if (limits->soft_nodes && control->nodes >= limits->soft_nodes) return true;
    if (!limits->mate || thread->heeds_mate_limit) return false;
    // A mate that is not there must not keep the search going for ever.
    return (score_is_mate(score) && abs(moves_to_mate(score)) <= limits->mate) ||
           root->depth >= depth_confirming_mate(2 * limits->mate) + MATE_CONFIRMING_PLIES;
}

static bool used_its_time(const Root *root, const SearchControl *control, SearchStability stability,
                          const SearchParameters *parameters) {
    if (control->time_limits.soft == NO_DEADLINE) return false;
    const Score score = root->lines[0].score;
    if (score_is_mate(score) && root->depth >= depth_confirming_mate(plies_to_mate(score))) return true;
    if (root->depth < parameters->time_stability_depth)
        return search_control_elapsed(control) >= control->time_limits.soft;
    return !root_has_choice(root) || (double)search_control_elapsed(control) >=
                                         (double)control->time_limits.soft * time_manager_scale(stability, parameters);
}

static bool finishes_iteration(const SearchThread *thread, int depth) {
    if (thread->root->move_count == 0) return false;
    thread->root->best_move_changes = 0;
    thread->iterate(thread->worker, depth);
    if (thread->counter->stopped)
        root_abandon_iteration(thread->root);
    else
        root_finish_iteration(thread->root, depth);
    return !thread->counter->stopped;
}

void iterative_deepening_main(const SearchThread *thread, const SearchRequest *request) {
    NodeCounter *counter = thread->counter;
    SearchControl *control = counter->control;
    IterationHistory history = {0};
    const ReportedSearch reported = {thread, request};
    thread->root->observer = search_thread_observer(&reported);
    for (int depth = 1; finishes_iteration(thread, depth); depth++) {
        counter->needs_result = false;
        node_counter_poll(counter);
        record_iteration(&history, thread->root);
        if (counter->stopped || reached_limit(thread, control)) break;

        const bool satisfied = used_its_time(thread->root, control, history.stability, &request->tunables->parameters);
        if (satisfied && !search_control_is_pondering(control)) break;
        control->only_pondering = satisfied;
        search_thread_report(thread, request);
    }
    thread->root->observer = (RootObserver){0};
    search_control_finish(control);
    node_counter_poll(counter);
}

void iterative_deepening_helper(const SearchThread *thread) {
    for (int depth = 1; depth <= MAX_DEPTH && !thread->root->is_solved && finishes_iteration(thread, depth);) depth++;
    node_counter_poll(thread->counter);
}
