// Forsyth-Edwards Notation (FEN), with the castling rights of X-FEN and Shredder-FEN.
#pragma once

#include "base/error.h"
#include "base/text.h"
#include "boards/chess/position.h"

#define START_FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

// What the rights KQkq mean. Rights given by file are Chess960's in any case.
typedef enum {
    CASTLING_STANDARD, // A rook in the corner, with the king on the e-file.
    CASTLING_CHESS960, // The outermost rook on that side of the king.
    CASTLING_UNKNOWN,  // Chess960's meaning if it gives every right a rook, and otherwise the standard one.
} CastlingNotation;

typedef enum { FEN_X, FEN_SHREDDER } FenStyle;

typedef struct {
    char text[128];
} Fen;

// Reads a position from the front of `rest`. Whatever can be played is accepted: the fields after the side to move may
// be missing, and a castling right or an en passant square that cannot be used is dropped.
bool fen_read(Text *rest, CastlingNotation notation, Position *position, Error *error);

// The same for a text that holds nothing else, but perhaps EPD operations.
bool fen_parse(Text text, CastlingNotation notation, Position *position, Error *error);

Fen fen_format(const Position *position, FenStyle style);
