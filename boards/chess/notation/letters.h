// The letters that chess notations give to pieces, files and ranks.
#pragma once

#include "base/text.h"
#include "boards/chess/types.h"

static inline char type_letter(PieceType type) { return "PNBRQK"[type]; }
static inline char piece_letter(Piece piece) { return "PpNnBbRrQqKk."[piece]; }
static inline char file_letter(Square square) { return (char)('a' + file_of(square)); }
static inline char rank_digit(Square square) { return (char)('1' + rank_of(square)); }
static inline const char *color_name(Color color) { return color == WHITE ? "White" : "Black"; }

// These take either case. What is no piece is NO_PIECE_TYPE, and what is no file or rank is -1.
static inline PieceType type_of_letter(char letter) {
    PieceType type = PAWN;
    while (type < NO_PIECE_TYPE && type_letter(type) != char_upper(letter)) type++;
    return type;
}

static inline int file_of_letter(char letter) {
    return char_lower(letter) >= 'a' && char_lower(letter) <= 'h' ? char_lower(letter) - 'a' : -1;
}

static inline int rank_of_digit(char digit) { return digit >= '1' && digit <= '8' ? digit - '1' : -1; }

// NO_SQUARE unless the two characters name one.
static inline Square square_of_name(const char name[2]) {
    const int file = file_of_letter(name[0]), rank = rank_of_digit(name[1]);
    return file < 0 || rank < 0 ? NO_SQUARE : square_at(file, rank);
}
