// The part of a search's line that is shown to a player.
#pragma once

#include "base/formats/json.h"
#include "boards/chess/position.h"
#include "search/search_result.h"

enum { MAX_LINE_PLIES = 18 };

typedef struct {
    uint8_t length;
    Move moves[MAX_LINE_PLIES];
} Line;

// Up to that many of its first moves.
Line line_of(const PrincipalVariation *pv, int plies);

// Adds to the open object all that a board needs to play the move: its number, SAN, UCI and the FEN after it.
void move_write_json(Json *json, const Position *before, Move move);

// An array with such an object for each move.
void line_write_json(Json *json, const char *key, const Position *start, const Move moves[], int length);

// Adds "score" and "chances" to the open object, for White's centipawns or mate.
void score_write_json(Json *json, Score score);
