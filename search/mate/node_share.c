#include "search/mate/node_share.h"

// An ordinary search.
enum {
    USUAL_MATE_DEPTH = 64,
    LEAST_MATE_DEPTH = 20,
    SMALLEST_SLICE = 96,
    // The solver's nodes, as a percentage of alpha-beta's.
    QUIET_SHARE = 1,
    DANGER_SHARE_ON_A_CLOCK = 11,
    DANGER_SHARE = 90,
    MATING_SHARE = 133,
    WINNING_SCORE = 700,
    // A proof that is going to succeed seldom passes these by much. Analysis can wait longer for one than play.
    PROMISING_PROOF_NUMBER_ON_A_CLOCK = 24,
    PROMISING_PROOF_NUMBER = 64,
    NODES_PER_PROOF_NUMBER = 13, // A king is in danger if the proof number grows more slowly than this.
};

// A search for a mate.
enum {
    FIRST_SLICE = 1400,
    SOLVER_FACTOR = 3, // The solver's nodes for each of alpha-beta's.
    SOUND_DEPTH = 12,
    // To prove a long mate the shortest can take years. So the search ends after this many times the nodes of its first
    // answer, and some more.
    SHORTENING_FACTOR = 4,
    SHORTENING_NODES = 1400000,
};

static uint64_t nodes_of(const ChessThread *thread) { return thread->worker.counter.nodes; }
static uint64_t alphabeta_nodes(const ChessThread *thread) {
    return nodes_of(thread) - mate_solver_nodes(&thread->solver);
}

// What the solver lacks of that total.
static uint64_t slice_up_to(const ChessThread *thread, uint64_t total) {
    const uint64_t spent = mate_solver_nodes(&thread->solver);
    return total > spent ? total - spent : 0;
}

// A mate that alpha-beta has found bounds the solver's work, and is kept even if a later iteration loses it.
static void accept_alphabeta_mate(ChessThread *thread) {
    const Root *root = &thread->worker.root;
    PvLine best = root->lines[0];
    if (!score_is_mate(best.score)) return;
    thread->alphabeta.finish_pv(thread->request, &root->moves[0], &best);
    if (best.bound == BOUND_EXACT) mate_solver_accept(&thread->solver, &best);
}

static void run_solver(ChessThread *thread, uint64_t nodes) {
    const uint64_t end = nodes_of(thread) + nodes;
    while (nodes_of(thread) < end && mate_solver_run(&thread->solver, end - nodes_of(thread))) {
        if (thread->solver.search.thread_index > 0) continue;
        node_counter_poll(&thread->worker.counter);
        search_thread_report(&thread->whole, thread->request);
    }
}

static bool king_is_in_danger(const MateGoal *goal) {
    return mate_goal_is_open(goal) && (uint64_t)goal->proof * NODES_PER_PROOF_NUMBER < goal->nodes;
}

// In a won position the solver keeps its share only while it makes progress, which is while the proof number stays low.
static uint64_t solver_share(const ChessThread *thread) {
    const MateSolver *solver = &thread->solver;
    if (thread->had_mate || mate_solver_has_mate(solver)) return MATING_SHARE;
    const Score score = thread->worker.root.lines[0].score;
    const bool has_clock = thread->request->limits.has_clock;
    if (abs(score) >= WINNING_SCORE) {
        const ProofNumber proof = solver->goals[score > 0 ? OUR_MATE : THEIR_MATE].proof;
        const uint64_t promising = has_clock ? PROMISING_PROOF_NUMBER_ON_A_CLOCK : PROMISING_PROOF_NUMBER;
        return proof <= promising ? MATING_SHARE : QUIET_SHARE + MATING_SHARE * promising / proof;
    }
    if (!king_is_in_danger(&solver->goals[OUR_MATE]) && !king_is_in_danger(&solver->goals[THEIR_MATE]))
        return QUIET_SHARE;
    return has_clock ? DANGER_SHARE_ON_A_CLOCK : DANGER_SHARE;
}

static void iterate_chess(void *context, int depth) {
    ChessThread *thread = context;
    if (depth > 1) {
        accept_alphabeta_mate(thread);
        const uint64_t slice = slice_up_to(thread, alphabeta_nodes(thread) * solver_share(thread) / 100);
        // The last search's proof is in the TT, so even the shortest search can keep its mate.
        if (slice >= SMALLEST_SLICE || thread->had_mate) run_solver(thread, slice + SMALLEST_SLICE);
    }
    thread->alphabeta.iterate(&thread->worker, depth);
}

static bool mates_within_limit(const ChessThread *thread, Score score) {
    return score >= mate_in(2 * thread->request->limits.mate);
}

static bool has_our_mate(const ChessThread *thread) {
    return mate_solver_has_mate(&thread->solver) && mates_within_limit(thread, thread->solver.mate.score);
}

static bool mate_search_is_over(ChessThread *thread) {
    const MateSolver *solver = &thread->solver;
    if (!has_our_mate(thread) && mate_goal_is_open(&solver->goals[OUR_MATE])) return false;
    if (!thread->answered_at) thread->answered_at = nodes_of(thread);
    const Root *root = &thread->worker.root;
    const bool has_sound_move = root->depth >= SOUND_DEPTH || (has_our_mate(thread) && root->multi_pv == 1);
    return has_sound_move && (mate_solver_is_finished(solver) ||
                              nodes_of(thread) >= SHORTENING_FACTOR * thread->answered_at + SHORTENING_NODES);
}

// Slices grow even where alpha-beta's iterations cost nothing, so that the depth never runs out before the solver ends.
static void iterate_mate(void *context, int depth) {
    ChessThread *thread = context;
    if (depth > 1) {
        accept_alphabeta_mate(thread);
        const uint64_t growth = FIRST_SLICE + mate_solver_nodes(&thread->solver) / 2;
        run_solver(thread, growth + slice_up_to(thread, SOLVER_FACTOR * alphabeta_nodes(thread)));
        if (thread->solver.search.thread_index == 0 && mate_search_is_over(thread)) {
            search_control_finish(thread->worker.counter.control);
            node_counter_poll(&thread->worker.counter);
        }
    }
    thread->alphabeta.iterate(&thread->worker, depth);
}

static void finish_result(const void *context, SearchResult *result) {
    const ChessThread *thread = context;
    mate_solver_merge(&thread->solver, result);
    result->has_no_mate |= thread->request->limits.mate && !mate_goal_is_open(&thread->solver.goals[OUR_MATE]);
    result->has_no_mate &= !mates_within_limit(thread, result->lines[0].score);
}

void chess_thread_clear(ChessThread *thread) {
    worker_clear(&thread->worker);
    thread->solver.mate.pv.length = 0;
}

// Mates that the fifty-move rule could touch are dearer to prove, so they are left out while that leaves enough.
static int usual_mate_depth(const Position *position) {
    const int untouched = FIFTY_MOVE_PLIES - position->halfmove_clock;
    return untouched >= LEAST_MATE_DEPTH ? min_int(untouched, USUAL_MATE_DEPTH) : USUAL_MATE_DEPTH;
}

SearchThread chess_thread_start(ChessThread *thread, const SearchRequest *request, const RootMoveList *root_moves,
                                int thread_index) {
    Worker *worker = &thread->worker;
    thread->alphabeta = chess_search_thread(worker, root_moves, request->multi_pv);
    const bool solver_helps =
        request->tunables->parameters.use_mate_solver && !request->omits_mate_solver && request->forced_move == NO_MOVE;
    if (!request->limits.mate && !solver_helps) return thread->alphabeta;

    thread->request = request;
    thread->had_mate = mate_solver_has_mate(&thread->solver);
    thread->answered_at = 0;

    MateSolver *solver = &thread->solver;
    solver->game = request->game;
    solver->moves.count = worker->root.move_count;
    for (int i = 0; i < solver->moves.count; i++) solver->moves.moves[i] = worker->root.moves[i].move;
    solver->search.tt = worker->tt;
    solver->search.counter = &worker->counter;
    solver->search.thread_index = thread_index;
    const int usual_depth = usual_mate_depth(&request->game->position);
    mate_solver_start(solver, request->limits.mate ? 2 * request->limits.mate : usual_depth, usual_depth);

    thread->whole = thread->alphabeta;
    thread->whole.worker = thread;
    thread->whole.iterate = request->limits.mate ? iterate_mate : iterate_chess;
    thread->whole.finish_result = finish_result;
    thread->whole.heeds_mate_limit = true;
    return thread->whole;
}
