#include "search/solver/solver.h"

#include "base/hash.h"

// An entry's contents are its bounds, its extra is a move, and its worth is the round above the bits of its node count.
enum { EFFORT_BITS = 6, BOUND_BITS = 16, LAST_ROUND = (1 << (32 - EFFORT_BITS)) - 1 };

static bool refuse(const BoardGame *game, Error *error) {
    Buffer solvable = {0};
    for (const BoardGame *other = BOARD_GAMES; other < BOARD_GAMES + BOARD_GAME_COUNT; other++)
        if (other->aids) buffer_print(&solvable, "%s%s", solvable.size ? ", " : "", other->rules->name);
    error_set(error, "%s cannot be solved: choose from %s", game->rules->name, buffer_text(&solvable).start);
    buffer_free(&solvable);
    return false;
}

bool solver_init(Solver *solver, const BoardGame *game, size_t table_bytes, Error *error) {
    *solver = (Solver){.game = game};
    if (!game->aids) return refuse(game, error);
    Pool *pool = pool_create(1, error);
    const bool ready = pool && buckets_resize(&solver->table, table_bytes, error);
    if (ready) buckets_clear(&solver->table, pool);
    pool_destroy(pool);
    return ready;
}

void solver_free(Solver *solver) { buckets_free(&solver->table); }

// Where a position is in the table, if it is worth a place.
typedef struct {
    bool is_stored;
    uint64_t key;
    WideEntry entry;
} Address;

// The table is far away, so this also starts to fetch the entry.
static void locate(const Solver *solver, const State *state, Address *address) {
    address->is_stored = solver->game->aids->identify(state, address->entry.identity);
    if (!address->is_stored) return;
    address->key = hash_bytes(address->entry.identity, sizeof address->entry.identity);
    buckets_prefetch(&solver->table, address->key);
}

static bool find(const Solver *solver, Address *address) {
    return address->is_stored && wide_probe(&solver->table, address->key, &address->entry) &&
           address->entry.worth >> EFFORT_BITS == solver->round;
}

static Score least_of(const WideEntry *entry) { return (int16_t)entry->contents; }
static Score most_of(const WideEntry *entry) { return (int16_t)(entry->contents >> BOUND_BITS); }

static void recall(const WideEntry *entry, Survey *survey) {
    survey->least = max_int(survey->least, least_of(entry));
    survey->most = min_int(survey->most, most_of(entry));
    for (int i = survey->move_count - 1; i > 0; i--) {
        if (survey->moves[i] != entry->extra) continue;
        survey->moves[i] = survey->moves[i - 1];
        survey->moves[i - 1] = (Move)entry->extra;
    }
}

static Score search(Solver *solver, const State *state, Address *address, Score target);

// Narrows the survey's bounds until they answer, and returns the move that reached the target, if one did. A child's
// stored bound may do that without any search.
static Move search_moves(Solver *solver, const State *state, Score target, Survey *survey) {
    Address children[MAX_SURVEYED_MOVES];
    State next;
    for (int i = 0; i < survey->move_count; i++) {
        solver->game->rules->play(&next, state, survey->moves[i]);
        locate(solver, &next, &children[i]);
    }
    for (int i = 0; i < survey->move_count && survey->move_count > 1; i++) {
        if (!find(solver, &children[i]) || -most_of(&children[i].entry) < target) continue;
        survey->least = -most_of(&children[i].entry);
        return survey->moves[i];
    }
    Score best = survey->least;
    for (int i = 0; i < survey->move_count; i++) {
        solver->game->rules->play(&next, state, survey->moves[i]);
        best = max_int(best, -search(solver, &next, &children[i], 1 - target));
        if (best < target) continue;
        survey->least = best;
        return survey->moves[i];
    }
    survey->most = best;
    return NO_MOVE;
}

// Returns a lower bound of at least `target`, or an upper bound below it.
static Score search(Solver *solver, const State *state, Address *address, Score target) {
    const uint64_t nodes_before = solver->nodes++;
    WideEntry *entry = &address->entry;
    Survey survey;
    survey.move_count = 0;
    solver->game->aids->survey(state, target, &survey);
    if (!survey_answers(&survey, target) && find(solver, address)) recall(entry, &survey);
    if (!survey_answers(&survey, target)) {
        entry->extra = search_moves(solver, state, target, &survey);
        entry->contents = (uint16_t)survey.least | (uint64_t)(uint16_t)survey.most << BOUND_BITS;
        entry->worth = solver->round << EFFORT_BITS | (uint32_t)bits_highest(solver->nodes - nodes_before);
        if (address->is_stored) wide_store(&solver->table, address->key, entry);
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
    Address address;
    locate(solver, state, &address);
    Survey known = {0};
    solver->game->aids->survey(state, SCORE_INFINITE, &known);
    while (known.least < known.most) {
        const Score target = clamp_int(next_target(known.least, known.most), known.least + 1, known.most);
        const Score bound = search(solver, state, &address, target);
        if (bound >= target)
            known.least = bound;
        else
            known.most = bound;
    }
    return known.least;
}
