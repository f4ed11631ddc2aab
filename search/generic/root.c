#include "search/generic/worker.h"

// It need not be exact if it is no more than `floor`.
static CorrectedScore search_move(GenericWorker *worker, GenericNode node, Move move, Score floor) {
    if (worker->uses_solver && root_solver_needs_score(&worker->solver, move)) floor = -SCORE_INFINITE;
    State next;
    const Score score = worker->value(worker, generic_worker_step(worker, node, move, &next), floor);
    return worker->uses_solver ? root_solver_correct(&worker->solver, move, score)
                               : (CorrectedScore){score, BOUND_EXACT};
}

// Finds the best move that starts no earlier MultiPV line. A new best moves ahead of those already searched.
static void search_line(GenericWorker *worker, int index, int depth) {
    Root *root = &worker->root;
    const GenericNode node = {worker->request->state, depth, 0};
    Score best = -SCORE_INFINITE;
    for (RootMove *entry = root->moves + index; entry < root->moves + root->move_count; entry++) {
        const uint64_t nodes_before = worker->counter.nodes;
        const CorrectedScore found = search_move(worker, node, entry->move, best);
        entry->nodes += worker->counter.nodes - nodes_before;
        if (worker->counter.stopped) return;
        if (found.score <= best) continue;
        best = found.score;
        if (found.bound != BOUND_EXACT) worker->pvs[1].length = 0;
        generic_worker_update_pv(worker, node, entry->move);
        root_record_line(root, index, found.score, found.bound, &worker->pvs[0]);
    }
}

static void iterate(void *context, int depth) {
    GenericWorker *worker = context;
    Root *root = &worker->root;
    worker->saw_horizon = false;
    if (!worker->uses_solver || !root_solver_run(&worker->solver, depth))
        for (int index = 0; index < root->multi_pv && !worker->counter.stopped; index++)
            search_line(worker, index, depth);
    root->is_solved = !worker->saw_horizon && !worker->counter.stopped;
    const bool is_certain = root->is_solved && worker->rules->player_count == 2 && !worker->rules->awaits_roll;
    for (int index = 0; index < root->multi_pv; index++) root->unfinished[index].is_certain = is_certain;
}

SearchThread generic_search_thread(GenericWorker *worker, GenericSearch *value, const SearchRequest *request,
                                   const TranspositionTable *tt, NodeCounter counter) {
    const Rules *rules = request->board_game->rules;
    worker->value = value;
    worker->counter = counter;
    worker->request = request;
    worker->rules = rules;
    worker->tt = *tt;
    worker->uses_solver = worker->is_selective = false;
    worker->root_player = rules->turn(request->state);
    worker->searches++;
    memset(worker->history, 0, sizeof worker->history);

    MoveList legal;
    rules_list_root_moves(rules, request->state, &legal);
    const MoveList *moves =
        legal.count && request->search_moves && request->search_moves->count ? request->search_moves : &legal;
    Root *root = &worker->root;
    root_clear(root);
    for (int i = 0; i < moves->count; i++)
        root_add_move(root, (RootMove){.move = moves->moves[i], .known = SCORE_NONE});
    const PlayerScores guess = static_scores(request->board_game, request->tunables, request->state, !legal.count, 0);
    root_guess_lines(root, request->multi_pv, guess.of[worker->root_player]);
    return (SearchThread){.worker = worker, .counter = &worker->counter, .root = root, .iterate = iterate};
}

void generic_worker_add_solver(GenericWorker *worker) {
    Buckets half = worker->tt.storage;
    half.count = worker->tt.storage.count /= 2;
    half.buckets += half.count;
    const SearchRequest *request = worker->request;
    const Solver solver = {request->board_game, half, &worker->counter, .age = worker->searches % LAST_SOLVER_AGE + 1};
    root_solver_start(&worker->solver, solver, request->state, &worker->root);
    worker->uses_solver = true;
    worker->is_selective = tunables_has_patterns_in_use(request->tunables, request->board_game);
}
