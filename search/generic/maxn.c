// Max-n: each player chooses the move that is best for themselves. Only the table spares it any work.
#include "search/generic/thinker.h"
#include "tt/wide.h"

enum { SCORE_BITS = 16 };

static Values search(Thinker *thinker, Spot spot);

// An entry's `extra` is twice its depth, plus one if its search saw the horizon.
static WideEntry entry_for(const Thinker *thinker, Spot spot, uint64_t key, Values values) {
    WideEntry entry = {.identity = {key},
                       .extra = 2 * (uint32_t)spot.depth + thinker->saw_horizon,
                       .worth = (uint32_t)spot.depth + PLIES_PER_SEARCH * thinker->searches};
    for (int player = 0; player < MAX_PLAYERS; player++)
        entry.contents |= (uint64_t)(uint16_t)score_to_tt(values.of[player], spot.ply) << SCORE_BITS * player;
    return entry;
}

static bool table_answers(Thinker *thinker, Spot spot, uint64_t key, Values *values) {
    WideEntry entry = {.identity = {key}};
    if (!wide_probe(&thinker->tt->storage, key, &entry) ||
        !thinker_trusts(thinker, spot, (int)entry.extra / 2, entry.extra % 2))
        return false;
    for (int player = 0; player < MAX_PLAYERS; player++)
        values->of[player] = score_from_tt((int16_t)(entry.contents >> SCORE_BITS * player), spot.ply);
    thinker->saw_horizon |= entry.extra % 2;
    return true;
}

static Values search_moves(Thinker *thinker, Spot spot, const MoveList *moves) {
    const bool rolls = rules_await_roll(thinker->rules, spot.state);
    const int mover = thinker->rules->turn(spot.state);
    Values best = {0}, mean = {0};
    for (int i = 0; i < moves->count; i++) {
        State next;
        const Values values = search(thinker, thinker_step(thinker, spot, moves->moves[i], &next));
        for (int player = 0; player < MAX_PLAYERS; player++) mean.of[player] += values.of[player];
        if (rolls || (i > 0 && values.of[mover] <= best.of[mover])) continue;
        best = values;
        thinker_update_pv(thinker, spot, moves->moves[i]);
    }
    for (int player = 0; player < MAX_PLAYERS; player++) mean.of[player] /= max_int(moves->count, 1);
    return rolls ? mean : best;
}

static Values search(Thinker *thinker, Spot spot) {
    MoveList moves;
    Values values;
    if (thinker_finds_leaf(thinker, spot, &moves, &values)) return values;
    const uint64_t key = thinker->rules->key(spot.state);
    if (table_answers(thinker, spot, key, &values)) return values;

    const bool saw_horizon = thinker->saw_horizon;
    thinker->saw_horizon = false;
    values = search_moves(thinker, spot, &moves);
    const WideEntry entry = entry_for(thinker, spot, key, values);
    if (!thinker->counter.stopped) wide_store(&thinker->tt->storage, key, &entry);
    thinker->saw_horizon |= saw_horizon;
    return values;
}

Score maxn_value(Thinker *thinker, Spot spot, Score floor) {
    (void)floor;
    return search(thinker, spot).of[thinker->hero];
}
