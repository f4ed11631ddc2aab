#include "search/generic/thinker.h"

enum { SCORE_PER_POINT = 100 };

static Score lead_of(const Score standings[], int count, int player) {
    Score rival = standings[player ? 0 : 1];
    for (int other = 0; other < count; other++)
        if (other != player) rival = max_int(rival, standings[other]);
    return standings[player] - rival;
}

static Score final_score(const Rules *rules, int margin, int ply) {
    if (margin == 0) return SCORE_DRAW;
    const int sign = margin > 0 ? 1 : -1;
    if (rules->awaits_roll) return sign * SCORE_CERTAIN;
    return rules->plays_for_points ? clamp_evaluation(sign * SCORE_CERTAIN + margin * SCORE_PER_POINT)
                                   : sign * mate_in(ply);
}

Values static_values(const BoardGame *game, const Tunables *tunables, const State *state, bool is_over, int ply) {
    const Rules *rules = game->rules;
    Score standings[MAX_PLAYERS] = {0};
    if (is_over)
        for (int player = 0; player < rules->player_count; player++) standings[player] = rules->points(state, player);
    else
        game->evaluation->evaluate(state, tunables_weights_of(tunables, game), standings);

    Values values = {0};
    for (int player = 0; player < rules->player_count; player++) {
        const Score lead = lead_of(standings, rules->player_count, player);
        values.of[player] =
            is_over ? final_score(rules, lead, ply) : clamp_int(lead, 1 - SCORE_CERTAIN, SCORE_CERTAIN - 1);
    }
    return values;
}

// A draw that a player must claim comes of the path, so another way to the position may go deeper.
static bool could_go_on(const Thinker *thinker, Spot spot) {
    if (!thinker->rules->list_moves_regardless) return false;
    MoveList moves;
    thinker->rules->list_moves_regardless(spot.state, &moves);
    return moves.count > 0;
}

bool thinker_finds_leaf(Thinker *thinker, Spot spot, MoveList *moves, Values *values) {
    node_counter_add(&thinker->counter);
    thinker->pvs[spot.ply].length = 0;
    thinker->root.selective_depth = max_int(thinker->root.selective_depth, spot.ply);
    thinker->rules->list_moves(spot.state, moves);
    if (moves->count && spot.depth > 0 && spot.ply < MAX_PLY - 1 && !thinker->counter.stopped) return false;
    thinker->saw_horizon |= moves->count > 0 || could_go_on(thinker, spot);
    *values =
        static_values(thinker->request->board_game, thinker->request->tunables, spot.state, !moves->count, spot.ply);
    return true;
}

Spot thinker_step(const Thinker *thinker, Spot spot, Move move, State *storage) {
    thinker->rules->play(storage, spot.state, move);
    return (Spot){storage, spot.depth - !rules_await_roll(thinker->rules, spot.state), spot.ply + 1};
}

void thinker_update_pv(Thinker *thinker, Spot spot, Move move) {
    pv_join(&thinker->pvs[spot.ply], move, &thinker->pvs[spot.ply + 1]);
}

void thinker_clear(Thinker *thinker) { thinker->searches = 0; }
