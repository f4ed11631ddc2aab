#include "search/solver/root_solver.h"

// Once the end is in reach, a proof is worth far more than another ply.
enum { SOLVER_NODES_PER_SEARCH_NODE = 8 };

static SolverMove *entry_of(RootSolver *self, Move move) {
    SolverMove *entry = self->moves;
    while (entry->move != move) entry++;
    return entry;
}

static State state_after(const RootSolver *self, Move move) {
    State next;
    self->solver.game->rules->play(&next, self->state, move);
    return next;
}

static Score search_score(const RootSolver *self, Score value) {
    return self->solver.game->hooks->search_score(self->state, value);
}

void root_solver_start(RootSolver *self, Solver solver, const State *state, Root *root) {
    *self = (RootSolver){.solver = solver, .state = state, .root = root};
    for (int i = 0; i < root->move_count; i++) {
        const State next = state_after(self, root->moves[i].move);
        const ValueRange reply = solver_range(&solver, &next);
        self->moves[i] = (SolverMove){root->moves[i].move, {-reply.most, -reply.least}, SCORE_DRAW};
    }
}

// In a game for points, 1 or -1 if it is proved that the move wins or loses. Otherwise 0.
static int proved_sign(const RootSolver *self, const SolverMove *entry) {
    return self->solver.game->rules->plays_for_points ? (entry->range.least > 0) - (entry->range.most < 0) : 0;
}

// Among proved wins or losses, the evaluation still tells the margins apart.
static CorrectedScore corrected(const RootSolver *self, const SolverMove *entry) {
    const Score estimate =
        entry->estimate + (abs(entry->estimate) < SCORE_CERTAIN ? proved_sign(self, entry) * SCORE_CERTAIN : 0);
    const Score score =
        clamp_int(estimate, search_score(self, entry->range.least), search_score(self, entry->range.most));
    return (CorrectedScore){score, score > estimate ? BOUND_LOWER : score < estimate ? BOUND_UPPER : BOUND_EXACT};
}

bool root_solver_needs_score(RootSolver *self, Move move) { return proved_sign(self, entry_of(self, move)) != 0; }

CorrectedScore root_solver_correct(RootSolver *self, Move move, Score estimate) {
    SolverMove *entry = entry_of(self, move);
    entry->estimate = estimate;
    return corrected(self, entry);
}

// Tests the root's moves from `first` on, in the search's order, until one reaches the target.
static void test_moves(RootSolver *self, int first, Score target) {
    for (int i = first; i < self->root->move_count; i++) {
        SolverMove *entry = entry_of(self, self->root->moves[i].move);
        if (entry->range.most < target) continue;
        const State next = state_after(self, entry->move);
        const Score bound = -solver_test(&self->solver, &next, 1 - target);
        if (solver_is_halted(&self->solver)) return;
        *(bound >= target ? &entry->range.least : &entry->range.most) = bound;
        if (bound >= target) return;
    }
}

// The best of the root's moves from `first` on, with its exact value. NULL if the solver halts.
static const SolverMove *solve_moves(RootSolver *self, int first) {
    while (!solver_is_halted(&self->solver)) {
        const SolverMove *best = entry_of(self, self->root->moves[first].move);
        Score most = best->range.most;
        for (int i = first + 1; i < self->root->move_count; i++) {
            const SolverMove *entry = entry_of(self, self->root->moves[i].move);
            if (entry->range.least > best->range.least) best = entry;
            most = max_int(most, entry->range.most);
        }
        if (best->range.least == most) return best;
        test_moves(self, first, solver_next_target((ValueRange){best->range.least, most}));
    }
    return NULL;
}

static PrincipalVariation perfect_line(const RootSolver *self, const SolverMove *first) {
    Solver unlimited = self->solver;
    unlimited.node_limit = UINT64_MAX;
    PrincipalVariation pv = {0};
    State state = *self->state;
    Score value = first->range.least;
    for (Move move = first->move; move != NO_MOVE; move = solver_best_move(&unlimited, &state, value)) {
        pv.moves[pv.length++] = move;
        unlimited.game->rules->play(&state, &state, move);
        value = -value;
    }
    return pv;
}

// The lines are played out only when all are solved, since a halt would waste that work.
static bool solve_lines(RootSolver *self) {
    Root *root = self->root;
    for (int index = 0; index < root->multi_pv; index++) {
        const SolverMove *best = solve_moves(self, index);
        if (!best) return false;
        root_record_line(root, index, search_score(self, best->range.least), BOUND_EXACT,
                         &(PrincipalVariation){1, {best->move}});
    }
    for (PvLine *line = root->unfinished; line < root->unfinished + root->multi_pv; line++) {
        line->pv = perfect_line(self, entry_of(self, line->pv.moves[0]));
        root->selective_depth = max_int(root->selective_depth, line->pv.length);
    }
    return true;
}

// The search may stop before another iteration ends, so the last one's lines take in the new proofs at once.
static void correct_lines(RootSolver *self) {
    Root *root = self->root;
    for (int index = 0; index < root->multi_pv; index++) {
        const SolverMove *best = entry_of(self, root->moves[index].move);
        for (int i = index + 1; i < root->move_count; i++) {
            const SolverMove *entry = entry_of(self, root->moves[i].move);
            if (corrected(self, entry).score > corrected(self, best).score) best = entry;
        }
        const CorrectedScore found = corrected(self, best);
        PvLine *line = &root->lines[index];
        if (best->move != line->pv.moves[0] || found.bound != BOUND_EXACT)
            line->pv = (PrincipalVariation){1, {best->move}};
        line->score = found.score;
        line->bound = found.bound;
        root_record_line(root, index, line->score, line->bound, &line->pv);
    }
}

bool root_solver_run(RootSolver *self, int depth) {
    const SolverHooks *hooks = self->solver.game->hooks;
    if (hooks->empty_squares(self->state) > depth + hooks->reach) return false;
    const NodeCounter *counter = self->solver.counter;
    const uint64_t nodes_before = counter->nodes;
    self->solver.node_limit = (1 + SOLVER_NODES_PER_SEARCH_NODE) * (nodes_before - self->nodes);
    const bool is_solved = solve_lines(self);
    self->nodes += counter->nodes - nodes_before;
    if ((!is_solved || counter->stopped) && self->root->depth > 0) correct_lines(self);
    return is_solved;
}
