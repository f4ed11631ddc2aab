// An engine's "info" lines.
#pragma once

#include "base/text.h"
#include "eval/score.h"

// Leaves `score` as it is unless the line has one for the best move.
void uci_info_read_score(Text info, Score *score);
