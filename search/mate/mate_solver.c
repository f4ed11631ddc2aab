#include "search/mate/mate_solver.h"

#include "search/mate/proof_search.h"

// The goal with the greater proof number gets one part in this many of a slice.
enum { UNLIKELY_GOAL_DIVISOR = 4 };

// Some mate is often far easier to prove than one within a tight limit, and its proof leads to the shorter ones. So
// until a goal has taken LONGER_MATE_NODES, its own depth gets only one part in OWN_DEPTH_DIVISOR. Up to
// QUICK_DEPTH the whole tree is too small for that to pay.
enum { LONGER_MATE_NODES = 700000, OWN_DEPTH_DIVISOR = 4, QUICK_DEPTH = 6 };

// We mate on odd plies, and they do on even ones.
static int depth_for(MateGoalKind kind, int depth) { return depth - (depth + (kind == OUR_MATE)) % 2; }

void mate_solver_start(MateSolver *solver, int depth, int longer_depth) {
    depth = solver->moves.count ? min_int(depth, 2 * MAX_MATE_MOVES) : 0;
    for (MateGoalKind kind = OUR_MATE; kind < MATE_GOAL_COUNT; kind++)
        solver->goals[kind] =
            (MateGoal){.depth = depth_for(kind, depth), .longer_depth = depth_for(kind, longer_depth), .proof = 1};
    solver->mate.pv.length = 0;
    solver->search.uncounted_moves = 0;
}

void mate_solver_accept(MateSolver *solver, const PvLine *mate) {
    if (mate_solver_has_mate(solver) && solver->mate.pv.length <= mate->pv.length) return;
    const Score score = mate->score;
    solver->mate = *mate;
    MateGoal *winner = &solver->goals[score > 0 ? OUR_MATE : THEIR_MATE];
    winner->depth = min_int(winner->depth, plies_to_mate(score) - 2);
    solver->goals[score > 0 ? THEIR_MATE : OUR_MATE].depth = 0;
}

// Says whether it found a mate.
static bool pursue(MateSolver *solver, MateGoalKind kind, int depth, uint64_t pause_at) {
    ProofSearch *search = &solver->search;
    MateGoal *goal = &solver->goals[kind];
    const Position *root = &solver->game->position;
    proof_search_set_game(search, solver->game, kind == OUR_MATE ? root->board.side : opponent(root->board.side));
    search->pause_at = pause_at;
    const ProofNumbers numbers = proof_search_run(search, root, &solver->moves, depth);
    goal->proof = kind == OUR_MATE ? numbers.phi : numbers.delta / (ProofNumber)solver->moves.count;
    const bool is_proved = proves_mate(search, root, numbers);
    if (!is_proved && (numbers.phi == 0 || numbers.delta == 0)) goal->depth = 0;

    PrincipalVariation line;
    if (!is_proved || !proof_search_line(search, root, &solver->moves, numbers.mate_depth, &line)) return false;
    const Score score = kind == OUR_MATE ? mate_in(line.length) : mated_in(line.length);
    mate_solver_accept(solver, &(PvLine){.score = score, .bound = BOUND_EXACT, .pv = line});
    return true;
}

static bool finds_longer_mate(MateSolver *solver, MateGoalKind kind, uint64_t pause_at) {
    const MateGoal *goal = &solver->goals[kind];
    const uint64_t now = solver->search.counter->nodes;
    return goal->depth > QUICK_DEPTH && goal->longer_depth > goal->depth && goal->nodes < LONGER_MATE_NODES &&
           now < pause_at && pursue(solver, kind, goal->longer_depth, pause_at - (pause_at - now) / OWN_DEPTH_DIVISOR);
}

static bool run_goal(MateSolver *solver, MateGoalKind kind, uint64_t pause_at) {
    MateGoal *goal = &solver->goals[kind];
    const NodeCounter *counter = solver->search.counter;
    const uint64_t nodes_before = counter->nodes;
    const bool had_mate = mate_solver_has_mate(solver);
    bool found = !had_mate && finds_longer_mate(solver, kind, pause_at);
    while ((had_mate || !found) && mate_goal_is_open(goal) && !counter->stopped &&
           pursue(solver, kind, goal->depth, pause_at))
        found = true;
    goal->nodes += counter->nodes - nodes_before;
    return found;
}

bool mate_solver_run(MateSolver *solver, uint64_t nodes) {
    const MateGoal *goals = solver->goals;
    const MateGoalKind likely = goals[THEIR_MATE].proof < goals[OUR_MATE].proof ? THEIR_MATE : OUR_MATE;
    const MateGoalKind unlikely = likely == OUR_MATE ? THEIR_MATE : OUR_MATE;
    const uint64_t end = solver->search.counter->nodes + nodes;
    const uint64_t reserved = mate_goal_is_open(&goals[unlikely]) ? nodes / UNLIKELY_GOAL_DIVISOR : 0;
    return run_goal(solver, likely, end - reserved) || run_goal(solver, unlikely, end);
}

static bool has_shorter_mate(const PvLine *line, const PvLine *mate) {
    return score_is_mate(line->score) && line->bound == BOUND_EXACT && (line->score > 0) == (mate->score > 0) &&
           plies_to_mate(line->score) <= plies_to_mate(mate->score);
}

void mate_solver_merge(const MateSolver *solver, SearchResult *result) {
    const PvLine *mate = &solver->mate;
    PvLine *lines = result->lines;
    if (!mate_solver_has_mate(solver) || has_shorter_mate(&lines[0], mate)) return;

    // The mate replaces the line of the same move, or else the last.
    int replaced = 0;
    while (replaced < result->multi_pv - 1 && lines[replaced].pv.moves[0] != mate->pv.moves[0]) replaced++;
    memmove(&lines[1], &lines[0], (size_t)replaced * sizeof *lines);
    lines[0] = *mate;
    result->selective_depth = max_int(result->selective_depth, mate->pv.length);

    // If the best move is mated, so are the others.
    for (int i = 1; i < result->multi_pv; i++) {
        if (lines[i].score <= mate->score) continue;
        lines[i].score = mate->score;
        lines[i].bound = mate->score < 0 ? BOUND_UPPER : BOUND_LOWER;
    }
}
