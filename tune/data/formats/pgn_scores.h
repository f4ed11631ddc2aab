// The scores in a game's comments: an engine's own, as in {+0.24/17 0.1s}, {24/17} or {wv=0.24}, and annotations such
// as {[%eval 0.24]}.
#pragma once

#include "boards/chess/pgn/pgn.h"
#include "tune/data/label_options.h"
#include "tune/data/record.h"

// The Event tag of the games that `match` writes. Their scores are known to be the mover's.
#define MATCH_EVENT "Enroque match"

// Gives each of the game's moves the score of the position before it, or SCORE_NONE. An engine's scores are the
// mover's unless `view` says otherwise. If they seem to be White's instead, they are left out, and this is false.
bool pgn_scores_read(const PgnGame *game, PointOfView view, ScoredMove moves[]);
