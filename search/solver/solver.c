#include "search/solver/solver.h"

#include "base/hash.h"

// An entry's contents are its bounds, its extra is a move, and its worth is the round above the bits of its node count.
enum { EFFORT_BITS = 6, BOUND_BITS = 16, LAST_ROUND = (1 << (32 - EFFORT_BITS)) - 1 };

static bool refuse(const BoardGame *game, Error *error) {
    Buffer solvable = {0};
    for (const BoardGame *other = BOARD_GAMES; other < BOARD_GAMES + BOARD_GAME_COUNT; other++)
        if (other->hooks) buffer_print(&solvable, "%s%s", solvable.size ? ", " : "", other->rules->name);
    error_set(error, "%s cannot be solved: choose from %s", game->rules->name, buffer_text(&solvable).start);
    buffer_free(&solvable);
    return false;
}

bool solver_init(Solver *solver, const BoardGame *game, size_t table_bytes, Error *error) {
    *solver = (Solver){.game = game};
    if (!game->hooks) return refuse(game, error);
    Pool *pool = pool_create(1, error);
    const bool ready = pool && buckets_resize(&solver->table, table_bytes, error);
    if (ready) buckets_clear(&solver->table, pool);
    pool_destroy(pool);
    return ready;
}

void solver_free(Solver *solver) { buckets_free(&solver->table); }

// A position's place in the transposition table (TT), if it is worth storing.
typedef struct {
    bool is_stored;
    uint64_t key;
    WideEntry entry;
} SolverSlot;

// This also prefetches the TT entry, which is seldom in the cache.
static void locate(const Solver *solver, const State *state, SolverSlot *slot) {
    slot->is_stored = solver->game->hooks->identify(state, slot->entry.identity);
    if (!slot->is_stored) return;
    slot->key = hash_bytes(slot->entry.identity, sizeof slot->entry.identity);
    buckets_prefetch(&solver->table, slot->key);
}

static bool find(const Solver *solver, SolverSlot *slot) {
    return slot->is_stored && wide_probe(&solver->table, slot->key, &slot->entry) &&
           slot->entry.worth >> EFFORT_BITS == solver->round;
}

static Score least_of(const WideEntry *entry) { return (int16_t)entry->contents; }
static Score most_of(const WideEntry *entry) { return (int16_t)(entry->contents >> BOUND_BITS); }

static void recall(const WideEntry *entry, NodeBounds *bounds) {
    bounds->least = max_int(bounds->least, least_of(entry));
    bounds->most = min_int(bounds->most, most_of(entry));
    for (int i = bounds->move_count - 1; i > 0; i--) {
        if (bounds->moves[i] != entry->extra) continue;
        bounds->moves[i] = bounds->moves[i - 1];
        bounds->moves[i - 1] = (Move)entry->extra;
    }
}

static Score search(Solver *solver, const State *state, SolverSlot *slot, Score target);

// Narrows the node's bounds until they cut, and returns the move that reached the target, if one did. A child's stored
// bound may do that without any search: an enhanced transposition cutoff (ETC).
static Move search_moves(Solver *solver, const State *state, Score target, NodeBounds *bounds) {
    SolverSlot children[MAX_SOLVER_MOVES];
    State next;
    for (int i = 0; i < bounds->move_count; i++) {
        solver->game->rules->play(&next, state, bounds->moves[i]);
        locate(solver, &next, &children[i]);
    }
    for (int i = 0; i < bounds->move_count && bounds->move_count > 1; i++) {
        if (!find(solver, &children[i]) || -most_of(&children[i].entry) < target) continue;
        bounds->least = -most_of(&children[i].entry);
        return bounds->moves[i];
    }
    Score best = bounds->least;
    for (int i = 0; i < bounds->move_count; i++) {
        solver->game->rules->play(&next, state, bounds->moves[i]);
        best = max_int(best, -search(solver, &next, &children[i], 1 - target));
        if (best < target) continue;
        bounds->least = best;
        return bounds->moves[i];
    }
    bounds->most = best;
    return NO_MOVE;
}

// Returns a lower bound of at least `target`, or an upper bound below it.
static Score search(Solver *solver, const State *state, SolverSlot *slot, Score target) {
    const uint64_t nodes_before = solver->nodes++;
    WideEntry *entry = &slot->entry;
    NodeBounds bounds;
    bounds.move_count = 0;
    solver->game->hooks->bounds(state, target, &bounds);
    if (!bounds_cut(&bounds, target) && find(solver, slot)) recall(entry, &bounds);
    if (!bounds_cut(&bounds, target)) {
        entry->extra = search_moves(solver, state, target, &bounds);
        entry->contents = (uint16_t)bounds.least | (uint64_t)(uint16_t)bounds.most << BOUND_BITS;
        entry->worth = solver->round << EFFORT_BITS | (uint32_t)bits_highest(solver->nodes - nodes_before);
        if (slot->is_stored) wide_store(&solver->table, slot->key, entry);
    }
    return bounds.least >= target ? bounds.least : bounds.most;
}

// Null-window searches far from a draw finish quickly, so they come first.
static Score next_target(Score least, Score most) {
    const Score middle = least + (most - least) / 2;
    return 1 + (middle <= 0 ? min_int(middle, least / 2) : max_int(middle, most / 2));
}

Score solver_solve(Solver *solver, const State *state) {
    solver->round = solver->round % LAST_ROUND + 1;
    solver->nodes = 0;
    SolverSlot slot;
    locate(solver, state, &slot);
    NodeBounds known = {0};
    solver->game->hooks->bounds(state, SCORE_INFINITE, &known);
    while (known.least < known.most) {
        const Score target = clamp_int(next_target(known.least, known.most), known.least + 1, known.most);
        const Score bound = search(solver, state, &slot, target);
        if (bound >= target)
            known.least = bound;
        else
            known.most = bound;
    }
    return known.least;
}
