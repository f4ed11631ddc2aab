// The history heuristic, which orders moves, and correction history, which learns how the static evaluation errs.
#pragma once

#include "search/chess/stack.h"
#include "search/parameters.h"

enum { CORRECTION_SLOTS = 8192, PAWN_HISTORY_SLOTS = 256, HISTORY_LIMIT = 16384, HISTORY_UNIT = 1024 };

typedef enum {
    BY_PAWNS,
    BY_WHITE_NON_PAWNS,
    BY_BLACK_NON_PAWNS,
    BY_MINORS,
    BY_MAJORS,
    BY_THREATS,
    CORRECTION_KINDS
} CorrectionKind;

typedef struct {
    // Butterfly history: by side, whether the origin and the destination are attacked, and the two squares.
    HistoryValue quiet[COLOR_COUNT][2][2][SQUARE_COUNT * SQUARE_COUNT];
    // Capture history: by piece, destination, victim, and whether the destination is attacked.
    HistoryValue noisy[PIECE_COUNT][SQUARE_COUNT][PIECE_TYPE_COUNT + 1][2];
    // Continuation history: by whether the earlier move was noisy, and its piece and destination. NO_PIECE is no move.
    ContinuationHistory continuations[2][PIECE_COUNT + 1][SQUARE_COUNT];
    ContinuationHistory by_pawns[PAWN_HISTORY_SLOTS]; // Pawn history: the moves that suit a pawn structure.
    ContinuationHistory move_corrections[PIECE_COUNT + 1][SQUARE_COUNT];
    HistoryValue corrections[CORRECTION_KINDS][CORRECTION_SLOTS][COLOR_COUNT];
} Histories;

// The ply's `attacked` must be set, except to prefetch.
static inline HistoryValue *history_quiet_entry(Histories *histories, const SearchStack *stack, Move move) {
    return &histories->quiet[stack->position.board.side][set_has(stack->attacked, move_from(move))]
                            [set_has(stack->attacked, move_to(move))][move % (SQUARE_COUNT * SQUARE_COUNT)];
}

static inline HistoryValue *history_noisy_entry(Histories *histories, const SearchStack *stack, Move move) {
    const Board *board = &stack->position.board;
    return &histories->noisy[board_moved_piece(board, move)][move_to(move)][board_victim(board, move)]
                            [set_has(stack->attacked, move_to(move))];
}

static inline ContinuationHistory *history_by_pawns(Histories *histories, const SearchStack *stack) {
    const Position *position = &stack->position;
    return &histories->by_pawns[(position->group_keys[WHITE][GROUP_PAWNS] ^ position->group_keys[BLACK][GROUP_PAWNS]) %
                                PAWN_HISTORY_SLOTS];
}

static inline int history_of_continuations(const SearchStack *stack, Move move) {
    const Piece piece = board_moved_piece(&stack->position.board, move);
    const Square to = move_to(move);
    return stack[-1].continuations->of[piece][to] + stack[-2].continuations->of[piece][to] +
           stack[-4].continuations->of[piece][to] / 2;
}

static inline int history_of_quiet(Histories *histories, const SearchStack *stack, Move move) {
    return *history_quiet_entry(histories, stack, move) + history_of_continuations(stack, move);
}

// The last move's continuation history is seldom in the cache, and a node will want most of its own side's half.
ALWAYS_INLINE void history_prefetch_continuations(const SearchStack *stack) {
    for (PieceType type = PAWN; type <= KING; type++) {
        const HistoryValue *squares = stack[-1].continuations->of[piece_of(stack->position.board.side, type)];
        __builtin_prefetch(squares);
        __builtin_prefetch(squares + SQUARE_COUNT / 2);
    }
}

// A negative bonus is a malus.
void history_update_butterfly(Histories *histories, const SearchStack *stack, Move move, int bonus);
void history_update_continuations(const SearchStack *stack, Move move, int bonus);
void history_update_quiet(Histories *histories, const SearchStack *stack, Move move, int bonus);
void history_update_noisy(Histories *histories, const SearchStack *stack, Move move, int bonus);

void history_prefetch(Histories *histories, const SearchStack *stack);

// What to add to the static evaluation, judging by like positions.
Score history_correction(Histories *histories, const SearchStack *stack, const SearchParameters *parameters);

// Records that a search of this depth found the corrected evaluation to be off by `error`.
void history_update_correction(Histories *histories, const SearchStack *stack, Score error, int depth);
