// Plain minimax, and with dice expectiminimax: the reference for the other searches.
#include "search/generic/thinker.h"

static Score search(Thinker *thinker, Spot spot) {
    MoveList moves;
    Values values;
    if (thinker_finds_leaf(thinker, spot, &moves, &values)) return values.of[thinker->hero];

    const bool rolls = rules_await_roll(thinker->rules, spot.state);
    const int sign = thinker->rules->turn(spot.state) == thinker->hero ? 1 : -1;
    Score best = -SCORE_INFINITE, sum = 0;
    for (int i = 0; i < moves.count; i++) {
        State next;
        const Score score = search(thinker, thinker_step(thinker, spot, moves.moves[i], &next));
        sum += score;
        if (rolls || sign * score <= best) continue;
        best = sign * score;
        thinker_update_pv(thinker, spot, moves.moves[i]);
    }
    return rolls ? sum / max_int(moves.count, 1) : sign * best;
}

Score minimax_value(Thinker *thinker, Spot spot, Score floor) {
    (void)floor;
    return search(thinker, spot);
}
