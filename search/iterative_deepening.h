// Iterative deepening, for any game. Under Lazy SMP every thread runs it. The main thread also reports and
// manages the time.
#pragma once

#include "search/search_thread.h"

void iterative_deepening_main(const SearchThread *thread, const SearchRequest *request);
void iterative_deepening_helper(const SearchThread *thread);
