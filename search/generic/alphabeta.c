// Alpha-beta with the table. Against several rivals it is paranoid search, and it prunes rolls by Star1.
#include "search/generic/thinker.h"

enum { HISTORY_LIMIT = 1 << 28 };

// Scores and windows are those of the mover's side: the hero, or all the others together.
static Score search(Thinker *thinker, Spot spot, Window window, bool is_pv);

static bool hero_moves(const Thinker *thinker, Spot spot) { return thinker->rules->turn(spot.state) == thinker->hero; }

static Score search_as(Thinker *thinker, bool is_hero, Spot spot, Window window, bool is_pv) {
    return hero_moves(thinker, spot) == is_hero ? search(thinker, spot, window, is_pv)
                                                : -search(thinker, spot, child_window(window), is_pv);
}

// A move after the first is expected to fail, which a null window shows more cheaply. Averages make that seldom so.
static Score search_child(Thinker *thinker, bool is_hero, Spot child, Window window, bool is_pv, bool is_first) {
    if (!is_first && window.alpha + 1 < window.beta && !thinker->rules->awaits_roll) {
        const Score score = search_as(thinker, is_hero, child, window_at(window.alpha + 1), false);
        if (score <= window.alpha || score >= window.beta) return score;
    }
    return search_as(thinker, is_hero, child, window, is_pv);
}

// Each roll gets the window outside which the average is settled, however well or badly the remaining rolls go.
static Score search_rolls(Thinker *thinker, Spot spot, const MoveList *rolls, Window window) {
    const int count = max_int(rolls->count, 1);
    Score sum = 0;
    for (int i = 0; i < rolls->count; i++) {
        const Score at_stake = (count - 1 - i) * SCORE_CERTAIN;
        const Score too_low = count * window.alpha - sum - at_stake, too_high = count * window.beta - sum + at_stake;
        const Window inner = {clamp_int(too_low, -SCORE_CERTAIN - 1, SCORE_CERTAIN),
                              clamp_int(too_high, -SCORE_CERTAIN, SCORE_CERTAIN + 1)};
        State next;
        const Spot child = thinker_step(thinker, spot, rolls->moves[i], &next);
        const Score score = search_as(thinker, hero_moves(thinker, spot), child, inner, false);
        sum += score;
        if (score <= too_low) return (sum + at_stake) / count;
        if (score >= too_high) return (sum - at_stake) / count;
    }
    return sum / count;
}

// Swaps the most promising of the moves from `first` on into that place.
static Move pick_move(MoveList *moves, int first, Move stored, const int32_t history[HISTORY_SLOTS]) {
    Move *best = &moves->moves[first];
    for (Move *move = best + 1; move < moves->moves + moves->count && *best != stored; move++)
        if (*move == stored || history[*move % HISTORY_SLOTS] > history[*best % HISTORY_SLOTS]) best = move;
    const Move picked = *best;
    *best = moves->moves[first];
    moves->moves[first] = picked;
    return picked;
}

// `best_move` comes in as the one to try first.
static Score search_moves(Thinker *thinker, Spot spot, MoveList *moves, Window window, bool is_pv, Move *best_move) {
    const int mover = thinker->rules->turn(spot.state);
    const Move stored = *best_move;
    Score best = -SCORE_INFINITE;
    for (int i = 0; i < moves->count && best < window.beta; i++) {
        const Move move = pick_move(moves, i, stored, thinker->history[mover]);
        State next;
        const Spot child = thinker_step(thinker, spot, move, &next);
        best = max_int(best, search_child(thinker, mover == thinker->hero, child, window, is_pv, i == 0));
        if (best <= window.alpha) continue;
        window.alpha = best;
        *best_move = move;
        if (is_pv) thinker_update_pv(thinker, spot, move);
    }
    int32_t *merit = &thinker->history[mover][*best_move % HISTORY_SLOTS];
    if (best >= window.beta) *merit = min_int(*merit + spot.depth * spot.depth, HISTORY_LIMIT);
    return best;
}

static Bound bound_of(Score score, Window window) {
    return score >= window.beta ? BOUND_LOWER : score <= window.alpha ? BOUND_UPPER : BOUND_EXACT;
}

// An entry's `evaluation` holds whether its search saw the horizon.
static Score search(Thinker *thinker, Spot spot, Window window, bool is_pv) {
    MoveList moves;
    Values values;
    if (thinker_finds_leaf(thinker, spot, &moves, &values))
        return hero_moves(thinker, spot) ? values.of[thinker->hero] : -values.of[thinker->hero];

    // With several rivals, a score depends on whom they are against.
    const uint64_t key =
        thinker->rules->key(spot.state) + (uint64_t)(thinker->rules->player_count > 2 ? thinker->hero : 0);
    TranspositionEntry entry = {0};
    if (tt_probe(thinker->tt, key, &entry) && !is_pv && thinker_trusts(thinker, spot, entry.depth, entry.evaluation)) {
        const Score score = score_from_tt(entry.score, spot.ply);
        if (entry.bound == BOUND_EXACT || entry.bound == bound_of(score, window)) {
            thinker->saw_horizon |= entry.evaluation != 0;
            return score;
        }
    }

    const bool saw_horizon = thinker->saw_horizon;
    thinker->saw_horizon = false;
    const Score score = rules_await_roll(thinker->rules, spot.state)
                            ? search_rolls(thinker, spot, &moves, window)
                            : search_moves(thinker, spot, &moves, window, is_pv, &entry.move);
    if (!thinker->counter.stopped)
        tt_store(thinker->tt, key,
                 (TranspositionEntry){.move = entry.move,
                                      .score = (int16_t)score_to_tt(score, spot.ply),
                                      .evaluation = thinker->saw_horizon,
                                      .depth = spot.depth,
                                      .bound = bound_of(score, window)});
    thinker->saw_horizon |= saw_horizon;
    return score;
}

Score alphabeta_value(Thinker *thinker, Spot spot, Score floor) {
    return search_child(thinker, true, spot, (Window){floor, SCORE_INFINITE}, true, floor == -SCORE_INFINITE);
}
