// Perft: counts the leaves of the tree of legal moves, which is how move generators are checked and compared.
#pragma once

#include <stdatomic.h>

#include "base/pool.h"
#include "boards/chess/position.h"
#include "boards/rules.h"
#include "tt/buckets.h"

enum { MAX_PERFT_DEPTH = 32 };

// The threads and the cache, which outlast a count.
typedef struct {
    Pool *pool;
    Buckets cache;
    const atomic_bool *stop; // Optional. Setting it abandons the count.
} Perft;

typedef struct {
    uint64_t total;
    MoveList moves; // The first moves, each with its own count.
    uint64_t counts[MAX_MOVES];
} PerftResult;

// No mebibytes means no cache.
bool perft_init(Perft *perft, int threads, size_t cache_mebibytes, Error *error);
void perft_free(Perft *perft);

// False if it was stopped.
bool perft_count(Perft *perft, const Position *position, int depth, PerftResult *result);

// The same for any game. A roll counts as a ply.
bool perft_count_game(Perft *perft, const Rules *rules, const State *state, int depth, PerftResult *result);
