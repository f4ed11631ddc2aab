#include "search/solver/solver.h"

#include "base/hash.h"

// An entry's contents are its bounds, its extra is a move, and its worth is the age above the bits of its node count.
enum { EFFORT_BITS = 6, BOUND_BITS = 16 };
_Static_assert(LAST_SOLVER_AGE <= UINT32_MAX >> EFFORT_BITS, "an entry must hold its age");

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
           slot->entry.worth >> EFFORT_BITS >= solver->oldest_age;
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

static Score search(const Solver *solver, const State *state, SolverSlot *slot, Score target);

// Narrows the node's bounds until they cut, and returns the move that reached the target, if one did. A child's stored
// bound may do that without any search: an enhanced transposition cutoff (ETC).
static Move search_moves(const Solver *solver, const State *state, Score target, NodeBounds *bounds) {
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
    for (int i = 0; i < bounds->move_count && !solver_is_halted(solver); i++) {
        solver->game->rules->play(&next, state, bounds->moves[i]);
        best = max_int(best, -search(solver, &next, &children[i], 1 - target));
        if (best < target) continue;
        bounds->least = best;
        return bounds->moves[i];
    }
    bounds->most = best;
    return NO_MOVE;
}

static Score search(const Solver *solver, const State *state, SolverSlot *slot, Score target) {
    const uint64_t nodes_before = solver->counter->nodes;
    node_counter_add(solver->counter);
    WideEntry *entry = &slot->entry;
    NodeBounds bounds;
    bounds.move_count = 0;
    solver->game->hooks->bounds(state, target, &bounds);
    if (!bounds_cut(&bounds, target) && find(solver, slot)) recall(entry, &bounds);
    if (!bounds_cut(&bounds, target)) {
        entry->extra = search_moves(solver, state, target, &bounds);
        if (solver_is_halted(solver)) return SCORE_DRAW;
        entry->contents = (uint16_t)bounds.least | (uint64_t)(uint16_t)bounds.most << BOUND_BITS;
        entry->worth = solver->age << EFFORT_BITS | (uint32_t)bits_highest(solver->counter->nodes - nodes_before);
        if (slot->is_stored) wide_store(&solver->table, slot->key, entry);
    }
    return bounds.least >= target ? bounds.least : bounds.most;
}

ValueRange solver_range(const Solver *solver, const State *state) {
    NodeBounds bounds = {0};
    solver->game->hooks->bounds(state, SCORE_INFINITE, &bounds);
    return (ValueRange){bounds.least, bounds.most};
}

// Null-window searches far from a draw finish quickly, so they come first.
Score solver_next_target(ValueRange range) {
    const Score middle = range.least + (range.most - range.least) / 2;
    const Score below = middle <= 0 ? min_int(middle, range.least / 2) : max_int(middle, range.most / 2);
    return clamp_int(below + 1, range.least + 1, range.most);
}

Score solver_test(const Solver *solver, const State *state, Score target) {
    SolverSlot slot;
    locate(solver, state, &slot);
    return search(solver, state, &slot, target);
}

Score solver_value(const Solver *solver, const State *state) {
    ValueRange range = solver_range(solver, state);
    while (range.least < range.most && !solver_is_halted(solver)) {
        const Score target = solver_next_target(range), bound = solver_test(solver, state, target);
        *(bound >= target ? &range.least : &range.most) = bound;
    }
    return range.least;
}

// The hooks list no moves where they know the value, so this takes those of the rules.
Move solver_best_move(const Solver *solver, const State *state, Score value) {
    MoveList legal;
    solver->game->rules->list_moves(state, &legal);
    NodeBounds bounds = {.least = value - 1};
    for (int i = 0; i < legal.count; i++) node_bounds_add(&bounds, legal.moves[i], 0);
    const Move best = search_moves(solver, state, value, &bounds);
    return solver_is_halted(solver) ? NO_MOVE : best;
}
