// Limited strength. A weak player looks less far ahead, and chooses less surely among the moves that it has looked at.
// So it misses deep things first, and errs by little more often than by much. Only nodes are counted, never time.
#pragma once

#include "base/random.h"
#include "search/searcher.h"

enum { WEAKEST_ELO = 500, STRONGEST_ELO = 2800 };

typedef struct {
    uint64_t nodes;
    int candidates;
    double temperature; // The loss of score that makes a move e times less likely.
} Skill;

// The other games borrow the levels of chess, and give no board.
Skill skill_for(int elo, const Board *board);

// Searches for the candidates, within the request's hard limits. It does not report iterations.
SearchResult skill_search(Searcher *searcher, const SearchRequest *request, Skill skill);

// Draws one of the first candidates, each as if its score were higher by its entry in `appeals`, which may be NULL. It
// becomes the played line. The result is cut to `multi_pv` lines, which include that one and stay sorted.
void skill_pick_move(SearchResult *result, Skill skill, const double appeals[], int multi_pv, Random *random);
