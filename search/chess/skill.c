#include "search/chess/skill.h"

typedef struct {
    int elo;
    double nodes, candidates, temperature;
} SkillLevel;

// Fitted to matches (docs/figures.md). Between two anchors, all three change by equal ratios.
static const SkillLevel SKILL_LEVELS[] = {
    {WEAKEST_ELO, 20, 24, 160}, {1000, 140, 14, 90}, {1500, 800, 7, 42},
    {2000, 8000, 3, 10},        {2500, 24000, 2, 4}, {STRONGEST_ELO, 100000, 1, 1},
};

// Even a beginner knows how to mate a bare king, and that takes looking ahead.
enum { TECHNIQUE_NODES = 12000 };

static double between(double low, double high, double share) { return low * pow(high / low, share); }

static bool faces_bare_king(const Board *board) { return !bits_several(board->by_color[opponent(board->side)]); }

Skill skill_for(int elo, const Board *board) {
    elo = clamp_int(elo, WEAKEST_ELO, STRONGEST_ELO);
    const SkillLevel *low = SKILL_LEVELS, *high = low + 1;
    while (high->elo < elo) low = high++;
    const double share = (double)(elo - low->elo) / (high->elo - low->elo);
    const double nodes = between(low->nodes, high->nodes, share);
    if (board && faces_bare_king(board) && board_non_pawns(board, board->side))
        return (Skill){.nodes = (uint64_t)fmax(nodes, TECHNIQUE_NODES), .candidates = 1};
    return (Skill){(uint64_t)nodes, (int)lround(between(low->candidates, high->candidates, share)),
                   between(low->temperature, high->temperature, share)};
}

SearchResult skill_search(Searcher *searcher, const SearchRequest *request, Skill skill) {
    SearchRequest limited = *request;
    limited.limits.soft_nodes = skill.nodes;
    limited.multi_pv = max_int(request->multi_pv, skill.candidates);
    // Lines that are only shown must not take from those that are weighed.
    limited.limits.soft_nodes +=
        skill.nodes * (uint64_t)(limited.multi_pv - skill.candidates) / (uint64_t)(2 * skill.candidates);
    limited.single_threaded = true;
    limited.tablebase_pieces = 0;
    limited.omits_mate_solver = true;
    limited.on_iteration = NULL;
    return searcher_run(searcher, &limited);
}

// The greatest of scores with Gumbel noise is a draw in proportion to their exponentials.
static double gumbel_noise(Random *random) { return -log(-log(fmax(random_unit(random), 0x1p-53))); }

void skill_pick_move(SearchResult *result, Skill skill, const double appeals[], int multi_pv, Random *random) {
    // Mates differ by a point a ply, so noise would put one off for ever.
    const int candidates = score_wins(result->lines[0].score) ? 1 : min_int(skill.candidates, result->multi_pv);
    int chosen = 0;
    double best = -INFINITY;
    for (int i = 0; i < candidates; i++) {
        const double worth =
            result->lines[i].score + (appeals ? appeals[i] : 0) + skill.temperature * gumbel_noise(random);
        if (worth <= best) continue;
        best = worth;
        chosen = i;
    }
    result->multi_pv = clamp_int(multi_pv, 1, result->multi_pv);
    result->played = min_int(chosen, result->multi_pv - 1);
    result->lines[result->played] = result->lines[chosen];
}
