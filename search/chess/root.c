#include "search/chess/root.h"

#include "search/chess/history_update.h"
#include "search/chess/move_picker.h"

static const Window FULL_WINDOW = {-SCORE_INFINITE, SCORE_INFINITE};

static Node enter_root(Worker *worker, Window window, int depth) {
    Node node = enter_node(worker, worker_root_stack(worker), window, depth, PV_NODE);
    probe_tt(worker, &node);
    evaluate_node(worker, &node);
    node.improving = !node.in_check;
    node.stack[2].cutoffs = 0;
    return node;
}

static bool weighs_every_move(const Root *root, const Board *board) {
    return root->move_count == movegen_count(board) && root->moves[root->move_count - 1].rank == root->moves[0].rank;
}

// Finds the best of the moves that head no earlier line.
static Score search_root_moves(Worker *worker, int index, Window window, int depth) {
    Root *root = &worker->root;
    Node node = enter_root(worker, window, depth);
    SearchedMoves searched = {0};
    MovePicker picker;
    move_picker_start(&picker, worker, node.stack, root->moves[index].move, PICK_ALL);
    for (Move move; (move = move_picker_next(&picker));) {
        RootMove *entry = root_contender(root, index, move);
        if (!entry) continue;
        node.stack->move_count = ++node.move_count;
        if (root->observer.on_move) root->observer.on_move(root->observer.context, move, index + node.move_count);
        const MoveInfo info = describe_move(worker, &node, move);
        const uint64_t nodes_before = worker->counter.nodes;
        const Score score = search_move(worker, &node, info, 0);
        entry->nodes += worker->counter.nodes - nodes_before;
        if (stopped(worker)) return 0;

        const bool cuts = move_cuts(worker, &node, move, score);
        if (move == node.best_move)
            root_record_line(root, index, node.score, result_bound(&node), &worker->pvs[0]);
        else
            add_searched_move(&searched, info);
        if (cuts) break;
    }
    // With moves left out, the score is not the position's.
    if (index == 0 && weighs_every_move(root, node_board(&node))) {
        update_histories(worker, &node, &searched);
        store_in_tt(worker, &node, node.best_move, node.score, depth, result_bound(&node));
    }
    return node.score;
}

static Window window_around(Window window, Score score, int width) {
    if (score >= window.beta) return (Window){window.alpha, min_int(score + width, SCORE_INFINITE)};
    return (Window){max_int(score - width, -SCORE_INFINITE), (window.alpha + window.beta + 1) / 2};
}

// Aspiration windows. Searches in a narrow window round the last score, and widens it until the score falls inside.
static void aspiration_search(Worker *worker, int index, int depth) {
    const SearchParameters *parameters = &worker->parameters;
    const Score expected = worker->root.lines[index].score;
    int width = parameters->aspiration_window + abs(expected) / parameters->aspiration_score_divisor;
    const bool aspires =
        parameters->use_aspiration && depth >= parameters->aspiration_depth && !score_is_decided(expected);
    Window window = aspires ? (Window){expected - width, expected + width} : FULL_WINDOW;

    // A move that fails high is likely to stay best, so it is confirmed at less depth.
    for (int reduction = 0;;) {
        const Score score = search_root_moves(worker, index, window, max_int(depth - reduction, 1));
        if (stopped(worker) || (score > window.alpha && score < window.beta)) return;
        const RootObserver *observer = &worker->root.observer;
        if (observer->on_bound && worker->root.multi_pv == 1)
            observer->on_bound(observer->context, score, score >= window.beta ? BOUND_LOWER : BOUND_UPPER);
        reduction = score >= window.beta && !score_is_decided(score)
                        ? min_int(reduction + 1, parameters->aspiration_max_reduction)
                        : 0;
        width += max_int(width * parameters->aspiration_growth / 100, 1);
        window = width > parameters->aspiration_max_width ? FULL_WINDOW : window_around(window, score, width);
    }
}

static bool reached_noisy_limit(Worker *worker) {
    const uint64_t limit = worker->counter.control->limits.noisy_soft_nodes;
    const Position *position = &worker_root_stack(worker)->position;
    return limit && worker->counter.nodes >= limit &&
           (position->checkers || board_is_noisy(&position->board, worker->root.moves[0].move));
}

static void iterate(void *context, int depth) {
    Worker *worker = context;
    worker->iteration_depth = depth;
    for (int index = 0; index < worker->root.multi_pv && !stopped(worker); index++)
        aspiration_search(worker, index, depth);
    if (reached_noisy_limit(worker)) search_control_finish(worker->counter.control);
}

// Cuts the line where the game would end. A mate that the line does not play out is not exact.
static void fit_to_game(PvLine *line, const Game *root) {
    Game game = *root;
    Ending ending = GAME_GOES_ON;
    int length = 0;
    while (length < line->pv.length && (ending == GAME_GOES_ON || ending == INSUFFICIENT_MATERIAL)) {
        game_play(&game, line->pv.moves[length++]);
        ending = game_ending(&game);
    }
    line->pv.length = length;
    if (score_is_mate(line->score) && line->bound == BOUND_EXACT &&
        (ending != CHECKMATE || length != plies_to_mate(line->score)))
        line->bound = score_wins(line->score) ? BOUND_LOWER : BOUND_UPPER;
}

static void finish_pv(const SearchRequest *request, const RootMove *first, PvLine *line) {
    fit_to_game(line, request->game);
    if (first->known == SCORE_NONE || score_is_mate(line->score)) return;
    line->score = first->known;
    line->bound = BOUND_EXACT;
    line->is_certain = true;
}

SearchThread chess_search_thread(Worker *worker, const RootMoveList *root_moves, int multi_pv) {
    Root *root = &worker->root;
    root_clear(root);
    worker->probe_pieces = root_moves->probe_pieces;
    worker->probes_bitbases = root_moves->probes_bitbases;
    const Node node = enter_root(worker, FULL_WINDOW, 1);
    MovePicker picker;
    move_picker_start(&picker, worker, node.stack, node.tt_entry.move, PICK_ALL);
    for (Move move; (move = move_picker_next(&picker));)
        for (const RootMove *choice = root_moves->moves; choice < root_moves->moves + root_moves->count; choice++)
            if (choice->move == move) root_add_move(root, *choice);

    const Score finished = node.in_check ? mated_in(0) : SCORE_DRAW, guess = node.in_check ? SCORE_DRAW : node.estimate;
    root_guess_lines(root, multi_pv, root->move_count ? guess : finished);
    return (SearchThread){
        .worker = worker, .counter = &worker->counter, .root = root, .iterate = iterate, .finish_pv = finish_pv};
}
