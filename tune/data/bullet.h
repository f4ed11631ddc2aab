// bulletformat: the 32-byte records of the bullet NNUE trainer. Each shows its position as if White were to move.
#pragma once

#include "tune/data/source.h"

// The format has no heading, so this asks whether the file starts with a sound record.
bool bullet_recognise(const char *path);
bool bullet_read(const char *path, GameSink *sink, Error *error);

// The score is for the side to move.
void bullet_write(Buffer *out, const Position *position, Score score, Result result);
