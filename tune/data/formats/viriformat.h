// viriformat: the games of the Viridithas engine, which bullet also trains on. A game is a start of 32 bytes, then each
// move with White's score, then four zero bytes.
#pragma once

#include "base/files/input.h"
#include "tune/data/source.h"

// By default, bullet trains on no position before ply 16.
enum { VIRIFORMAT_FIRST_KEPT_MOVE = 9 };

// The format's library takes it for corrupt if a move is played at a higher halfmove clock. A start is held to this.
enum { VIRIFORMAT_LAST_CLOCK = FIFTY_MOVE_PLIES - 1 };

// The format has no heading, so this asks whether the file's start has as many sound games as bad ones before them.
bool viriformat_recognise(Text start);
bool viriformat_read(Input *input, GameSink *sink, Error *error);

void viriformat_write_start(Buffer *out, const Position *position, Result result);
void viriformat_write_move(Buffer *out, const Position *position, ScoredMove scored);
void viriformat_write_end(Buffer *out);
