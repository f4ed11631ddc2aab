// How a person misjudges a line: by overlooking one of its moves. Recaptures are hardly ever overlooked, then come
// captures and checks, and quiet moves are the hardest to see. A long move is harder than a short one, a backward move
// than a forward one, and a move late in a line than an early one.
//
// A move is overlooked with the chance 1 - exp(-overlook_rate * its difficulty).
#pragma once

#include "search/request.h"

// Adds to each line's appeal what the player's view of it exceeds its score by. The seed fixes the blind spots, so a
// threat that is missed in one line is missed in all.
void add_overlooked_moves(const SearchRequest *request, const SearchResult *result, double overlook_rate, uint64_t seed,
                          double appeals[]);
