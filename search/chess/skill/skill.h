// Limited strength. A weak player looks less far ahead, overlooks moves in the lines that it weighs, and follows
// habits. Only nodes are counted, never time.
#pragma once

#include "base/random.h"
#include "search/searcher.h"

enum { WEAKEST_ELO = 500, STRONGEST_ELO = 2800 };

typedef struct {
    uint64_t nodes;
    int candidates;
    double temperature;   // The loss of score that makes a move e times less likely.
    double overlook_rate; // See overlooked_moves.h.
    double habit;         // A factor on the appeals of habits.h.
} Skill;

// The other games give no board. Their players overlook nothing, and choose less surely instead.
Skill skill_for(const SearchParameters *parameters, int elo, const Board *board);

// Searches for the candidates, within the request's hard limits. It does not report iterations.
SearchResult skill_search(Searcher *searcher, const SearchRequest *request, Skill skill);

// Draws one of the first candidates as the player sees them, each as if its score were higher by its entry in
// `appeals`, which may be NULL. It becomes the played line. The result is cut to the request's number of lines, which
// include that one and stay sorted.
void skill_pick_move(const SearchRequest *request, SearchResult *result, Skill skill, const double appeals[],
                     Random *random);
