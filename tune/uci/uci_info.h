// An engine's "info" lines.
#pragma once

#include "base/text.h"
#include "eval/score.h"

// What an engine has said of one search.
typedef struct {
    Score score;   // Of the best move, or SCORE_NONE.
    int depth;     // The greatest; 0 if it gave none.
    int64_t nodes; // The same.
} UciInfo;

// Changes only what the line gives.
void uci_info_read(Text line, UciInfo *info);
