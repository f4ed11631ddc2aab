#include "search/chess/move_picker.h"

#include "boards/chess/movegen.h"
#include "boards/chess/see.h"

enum { INDEX_RANGE = 512, UNDERPROMOTION_PENALTY = 4 * HISTORY_LIMIT };

void move_picker_start(MovePicker *picker, Worker *worker, const SearchStack *stack, Move tt_move, PickerMode mode) {
    picker->worker = worker;
    picker->stack = stack;
    picker->threats = checks_and_pins(&stack->position.board, stack->position.board.side);
    picker->threats.attacked = stack->attacked;
    if (mode == PICK_ALL) {
        picker->checks = checking_squares(&stack->position.board);
        history_prefetch_continuations(stack);
    }
    picker->mode = mode;
    picker->stage = STAGE_TT_MOVE;
    picker->skips_quiets = mode == PICK_NOISY;
    picker->tt_move = tt_move;
    picker->killer = NO_MOVE;
    picker->bad_count = picker->bad_next = 0;
}

static inline bool underpromotes(Move move) { return move_promotes(move) && move_kind(move) != MOVE_PROMOTE_QUEEN; }

static void rank_noisy_moves(MovePicker *picker) {
    const Board *board = &picker->stack->position.board;
    picker->remaining = movegen_noisy(board, &picker->threats, picker->moves);
    for (int i = 0; i < picker->remaining; i++) {
        const Move move = picker->moves[i];
        worker_prefetch(picker->worker, picker->stack, move);
        const int score = see_gain(board, move) * picker->worker->parameters.victim_weight +
                          *history_noisy_entry(&picker->worker->histories, picker->stack, move) / 2 -
                          (underpromotes(move) ? UNDERPROMOTION_PENALTY : 0);
        picker->ranked[i] = score * INDEX_RANGE + i;
    }
}

static void rank_quiet_moves(MovePicker *picker) {
    const Board *board = &picker->stack->position.board;
    const SearchParameters *parameters = &picker->worker->parameters;
    const LesserAttacks lesser = lesser_attacks(board);
    const ContinuationHistory *by_pawns = history_by_pawns(&picker->worker->histories, picker->stack);
    const int count = movegen_quiet(board, &picker->threats, picker->moves);
    for (int i = 0; i < count; i++) {
        const Move move = picker->moves[i];
        const Piece piece = board_moved_piece(board, move);
        const Bitboard unsafe = lesser.on[piece_type(piece)];
        const int escapes = set_has(unsafe, move_from(move)) - set_has(unsafe, move_to(move));
        const int score = history_of_quiet(&picker->worker->histories, picker->stack, move) +
                          by_pawns->of[piece][move_to(move)] * parameters->pawn_history_share / 100 +
                          move_picker_sees_check(picker, move) * parameters->check_bonus +
                          escapes * parameters->threat_bonus;
        picker->ranked[i] = score * INDEX_RANGE + i;
    }
    picker->remaining = count;
}

// A pass that carries the best entry along and shifts the others down, without a branch to mispredict.
static inline Move take_best(MovePicker *picker) {
    int32_t best = picker->ranked[0];
    const int rest = --picker->remaining;
    for (int i = 0; i < rest; i++) {
        const int32_t next = picker->ranked[i + 1];
        picker->ranked[i] = min_int(best, next);
        best = max_int(best, next);
    }
    return picker->moves[best & (INDEX_RANGE - 1)];
}

static bool is_good_noisy(const MovePicker *picker, Move move) {
    if (picker->mode == PICK_NOISY) return true;
    const int history = *history_noisy_entry(&picker->worker->histories, picker->stack, move);
    const int allowance = history * picker->worker->parameters.good_capture_history / HISTORY_UNIT;
    return !underpromotes(move) && exchange_at_least(picker->stack, move, -allowance);
}

static Move next_good_noisy(MovePicker *picker) {
    while (picker->remaining) {
        const Move move = take_best(picker);
        if (move == picker->tt_move) continue;
        if (is_good_noisy(picker, move)) return move;
        picker->bad[picker->bad_count++] = move;
    }
    return NO_MOVE;
}

static Move next_quiet(MovePicker *picker) {
    while (!picker->skips_quiets && picker->remaining) {
        const Move move = take_best(picker);
        if (move != picker->tt_move && move != picker->killer) return move;
    }
    return NO_MOVE;
}

static Move usable_tt_move(const MovePicker *picker) {
    const Board *board = &picker->stack->position.board;
    const Move move = picker->tt_move;
    if (move == NO_MOVE || (picker->skips_quiets && !board_is_noisy(board, move))) return NO_MOVE;
    return move_is_legal(board, &picker->threats, move) ? move : NO_MOVE;
}

static Move usable_killer(const MovePicker *picker) {
    const Board *board = &picker->stack->position.board;
    const Move move = picker->stack->killer;
    if (picker->skips_quiets || move == NO_MOVE || move == picker->tt_move) return NO_MOVE;
    return !board_is_noisy(board, move) && move_is_legal(board, &picker->threats, move) ? move : NO_MOVE;
}

Move move_picker_next(MovePicker *picker) {
    Move move = NO_MOVE;
    switch (picker->stage) {
    case STAGE_TT_MOVE:
        picker->stage = STAGE_FIND_NOISY;
        if ((move = usable_tt_move(picker))) return move;
        FALL_THROUGH;
    case STAGE_FIND_NOISY:
        rank_noisy_moves(picker);
        picker->stage = STAGE_GOOD_NOISY;
        FALL_THROUGH;
    case STAGE_GOOD_NOISY:
        if ((move = next_good_noisy(picker))) return move;
        picker->stage = STAGE_FIND_QUIET;
        if ((picker->killer = usable_killer(picker))) return picker->killer;
        FALL_THROUGH;
    case STAGE_FIND_QUIET:
        if (!picker->skips_quiets) rank_quiet_moves(picker);
        picker->stage = STAGE_QUIET;
        FALL_THROUGH;
    case STAGE_QUIET:
        if ((move = next_quiet(picker))) return move;
        picker->stage = STAGE_BAD_NOISY;
        FALL_THROUGH;
    case STAGE_BAD_NOISY:
        if (picker->bad_next < picker->bad_count) move = picker->bad[picker->bad_next++];
    }
    return move;
}
