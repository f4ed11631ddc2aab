// Colours, pieces, squares and moves.
#pragma once

#include "boards/move.h"

typedef enum { WHITE, BLACK } Color;
typedef enum { PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING, NO_PIECE_TYPE } PieceType;
enum { COLOR_COUNT = 2, PIECE_TYPE_COUNT = 6, PIECE_COUNT = 12, SQUARE_COUNT = 64 };

static inline Color opponent(Color color) { return (Color)(color ^ 1); }

// A piece is its type times two, plus its colour.
typedef uint8_t Piece;
enum { NO_PIECE = PIECE_COUNT };

static inline Piece piece_of(Color color, PieceType type) { return (Piece)(type * 2 + color); }
static inline PieceType piece_type(Piece piece) { return (PieceType)(piece >> 1); }
static inline Color piece_color(Piece piece) { return (Color)(piece & 1); }

// Squares count from a1 = 0 along the ranks to h8 = 63.
typedef int Square;
enum { NO_SQUARE = SQUARE_COUNT };
enum { FILE_A, FILE_B, FILE_C, FILE_D, FILE_E, FILE_F, FILE_G, FILE_H };
enum { RANK_1, RANK_2, RANK_3, RANK_4, RANK_5, RANK_6, RANK_7, RANK_8 };

static inline Square square_at(int file, int rank) { return rank * 8 + file; }
static inline int file_of(Square square) { return square & 7; }
static inline int rank_of(Square square) { return square >> 3; }

// The square or rank as seen by `color`, whose own back rank comes first.
static inline Square relative_square(Color color, Square square) { return square ^ (int)color * 56; }
static inline int relative_rank(Color color, Square square) { return rank_of(relative_square(color, square)); }
static inline Square mirrored_square(Square square) { return square ^ 7; }
static inline int pawn_step(Color color) { return color == WHITE ? 8 : -8; }

// A move is its origin, destination and kind, in 6, 6 and 4 bits. Castling is the king moving onto its own rook, which
// is unambiguous in Chess960 too.
typedef enum {
    MOVE_PLAIN,
    MOVE_CASTLING,
    MOVE_EN_PASSANT,
    MOVE_PROMOTE_KNIGHT = 4,
    MOVE_PROMOTE_BISHOP,
    MOVE_PROMOTE_ROOK,
    MOVE_PROMOTE_QUEEN,
} MoveKind;

static inline Move move_of(Square from, Square to, MoveKind kind) { return (Move)(from | to << 6 | (int)kind << 12); }
static inline Square move_from(Move move) { return move & 63; }
static inline Square move_to(Move move) { return move >> 6 & 63; }
static inline MoveKind move_kind(Move move) { return (MoveKind)(move >> 12); }
static inline bool move_promotes(Move move) { return move_kind(move) >= MOVE_PROMOTE_KNIGHT; }

// The new piece, for a move that promotes.
static inline PieceType move_promotion(Move move) {
    return (PieceType)(move_kind(move) - MOVE_PROMOTE_KNIGHT + KNIGHT);
}

// Where castling puts the king and the rook.
static inline bool castles_short(Move move) { return move_to(move) > move_from(move); }
static inline Square castled_king(Move move) {
    return (move_from(move) & 56) | (castles_short(move) ? FILE_G : FILE_C);
}
static inline Square castled_rook(Move move) {
    return (move_from(move) & 56) | (castles_short(move) ? FILE_F : FILE_D);
}
