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
        const uint64_t nodes_before = thinker->counter.nodes;
        State next;
        const Score score = value_after(thinker, thinker_step(thinker, spot, entry->move, &next), best);
        entry->nodes += thinker->counter.nodes - nodes_before;
        if (thinker->counter.stopped) return;
        if (score <= best) continue;
        best = score;
        thinker_update_pv(thinker, spot, entry->move);
        root_record_line(root, index, score, BOUND_EXACT, &thinker->pvs[0]);
    }
}

static void iterate(void *context, int depth) {
    Thinker *thinker = context;
    thinker->saw_horizon = false;
    for (int index = 0; index < thinker->root.multi_pv && !thinker->counter.stopped; index++)
        search_line(thinker, index, depth);
    thinker->root.is_solved = !thinker->saw_horizon && !thinker->counter.stopped;
}

SearchThread generic_search_thread(Thinker *thinker, const SearchRequest *request, TranspositionTable *tt,
                                   NodeCounter counter) {
    const Rules *rules = request->board_game->rules;
    thinker->counter = counter;
    thinker->request = request;
    thinker->rules = rules;
    thinker->tt = tt;
    thinker->hero = rules->turn(request->state);
    thinker->searches++;
    memset(thinker->history, 0, sizeof thinker->history);

    MoveList legal;
    rules_list_root_moves(rules, request->state, &legal);
    const MoveList *moves =
        legal.count && request->search_moves && request->search_moves->count ? request->search_moves : &legal;
    Root *root = &thinker->root;
    root_clear(root);
    for (int i = 0; i < moves->count; i++)
        root_add_move(root, (RootMove){.move = moves->moves[i], .known = SCORE_NONE});
    const Values guess = static_values(request->board_game, request->tunables, request->state, !legal.count, 0);
    root_guess_lines(root, request->multi_pv, guess.of[thinker->hero]);
    return (SearchThread){.worker = thinker, .counter = &thinker->counter, .root = root, .iterate = iterate};
}
