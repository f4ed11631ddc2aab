// The search stack has an entry for each ply of the current line, so stack[-1] is the parent and stack[1] the child.
#pragma once

#include <stdalign.h>

#include "boards/chess/position.h"
#include "boards/chess/see.h"
#include "eval/score.h"

// How far back any step looks. That many empty entries stand before the root.
enum { PLIES_BEFORE_ROOT = 4 };

typedef int16_t HistoryValue;

// The history of the moves that follow some earlier move.
typedef struct {
    alignas(CACHE_LINE) HistoryValue of[PIECE_COUNT][SQUARE_COUNT];
} ContinuationHistory;

typedef struct {
    alignas(CACHE_LINE) Position position;
    int ply;
    int reversible_plies; // How far back a repetition may lie.
    Score evaluation;     // SCORE_NONE in check.
    Bitboard attacked;    // By the opponent.
    Move killer;          // The quiet move that last cut at this ply.
    Move excluded;        // Left out, while it is tested for singularity.
    int cutoffs;          // At this ply, since the grandparent was entered.
    int double_extensions;

    // The move being searched from here: NO_MOVE for a null move.
    Move move;
    Piece moved;
    bool move_is_noisy;
    int move_count; // Its number among the moves tried.
    int reduction;
    ContinuationHistory *continuations, *corrections;
} SearchStack;

// SEE, which the ply's `attacked` often spares: a reply must attack the destination, or be uncovered by the move.
static inline bool exchange_at_least(const SearchStack *stack, Move move, int threshold) {
    const Board *board = &stack->position.board;
    if ((stack->attacked & (square_set(move_from(move)) | square_set(move_to(move)))) || move_kind(move) != MOVE_PLAIN)
        return see_at_least(board, move, threshold);
    return see_value(piece_type(board->squares[move_to(move)])) >= threshold;
}
