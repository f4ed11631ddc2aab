#include "search/chess/worker.h"

#include "boards/chess/attacks.h"

static void note_move(Worker *worker, SearchStack *stack, Move move, Piece moved) {
    stack->move = move;
    stack->moved = moved;
    stack->continuations = &worker->histories.continuations[stack->move_is_noisy][moved][move_to(move)];
    stack->corrections = &worker->histories.move_corrections[moved][move_to(move)];
}

void worker_clear(Worker *worker) {
    memset(&worker->histories, 0, sizeof worker->histories);
    memset(worker->stack, 0, sizeof worker->stack);
}

void worker_start(Worker *worker, const SearchRequest *request, TranspositionTable *tt, NodeCounter counter) {
    const Game *game = request->game;
    const Tunables *tunables = request->tunables;
    worker->counter = counter;
    worker->parameters = tunables->parameters;
    worker->tt = tt;
    worker->contempt = request->contempt;
    worker->style = style_of(&tunables->parameters, &game->position.board);
    worker->null_move_floor = 0;

    SearchStack *root = worker_root_stack(worker);
    for (SearchStack *stack = worker->stack; stack <= root + 1; stack++) {
        *stack = (SearchStack){.evaluation = SCORE_NONE};
        note_move(worker, stack, NO_MOVE, NO_PIECE);
    }
    root->position = game->position;
    evaluator_start(&worker->evaluator, tunables_evaluation(tunables), &root->position.board);
    root->reversible_plies = game->past_count;
    memcpy(&worker->keys[FIFTY_MOVE_PLIES - game->past_count], game->past, (size_t)game->past_count * sizeof(Key));
    worker->keys[FIFTY_MOVE_PLIES] = game->position.key;
}

static void enter_child(Worker *worker, const SearchStack *stack, SearchStack *child) {
    child->ply = stack->ply + 1;
    child->double_extensions = stack->double_extensions;
    worker->keys[FIFTY_MOVE_PLIES + child->ply] = child->position.key;
    evaluator_follow(&worker->evaluator, child->ply, stack->move, &child->position.board);
    history_prefetch(&worker->histories, child);
    node_counter_add(&worker->counter);
}

void worker_play(Worker *worker, SearchStack *stack, Move move) {
    const Position *position = &stack->position;
    SearchStack *child = stack + 1;
    stack->move_is_noisy = board_is_noisy(&position->board, move);
    note_move(worker, stack, move, board_moved_piece(&position->board, move));
    position_play(&child->position, position, move);
    child->reversible_plies = min_int(stack->reversible_plies + 1, child->position.halfmove_clock);
    enter_child(worker, stack, child);
}

void worker_play_null(Worker *worker, SearchStack *stack) {
    SearchStack *child = stack + 1;
    stack->move_is_noisy = false;
    note_move(worker, stack, NO_MOVE, NO_PIECE);
    position_play_null(&child->position, &stack->position);
    tt_prefetch(worker->tt, child->position.key);
    child->reversible_plies = 0; // A repetition through a null move is none.
    enter_child(worker, stack, child);
}

bool worker_sees_repetition(const Worker *worker, const SearchStack *stack) {
    const Key *now = &worker->keys[FIFTY_MOVE_PLIES + stack->ply];
    bool seen = false;
    for (int back = 4; back <= stack->reversible_plies; back += 2) {
        if (now[-back] != *now) continue;
        if (seen || back < stack->ply) return true;
        seen = true;
    }
    return false;
}

// The stack keeps whole boards, so comparing them does the work of the usual cuckoo tables.
static bool one_move_leads_to(const Position *now, const Position *earlier) {
    const Board *board = &now->board;
    const Bitboard ours = board->by_color[board->side], changed = ours ^ earlier->board.by_color[board->side];
    if (bits_count(changed) != 2) return false;
    const Square from = bits_lowest(changed & ours), to = bits_lowest(changed & ~ours);
    const Piece piece = board->squares[from];
    return (now->key ^ zobrist.black_to_move ^ zobrist.piece[piece][from] ^ zobrist.piece[piece][to]) == earlier->key &&
           set_has(piece_attacks(piece_type(piece), from, board_occupied(board)), to);
}

bool worker_sees_upcoming_repetition(const SearchStack *stack) {
    for (int back = 3; back <= min_int(stack->reversible_plies, stack->ply - 1); back += 2)
        if (one_move_leads_to(&stack->position, &stack[-back].position)) return true;
    return false;
}

void worker_update_pv(Worker *worker, const SearchStack *stack, Move move) {
    pv_join(&worker->pvs[stack->ply], move, &worker->pvs[stack->ply + 1]);
}
