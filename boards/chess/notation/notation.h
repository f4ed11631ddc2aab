// Moves as text: UCI's coordinates, and standard algebraic notation (SAN).
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "base/formats/json.h"
#include "boards/chess/position.h"

// NO_MOVE is "0000". Castling is the king's two steps in standard chess, and king takes rook otherwise.
MoveName move_to_uci(Move move, bool chess960);

// Takes both spellings of castling.
bool move_from_uci(const Board *board, Text text, Move *move, Error *error);

// The move must be legal.
MoveName move_to_san(const Board *board, Move move);

// Takes SAN as people write it: also long algebraic and UCI, zeros for castling, small letters, and any marks after it.
bool move_from_san(const Board *board, Text text, Move *move, Error *error);

// Appends legal moves as numbered SAN, as in "12... Nf6 13. e5".
void moves_write_san(Buffer *out, const Position *position, const Move moves[], int count);
// The same as a JSON string.
void moves_write_json(Json *json, const char *key, const Position *position, const Move moves[], int count);
