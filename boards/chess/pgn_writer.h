// Writes PGN that other programs open.
#pragma once

#include "base/buffer.h"
#include "boards/chess/position.h"
#include "boards/chess/result.h"

// Whatever the name and the value hold, they stay one tag.
void pgn_write_tag(Buffer *out, Text name, Text value);

// The tags that give a start other than the usual one, if it is.
void pgn_write_start(Buffer *out, const Position *start);

// Ends the tags, and appends the words of the move text in lines of a usual length, and the result.
void pgn_write_moves(Buffer *out, Text words, Result result);
