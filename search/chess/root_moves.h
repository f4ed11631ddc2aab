// The moves that a search may choose from, ranked by what is known without searching.
#pragma once

#include "search/control.h"
#include "search/request.h"
#include "search/root.h"

typedef struct {
    int count;
    RootMove moves[MAX_MOVES];
    bool are_probed;  // The Syzygy tablebases ranked them.
    int probe_pieces; // The most pieces at which the search itself should ask the tablebases.
    bool probes_bitbases;
} RootMoveList;

void root_moves_generate(RootMoveList *root_moves, const SearchRequest *request, const SearchControl *control);
