// Thread voting: which thread's result a search with Lazy SMP reports.
#pragma once

#include "search/root.h"

// The index of the root to report. The first is the main thread's, and wins ties.
int thread_vote(const Root *const roots[], int count);
