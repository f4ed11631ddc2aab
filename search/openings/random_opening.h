// Random openings, so that games between deterministic players differ.
#pragma once

#include "base/random.h"
#include "search/searcher.h"

// Plays 8 or 9 random plies from the start, again and again until a short search scores the result within `margin`.
// It depends only on the generator and the tunables. The searcher is left knowing the position.
Position opening_draw(Searcher *searcher, const Tunables *tunables, Random *random, Score margin);

// The same from any position, with that many plies or one more.
Position opening_draw_from(const Position *start, int plies, Searcher *searcher, const Tunables *tunables,
                           Random *random, Score margin);
