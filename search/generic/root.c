#include "search/generic/thinker.h"

static Score value_after(Thinker *thinker, Spot spot, Score floor) {
    switch (thinker->request->method) {
    case SEARCH_MINIMAX:
    case SEARCH_EXPECTIMINIMAX: return minimax_value(thinker, spot, floor);
    case SEARCH_MAXN: return maxn_value(thinker, spot, floor);
    default: return alphabeta_value(thinker, spot, floor);
    }
}

// Finds the best of the moves that head no earlier line. A new best moves ahead of those already searched.
static void search_line(Thinker *thinker, int index, int depth) {
    Root *root = &thinker->root;
    const Spot spot = {thinker->request->state, depth, 0};
    Score best = -SCORE_INFINITE;
    for (RootMove *entry = root->moves + index; entry < root->moves + root->move_count; entry++) {
        const uint64_t nodes_before = thinker->meter.nodes;
        State next;
        const Score score = value_after(thinker, thinker_step(thinker, spot, entry->move, &next), best);
        entry->nodes += thinker->meter.nodes - nodes_before;
        if (thinker->meter.stopped) return;
        if (score <= best) continue;
        best = score;
        thinker_extend_variation(thinker, spot, entry->move);
        root_record_line(root, index, score, BOUND_EXACT, &thinker->variations[0]);
    }
}

static void iterate(void *context, int depth) {
    Thinker *thinker = context;
    thinker->saw_horizon = false;
    for (int index = 0; index < thinker->root.line_count && !thinker->meter.stopped; index++)
        search_line(thinker, index, depth);
    thinker->root.is_solved = !thinker->saw_horizon && !thinker->meter.stopped;
}

Seeker generic_seeker(Thinker *thinker, const SearchRequest *request, TranspositionTable *tt, Meter meter) {
    const Rules *rules = request->board_game->rules;
    thinker->meter = meter;
    thinker->request = request;
    thinker->rules = rules;
    thinker->tt = tt;
    thinker->hero = rules->turn(request->state);
    thinker->searches++;
    memset(thinker->history, 0, sizeof thinker->history);

    MoveList legal;
    rules_list_root_moves(rules, request->state, &legal);
    const MoveList *moves = legal.count && request->only && request->only->count ? request->only : &legal;
    Root *root = &thinker->root;
    root_clear(root);
    for (int i = 0; i < moves->count; i++)
        root_add_move(root, (RootMove){.move = moves->moves[i], .known = SCORE_NONE});
    const Values guess = static_values(request->board_game, request->knowledge, request->state, !legal.count, 0);
    root_guess_lines(root, request->line_count, guess.of[thinker->hero]);
    return (Seeker){.worker = thinker, .meter = &thinker->meter, .root = root, .iterate = iterate};
}
