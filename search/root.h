// The moves at the root of a search, and the best lines found for them, in any game.
#pragma once

#include "search/search_result.h"

typedef struct {
    Move move;
    int rank;       // From a book or a tablebase. A move of a higher rank is better, whatever the search finds.
    Score known;    // Its value by a tablebase, or SCORE_NONE.
    uint64_t nodes; // Spent on it in this search.
} RootMove;

// Follows the main thread's iteration. Both calls may be NULL.
typedef struct {
    void (*on_move)(const void *context, Move move, int number);
    void (*on_bound)(const void *context, Score score,
                     Bound bound); // For the first line, when an aspiration window fails.
    const void *context;
} RootObserver;

typedef struct {
    RootObserver observer;
    int move_count, multi_pv;
    int depth; // Of the last finished iteration.
    int selective_depth;
    int best_move_changes;           // In the iteration under way, or the last one.
    bool is_solved;                  // Searching deeper can change nothing.
    RootMove moves[MAX_MOVES];       // By rank. The lines' first moves lead, in the lines' order.
    PvLine lines[MAX_MULTI_PV];      // The result so far.
    PvLine unfinished[MAX_MULTI_PV]; // The iteration under way, and between iterations the lines as reported.
} Root;

void root_clear(Root *root);

// Puts it behind all moves of its rank or higher.
void root_add_move(Root *root, RootMove move);

// Gives each line that score and its own move, so that there is always a result.
void root_guess_lines(Root *root, int multi_pv, Score score);

// The move's entry, if it may head line `index`: it heads no earlier line, and no move that is left outranks it.
RootMove *root_contender(Root *root, int index, Move move);

// Makes it line `index` of the iteration under way.
void root_record_line(Root *root, int index, Score score, Bound bound, const PrincipalVariation *pv);

void root_finish_iteration(Root *root, int depth);

// The lines stay as they were, unless a better move was already proved.
void root_abandon_iteration(Root *root);

static inline bool root_has_choice(const Root *root) {
    return root->move_count > 1 && root->moves[1].rank == root->moves[0].rank;
}
