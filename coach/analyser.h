// The coach's searches. Their scores are the mover's centipawns or mates, as users see them.
#pragma once

#include "search/searcher.h"

enum { DEFAULT_REVIEW_NODES = 16000 };

typedef struct {
    Searcher *searcher;
    const Tunables *tunables;
    uint64_t nodes; // For an effort of 1.
} Analyser;

PvLine analyser_search(const Analyser *analyser, const Game *game, int effort);

// The best line that starts with one of those moves.
PvLine analyser_search_among(const Analyser *analyser, const Game *game, const MoveList *moves, int effort);

// Whether a player would lose nothing by choosing the first score over the second.
bool score_is_as_good(Score score, Score best);
