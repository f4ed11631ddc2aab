// Stockfish's .plain training data. A position is the lines "fen", "move", "score", "ply" and "result", then "e". The
// score and the result are for the side to move.
#pragma once

#include "base/files/lines.h"
#include "tune/data/source.h"

// Whether the start of a text, as from `lines_preview`, is in this format.
bool plain_recognise(Text start);

// Positions that follow from each other make one game.
bool plain_read(LineReader *lines, GameSink *sink, Error *error);

// Any castling rights must be those of standard chess.
void plain_write(Buffer *out, const Position *position, ScoredMove scored, Result result);
