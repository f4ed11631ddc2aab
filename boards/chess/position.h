// A board with its Zobrist keys and move counters. Moves are copy-make: each makes a new position, and none is undone.
#pragma once

#include "boards/chess/board.h"
#include "boards/chess/zobrist.h"

enum { FIFTY_MOVE_PLIES = 100 };

// Each colour's pieces are also hashed in groups, which gives keys such as the pawn key. The king goes with the minor
// pieces.
typedef enum { GROUP_PAWNS, GROUP_MINORS, GROUP_MAJORS, GROUP_COUNT } PieceGroup;
typedef uint32_t GroupKey;

// The halfmove clock and the move number stop here, both when they are read and in play, so that a FEN reads back.
enum { MAX_COUNTER = 1000000 };

typedef struct {
    Board board;
    Key key;
    Bitboard checkers;
    GroupKey group_keys[COLOR_COUNT][GROUP_COUNT];
    int32_t halfmove_clock; // Plies since a capture or a pawn move.
    int32_t move_number;
} Position;

// The board must have one king a side.
void position_set(Position *position, const Board *board, int halfmove_clock, int move_number);

// The move must be legal.
void position_play(Position *restrict next, const Position *restrict position, Move move);

// The same, where the extra copy does not matter.
static inline Position position_after(const Position *position, Move move) {
    Position next;
    position_play(&next, position, move);
    return next;
}

// Plays a null move. The side to move must not be in check.
void position_play_null(Position *restrict next, const Position *restrict position);

// The key after a move, unless the move is special or changes rights. Good for prefetching.
static inline Key position_likely_key(const Position *position, Move move) {
    const Piece moved = board_moved_piece(&position->board, move), target = position->board.squares[move_to(move)];
    const Key key = position->key ^ zobrist.black_to_move ^ zobrist.en_passant[position->board.en_passant] ^
                    zobrist.piece[moved][move_from(move)] ^ zobrist.piece[moved][move_to(move)];
    return target == NO_PIECE ? key : key ^ zobrist.piece[target][move_to(move)];
}
