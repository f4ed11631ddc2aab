// Counts a search's nodes and enforces its hard limits, for any number of threads and any game.
#pragma once

#include "base/compiler.h"
#include "search/pace.h"

// Shared by the threads of one search.
typedef struct {
    Limits limits;
    Budget budget;
    const Signals *signals; // May be NULL.
    atomic_bool finished;
    atomic_bool only_pondering; // The search would have ended, were it not pondering.
    _Atomic uint64_t nodes, probes;
} Control;

// One thread's own count, and its view of whether to stop.
typedef struct {
    Control *control;
    uint64_t nodes, nodes_shared, next_poll;
    bool stopped;
    bool needs_result; // While set, a stop is put off briefly, so that even the shortest search finds a move.
} Meter;

void control_start(Control *control, const Limits *limits, const Signals *signals);
void control_finish(Control *control);
Milliseconds control_elapsed(const Control *control);
bool control_is_pondering(const Control *control);

Meter meter_start(Control *control, bool needs_result);

// Adds this thread's new nodes to the shared count, and looks at the limits.
void meter_poll(Meter *meter);

// Moves played while a stopped search unwinds are not searched, and do not count.
static inline void meter_count_node(Meter *meter) {
    meter->nodes += !meter->stopped;
    if (UNLIKELY(meter->nodes >= meter->next_poll)) meter_poll(meter);
}

// A probe may have waited for a disk, so the clock is looked at soon after.
static inline void meter_count_probe(Meter *meter) {
    atomic_fetch_add_explicit(&meter->control->probes, 1, memory_order_relaxed);
    meter->next_poll = meter->nodes;
}
