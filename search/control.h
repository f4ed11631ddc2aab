// Counts a search's nodes and enforces its hard limits, for any number of threads and any game.
#pragma once

#include "base/compiler.h"
#include "search/time_manager.h"

// Shared by the threads of one search.
typedef struct {
    Limits limits;
    TimeLimits time_limits;
    const Signals *signals; // May be NULL.
    atomic_bool finished;
    atomic_bool only_pondering; // The search would have ended, were it not pondering.
    _Atomic uint64_t nodes, probes;
} SearchControl;

// One thread's own count, and its view of whether to stop.
typedef struct {
    SearchControl *control;
    uint64_t nodes, nodes_shared, next_poll;
    bool stopped, is_main;
    bool needs_result; // While set, a stop is put off briefly, so that even the shortest search finds a move.
} NodeCounter;

void search_control_start(SearchControl *control, const Limits *limits, const SearchParameters *parameters,
                          const Signals *signals);
void search_control_finish(SearchControl *control);
Milliseconds search_control_elapsed(const SearchControl *control);
bool search_control_is_pondering(const SearchControl *control);

NodeCounter node_counter_start(SearchControl *control, bool is_main);

// Adds this thread's new nodes to the shared count, and looks at the limits.
void node_counter_poll(NodeCounter *counter);

// Moves played while a stopped search unwinds are not searched, and do not count.
static inline void node_counter_add(NodeCounter *counter) {
    counter->nodes += !counter->stopped;
    if (UNLIKELY(counter->nodes >= counter->next_poll)) node_counter_poll(counter);
}

// A probe may have waited for a disk, so the clock is looked at soon after.
static inline void node_counter_add_tb_hit(NodeCounter *counter) {
    atomic_fetch_add_explicit(&counter->control->probes, 1, memory_order_relaxed);
    counter->next_poll = counter->nodes;
}
