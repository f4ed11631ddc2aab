#include "search/solver/solver.h"

#include "base/hash.h"

// An entry's contents are its bounds, its extra is a move, and its worth is the round above the bits of its node count.
enum { EFFORT_BITS = 6, BOUND_BITS = 16, LAST_ROUND = (1 << (32 - EFFORT_BITS)) - 1 };

bool solver_init(Solver *solver, const BoardGame *game, size_t table_bytes, Error *error) {
    *solver = (Solver){.game = game};
    if (!game->aids) return FAIL(error, "%s cannot be solved: solve is for connect4 and othello", game->rules->name);
    Pool *pool = pool_create(1, error);
    const bool ready = pool && buckets_resize(&solver->table, table_bytes, error);
    if (ready) buckets_clear(&solver->table, pool);
    pool_destroy(pool);
    return ready;
}

void solver_free(Solver *solver) { buckets_free(&solver->table); }

static void recall(const Solver *solver, uint64_t key, WideEntry *entry, Survey *survey) {
    if (!wide_probe(&solver->table, key, entry) || entry->worth >> EFFORT_BITS != solver->round) return;
    survey->least = max_int(survey->least, (int16_t)entry->contents);
    survey->most = min_int(survey->most, (int16_t)(entry->contents >> BOUND_BITS));
    for (int i = survey->move_count - 1; i > 0; i--) {
        if (survey->moves[i] != entry->extra) continue;
        survey->moves[i] = survey->moves[i - 1];
        survey->moves[i - 1] = (Move)entry->extra;
    }
}

static Score search(Solver *solver, const State *state, Score target);

// Narrows the survey's bounds until they answer, and returns the move that reached the target, if one did.
static Move search_moves(Solver *solver, const State *state, Score target, Survey *survey) {
    Score best = survey->least;
    for (int i = 0; i < survey->move_count; i++) {
        State next;
        solver->game->rules->play(&next, state, survey->moves[i]);
        best = max_int(best, -search(solver, &next, 1 - target));
        if (best < target) continue;
        survey->least = best;
        return survey->moves[i];
    }
    survey->most = best;
    return NO_MOVE;
}

// Returns a lower bound of at least `target`, or an upper bound below it.
static Score search(Solver *solver, const State *state, Score target) {
    const SolverAids *aids = solver->game->aids;
    const uint64_t nodes_before = solver->nodes++;
    WideEntry entry;
    const bool is_stored = aids->identify(state, entry.identity);
    const uint64_t key = is_stored ? hash_bytes(entry.identity, sizeof entry.identity) : 0;
    buckets_prefetch(&solver->table, key);

    Survey survey;
    survey.move_count = 0;
    aids->survey(state, target, &survey);
    if (is_stored && !survey_answers(&survey, target)) recall(solver, key, &entry, &survey);
    if (!survey_answers(&survey, target)) {
        entry.extra = search_moves(solver, state, target, &survey);
        entry.contents = (uint16_t)survey.least | (uint64_t)(uint16_t)survey.most << BOUND_BITS;
        entry.worth = solver->round << EFFORT_BITS | (uint32_t)bits_highest(solver->nodes - nodes_before);
        if (is_stored) wide_store(&solver->table, key, &entry);
    }
    return survey.least >= target ? survey.least : survey.most;
}

// Questions far from a draw are answered quickly, so they are asked first.
static Score next_target(Score least, Score most) {
    const Score middle = least + (most - least) / 2;
    return 1 + (middle <= 0 ? min_int(middle, least / 2) : max_int(middle, most / 2));
}

Score solver_solve(Solver *solver, const State *state) {
    solver->round = solver->round % LAST_ROUND + 1;
    solver->nodes = 0;
    Survey known = {0};
    solver->game->aids->survey(state, SCORE_INFINITE, &known);
    while (known.least < known.most) {
        const Score target = clamp_int(next_target(known.least, known.most), known.least + 1, known.most);
        const Score bound = search(solver, state, target);
        *(bound >= target ? &known.least : &known.most) = bound;
    }
    return known.least;
}
