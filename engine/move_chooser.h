// Lets a front end choose the engine's moves in games of chess, as the coach does.
#pragma once

#include "search/searcher.h"

// A zeroed MoveChooser stands for none.
typedef struct {
    // Whether it wants to choose the move in this position, which has a legal move.
    bool (*accepts)(const void *context, const Position *position);
    SearchResult (*choose)(void *context, Searcher *searcher, const SearchRequest *request);
    void *context;
} MoveChooser;
