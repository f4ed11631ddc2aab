// A weak level finds its move in a millisecond, which no person would. So on a clock it waits a little.
#pragma once

#include "base/random.h"
#include "search/request.h"

// Returns when the move is due, or at once on a signal to stop.
void delay_move(const SearchRequest *request, Move move, Random *random);
