// viriformat: the games of the Viridithas engine, which bullet also trains on. A game is a start of 32 bytes, then each
// move with White's score, then four zero bytes.
#pragma once

#include "tune/data/source.h"

// The format has no heading, so this asks whether the file starts with a sound game.
bool viriformat_recognise(const char *path);
bool viriformat_read(const char *path, GameSink *sink, Error *error);

void viriformat_write_start(Buffer *out, const Position *position, Result result);
void viriformat_write_move(Buffer *out, const Position *position, ScoredMove scored);
void viriformat_write_end(Buffer *out);
