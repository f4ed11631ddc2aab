// What ends a search.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/clock.h"

// A limit of zero is no limit. Times have their own flags, since a spent clock means "move now".
typedef struct {
    int depth;
    int mate;            // Ends on finding a mate in this many moves.
    uint64_t nodes;      // Cuts the search off.
    uint64_t soft_nodes; // Lets the iteration finish.
    uint64_t
        noisy_soft_nodes; // The same in chess, but only in check or while the best move is a capture or a promotion.

    bool has_move_time, has_clock;
    Milliseconds move_time, clock, increment;
    Milliseconds rival_clock; // 0 if it is not known. No search heeds it.
    int moves_to_go;
    Milliseconds overhead; // Lost on each move between the engine and the clock.
    bool expects_ponder;   // Some thinking will be done on the opponent's time.
    Milliseconds start;    // When the clock started, by `clock_now`.
} Limits;

static inline bool limits_are_open(const Limits *limits) {
    return !(limits->depth || limits->mate || limits->nodes || limits->soft_nodes || limits->has_move_time ||
             limits->has_clock);
}

// How another thread steers a running search.
typedef struct {
    atomic_bool stop;
    atomic_bool pondering; // While it is set, time does not run out.

    // Optional. The searching thread calls it many times a second, so that a program with no other thread can signal.
    void (*poll)(void *context);
    void *context;
} Signals;

// The signals may be NULL.
static inline void signals_poll(const Signals *signals) {
    if (signals && signals->poll) signals->poll(signals->context);
}
