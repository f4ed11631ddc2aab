#include "search/chess/root.h"

#include "search/chess/learning.h"
#include "search/chess/picker.h"

enum { SHALLOWEST_ASPIRATION = 4, MOST_PLIES_SPARED = 3, WIDEST_ASPIRATION = 1000 };
static const Window FULL_WINDOW = {-SCORE_INFINITE, SCORE_INFINITE};

static Node enter_root(Worker *worker, Window window, int depth) {
    Node node = enter_node(worker, worker_root_frame(worker), window, depth, PV_NODE);
    consult_table(worker, &node);
    evaluate_node(worker, &node);
    node.improving = !node.in_check;
    node.frame[2].cutoffs = 0;
    return node;
}

void root_start(Worker *worker, const MoveList *only, int line_count) {
    Root *root = &worker->root;
    const Node node = enter_root(worker, FULL_WINDOW, 1);
    Picker picker;
    picker_start(&picker, worker, node.frame, node.stored.move, PICK_ALL);
    root->move_count = 0;
    for (Move move; (move = picker_next(&picker));)
        if (!only || !only->count || move_list_contains(only, move))
            root->moves[root->move_count++] = (RootMove){move, 0};

    root->depth = 0;
    root->line_count = clamp_int(min_int(line_count, root->move_count), 1, MAX_LINES);
    const Score finished = node.in_check ? mated_in(0) : SCORE_DRAW, guess = node.in_check ? SCORE_DRAW : node.estimate;
    for (int i = 0; i < root->line_count; i++) {
        Line *line = &root->lines[i];
        line->score = root->move_count ? guess : finished;
        line->bound = BOUND_EXACT;
        line->variation.length = root->move_count > 0;
        line->variation.moves[0] = root->moves[i].move;
    }
}

// Among the moves from `first` on; NULL if it is not there.
static RootMove *find_move(Root *root, int first, Move move) {
    for (int i = first; i < root->move_count; i++)
        if (root->moves[i].move == move) return &root->moves[i];
    return NULL;
}

// Moves it up to `place`, keeping the order of those that it passes.
static void promote_move(Root *root, int place, Move move) {
    RootMove *found = find_move(root, place, move);
    const RootMove promoted = *found;
    memmove(&root->moves[place + 1], &root->moves[place], (size_t)(found - &root->moves[place]) * sizeof *found);
    root->moves[place] = promoted;
}

static void record_line(Worker *worker, int index, const Node *node) {
    Line *line = &worker->root.unfinished[index];
    line->score = node->score;
    line->bound = result_bound(node);
    line->variation = worker->variations[0];
    promote_move(&worker->root, index, node->best_move);
}

// Finds the best of the moves that head no earlier line.
static Score search_root_moves(Worker *worker, int index, Window window, int depth) {
    Root *root = &worker->root;
    Node node = enter_root(worker, window, depth);
    Failures failures = {0};
    Picker picker;
    picker_start(&picker, worker, node.frame, root->moves[index].move, PICK_ALL);
    for (Move move; (move = picker_next(&picker));) {
        RootMove *entry = find_move(root, index, move);
        if (!entry) continue;
        node.move_count++;
        const Candidate candidate = consider(worker, &node, move);
        const uint64_t nodes_before = worker->meter.nodes;
        const Score score = search_move(worker, &node, candidate, 0);
        entry->nodes += worker->meter.nodes - nodes_before;
        if (stopped(worker)) return 0;

        const bool cuts = move_cuts(worker, &node, move, score);
        if (move == node.best_move)
            record_line(worker, index, &node);
        else
            remember_failure(&failures, candidate);
        if (cuts) break;
    }
    if (index == 0) {
        update_histories(worker, &node, &failures);
        // With moves left out, the score is not the position's.
        if (root->move_count == moves_count(node_board(&node)))
            store(worker, &node, node.best_move, node.score, depth, result_bound(&node));
    }
    return node.score;
}

static Window window_around(Window window, Score score, int width) {
    if (width > WIDEST_ASPIRATION) return FULL_WINDOW;
    if (score >= window.beta) return (Window){window.alpha, min_int(score + width, SCORE_INFINITE)};
    return (Window){max_int(score - width, -SCORE_INFINITE), (window.alpha + window.beta + 1) / 2};
}

// Searches in a narrow window round the last score, and widens it until the score falls inside.
static void search_line(Worker *worker, int index, int depth) {
    const SearchParameters *parameters = &worker->parameters;
    const Score expected = worker->root.lines[index].score;
    int width = parameters->aspiration_window + abs(expected) / 32;
    const bool aspires = parameters->use_aspiration && depth >= SHALLOWEST_ASPIRATION && !score_is_mate(expected);
    Window window = aspires ? (Window){expected - width, expected + width} : FULL_WINDOW;

    // A move that fails high is likely to stay best, so it is confirmed at less depth.
    for (int plies_spared = 0;;) {
        const Score score = search_root_moves(worker, index, window, depth - plies_spared);
        if (stopped(worker) || (score > window.alpha && score < window.beta)) return;
        plies_spared = score >= window.beta && !score_is_mate(score) ? min_int(plies_spared + 1, MOST_PLIES_SPARED) : 0;
        width += max_int(width * parameters->aspiration_growth / 100, 1);
        window = window_around(window, score, width);
    }
}

// A later line can outscore an earlier one, since each search sees a different table.
static void publish_lines(Root *root) {
    for (int count = 0; count < root->line_count; count++) {
        int place = count;
        for (; place > 0 && root->lines[place - 1].score < root->unfinished[count].score; place--)
            root->lines[place] = root->lines[place - 1];
        root->lines[place] = root->unfinished[count];
    }
    for (int i = 0; i < root->line_count; i++) promote_move(root, i, root->lines[i].variation.moves[0]);
}

// A move that overtook the old best before the stop is the better choice, though its rivals are not all searched.
static void salvage_line(Root *root) {
    if (root->line_count > 1 || root->moves[0].move == root->lines[0].variation.moves[0]) return;
    if (score_wins(root->lines[0].score) && root->unfinished[0].score < root->lines[0].score) return;
    root->lines[0] = root->unfinished[0];
    root->lines[0].bound = BOUND_LOWER;
}

bool root_search(Worker *worker, int depth) {
    Root *root = &worker->root;
    worker->iteration_depth = depth;
    for (int index = 0; index < root->line_count && !stopped(worker); index++) search_line(worker, index, depth);
    if (stopped(worker)) {
        salvage_line(root);
        return false;
    }
    publish_lines(root);
    root->depth = depth;
    return true;
}
