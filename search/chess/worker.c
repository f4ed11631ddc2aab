#include "search/chess/worker.h"

static void note_move(Worker *worker, Frame *frame, Move move, Piece moved) {
    frame->move = move;
    frame->moved = moved;
    frame->continuations = &worker->histories.continuations[moved][move_to(move)];
    frame->corrections = &worker->histories.move_corrections[moved][move_to(move)];
}

void worker_clear(Worker *worker) {
    memset(&worker->histories, 0, sizeof worker->histories);
    memset(worker->frames, 0, sizeof worker->frames);
}

void worker_start(Worker *worker, const SearchRequest *request, TranspositionTable *tt, NodeCounter counter) {
    const Game *game = request->game;
    const Tunables *tunables = request->tunables;
    worker->counter = counter;
    worker->parameters = tunables->parameters;
    worker->tt = tt;
    worker->contempt = request->contempt;
    worker->null_move_floor = 0;

    Frame *root = worker_root_frame(worker);
    for (Frame *frame = worker->frames; frame <= root + 1; frame++) {
        *frame = (Frame){.evaluation = SCORE_NONE};
        note_move(worker, frame, NO_MOVE, NO_PIECE);
    }
    root->position = game->position;
    evaluator_start(&worker->evaluator, tunables_evaluation(tunables), &root->position.board);
    root->reversible_plies = game->past_count;
    memcpy(&worker->keys[FIFTY_MOVE_PLIES - game->past_count], game->past, (size_t)game->past_count * sizeof(Key));
    worker->keys[FIFTY_MOVE_PLIES] = game->position.key;
}

static void enter_child(Worker *worker, const Frame *frame, Frame *child) {
    child->ply = frame->ply + 1;
    child->double_extensions = frame->double_extensions;
    worker->keys[FIFTY_MOVE_PLIES + child->ply] = child->position.key;
    evaluator_follow(&worker->evaluator, child->ply, frame->move, &child->position.board);
    history_prefetch(&worker->histories, child);
    node_counter_add(&worker->counter);
}

void worker_play(Worker *worker, Frame *frame, Move move) {
    const Position *position = &frame->position;
    Frame *child = frame + 1;
    note_move(worker, frame, move, board_moved_piece(&position->board, move));
    frame->move_is_noisy = board_is_noisy(&position->board, move);
    position_play(&child->position, position, move);
    child->reversible_plies = min_int(frame->reversible_plies + 1, child->position.halfmove_clock);
    enter_child(worker, frame, child);
}

void worker_pass(Worker *worker, Frame *frame) {
    Frame *child = frame + 1;
    note_move(worker, frame, NO_MOVE, NO_PIECE);
    frame->move_is_noisy = false;
    position_play_null(&child->position, &frame->position);
    tt_prefetch(worker->tt, child->position.key);
    child->reversible_plies = 0; // A repetition through a null move is none.
    enter_child(worker, frame, child);
}

bool worker_sees_repetition(const Worker *worker, const Frame *frame) {
    const Key *now = &worker->keys[FIFTY_MOVE_PLIES + frame->ply];
    bool seen = false;
    for (int back = 4; back <= frame->reversible_plies; back += 2) {
        if (now[-back] != *now) continue;
        if (seen || back < frame->ply) return true;
        seen = true;
    }
    return false;
}

void worker_update_pv(Worker *worker, const Frame *frame, Move move) {
    pv_join(&worker->pvs[frame->ply], move, &worker->pvs[frame->ply + 1]);
}
