// Says in plain words why a move is an error.
#pragma once

#include "base/buffer.h"
#include "boards/chess/game.h"
#include "search/search_result.h"

// Both lines start before the move. Their scores are the mover's centipawns or mates.
typedef struct {
    const Game *before;
    PvLine best, played;
} MoveComparison;

// Appends a sentence, unless the lines show nothing that can be named.
void reason_write(Buffer *out, const MoveComparison *lines);
