// bulletformat: the 32-byte records of the bullet NNUE trainer. Each shows its position as if White were to move.
#pragma once

#include "base/files/input.h"
#include "tune/data/source.h"

// The format has no heading, so this asks whether the file's start has as many sound records as bad ones before them.
bool bullet_recognise(Text start);
bool bullet_read(Input *input, GameSink *sink, Error *error);

// The score is for the side to move.
void bullet_write(Buffer *out, const Position *position, Score score, Result result);
