// A fixture for tests that search: the built-in weights, and a searcher with a small table.
#pragma once

#include "search/searcher.h"

extern Tunables tunables;
extern Searcher *searcher;

void searching_set_up(void);
void searching_tear_down(void);
