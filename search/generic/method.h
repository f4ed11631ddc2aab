// The searches that work for any game.
#pragma once

#include "base/error.h"
#include "base/text.h"

// Each copes with every kind of game: it averages over rolls, and unless it is max-n it takes all rivals for one. So
// several names mean the same search, each being what it is called in one kind of game.
typedef enum {
    SEARCH_AUTO, // The chess search for chess, max-n for several players, and otherwise the pruning search.
    SEARCH_MINIMAX,
    SEARCH_EXPECTIMINIMAX,
    SEARCH_ALPHABETA,
    SEARCH_PARANOID,
    SEARCH_STAR1,
    SEARCH_MAXN,
} SearchMethod;

// Ended by NULL.
extern const char *const SEARCH_METHOD_NAMES[];

bool search_method_named(Text name, SearchMethod *method, Error *error);
