// The names of things on the board, for the coach's sentences.
#pragma once

#include <stdio.h>

#include "boards/chess/board.h"

static inline const char *color_word(Color color) { return color == WHITE ? "White" : "Black"; }

static inline const char *piece_word(PieceType type) {
    static const char *const WORDS[PIECE_TYPE_COUNT] = {"pawn", "knight", "bishop", "rook", "queen", "king"};
    return WORDS[type];
}

// The square must hold a piece.
static inline const char *piece_word_on(const Board *board, Square square) {
    return piece_word(piece_type(board->squares[square]));
}

typedef struct {
    char text[16];
} PlacedPiece;

// As in "knight on f3".
static inline PlacedPiece placed_piece(const Board *board, Square square) {
    PlacedPiece name;
    snprintf(name.text, sizeof name.text, "%s on %c%c", piece_word_on(board, square), 'a' + file_of(square),
             '1' + rank_of(square));
    return name;
}
