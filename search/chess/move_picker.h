// Move ordering. The move picker gives the TT move, good captures, the killer move, quiet moves by history, and then
// bad captures. It generates them in stages, since most nodes need few moves.
#pragma once

#include "boards/chess/threats.h"
#include "search/chess/worker.h"

typedef enum {
    STAGE_TT_MOVE,
    STAGE_FIND_NOISY,
    STAGE_GOOD_NOISY,
    STAGE_FIND_QUIET,
    STAGE_QUIET,
    STAGE_BAD_NOISY,
} PickerStage;

typedef enum {
    PICK_ALL,
    PICK_NOISY, // Best first, without SEE.
} PickerMode;

typedef struct {
    Worker *worker;
    const SearchStack *stack;
    Threats threats;
    CheckingSquares checks;
    PickerMode mode;
    PickerStage stage;
    bool skips_quiets; // May be set at any time.
    Move tt_move, killer;
    int remaining;             // Entries of `ranked` not handed out yet.
    int bad_count, bad_next;   // Noisy moves put off until the end.
    int32_t ranked[MAX_MOVES]; // A move's score, above its index in `moves`.
    Move moves[MAX_MOVES], bad[MAX_MOVES];
} MovePicker;

// The TT move may be anything, legal or not. The ply's `attacked` must be set.
void move_picker_start(MovePicker *picker, Worker *worker, const SearchStack *stack, Move tt_move, PickerMode mode);

// Whether a move checks with the piece that it moves. For pickers of all moves.
static inline bool move_picker_sees_check(const MovePicker *picker, Move move) {
    return set_has(picker->checks.from[piece_type(board_moved_piece(&picker->stack->position.board, move))],
                   move_to(move));
}

// NO_MOVE at the end.
Move move_picker_next(MovePicker *picker);
