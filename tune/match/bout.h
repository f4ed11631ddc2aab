// Plays a pair of games of any kind, by its `Rules`.
#pragma once

#include "tune/match/pair_runner.h"

// The players take alternate seats, then swap. Both games have the same opening and the same run of dice. A player wins
// if only its own seats do.
void bout_play_pair(const PairRunner *runner, Searcher *const searchers[2], GamePair pair, Random random,
                    double half_points[2]);
