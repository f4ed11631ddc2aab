#include "search/chess/skill/skill.h"

#include "search/chess/skill/habits.h"
#include "search/chess/skill/overlooked_moves.h"

typedef struct {
    int elo;
    double nodes, candidates, temperature;
} SkillLevel;

// Between two anchors, all values change by equal ratios. A little temperature gives the games variety.
static const SkillLevel CHESS_LEVELS[] = {
    {WEAKEST_ELO, 1200, 48, 20}, {1000, 1600, 40, 14}, {1500, 2400, 24, 11},
    {2000, 2400, 8, 10},         {2500, 24000, 2, 4},  {STRONGEST_ELO, 100000, 1, 1},
};
static const SkillLevel OTHER_GAMES_LEVELS[COUNT_OF(CHESS_LEVELS)] = {
    {WEAKEST_ELO, 20, 24, 160}, {1000, 140, 14, 90}, {1500, 800, 7, 42},
    {2000, 8000, 3, 10},        {2500, 24000, 2, 4}, {STRONGEST_ELO, 100000, 1, 1},
};

// Even a beginner knows how to mate a bare king, and that takes looking ahead.
enum { TECHNIQUE_NODES = 12000 };
// Habits fade out between these, and above the second nothing is overlooked.
enum { LAST_ELO_OF_HABIT = 1500, FIRST_ELO_WITHOUT_HABIT = 2000 };
static const double LEAST_OVERLOOK_RATE = 20;

static double between(double low, double high, double share) { return low * pow(high / low, share); }

static bool faces_bare_king(const Board *board) { return !bits_several(board->by_color[opponent(board->side)]); }

Skill skill_for(const SearchParameters *parameters, int elo, const Board *board) {
    elo = clamp_int(elo, WEAKEST_ELO, STRONGEST_ELO);
    const SkillLevel *levels = board ? CHESS_LEVELS : OTHER_GAMES_LEVELS, *low = levels, *high = low + 1;
    while (high->elo < elo) low = high++;
    const double share = (double)(elo - low->elo) / (high->elo - low->elo);
    const double nodes = between(low->nodes, high->nodes, share);
    if (board && faces_bare_king(board) && board_non_pawns(board, board->side))
        return (Skill){.nodes = (uint64_t)fmax(nodes, TECHNIQUE_NODES), .candidates = 1};
    Skill skill = {.nodes = (uint64_t)nodes,
                   .candidates = (int)lround(between(low->candidates, high->candidates, share)),
                   .temperature = between(low->temperature, high->temperature, share)};
    if (!board || elo >= FIRST_ELO_WITHOUT_HABIT) return skill;

    const double rates[COUNT_OF(CHESS_LEVELS)] = {parameters->skill_oversight_500, parameters->skill_oversight_1000,
                                                  parameters->skill_oversight_1500, LEAST_OVERLOOK_RATE};
    skill.overlook_rate = between(rates[low - levels], rates[high - levels], share) / 1000;
    skill.habit = fmin((double)(FIRST_ELO_WITHOUT_HABIT - elo) / (FIRST_ELO_WITHOUT_HABIT - LAST_ELO_OF_HABIT), 1);
    return skill;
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
    limited.omits_bitbases = true;
    if (limited.algorithm == &SOLVING_SEARCH) limited.algorithm = &ALPHABETA_SEARCH;
    limited.on_iteration = NULL;
    return searcher_run(searcher, &limited);
}

// The greatest of scores with Gumbel noise is a draw in proportion to their exponentials.
static double gumbel_noise(Random *random) { return -log(-log(fmax(random_unit(random), 0x1p-53))); }

// Mates differ by a point a ply, so habit or chance would put one off for ever.
static int choose_line(const SearchRequest *request, const SearchResult *result, Skill skill, const double appeals[],
                       Random *random) {
    double errors[MAX_MULTI_PV] = {0}, best = -INFINITY;
    if (skill.overlook_rate > 0)
        add_overlooked_moves(request, result, skill.overlook_rate, random_next(random), errors);
    int chosen = 0;
    for (int i = 0; i < min_int(skill.candidates, result->multi_pv); i++) {
        const PvLine *line = &result->lines[i];
        if (!line->pv.length || (score_wins(line->score) && errors[i] == 0)) return i;
        const double habit = skill.habit > 0 ? skill.habit * habit_appeal(request->game, line->pv.moves[0]) : 0;
        const double worth =
            line->score + errors[i] + habit + (appeals ? appeals[i] : 0) + skill.temperature * gumbel_noise(random);
        if (worth <= best) continue;
        best = worth;
        chosen = i;
    }
    return chosen;
}

void skill_pick_move(const SearchRequest *request, SearchResult *result, Skill skill, const double appeals[],
                     Random *random) {
    const int chosen = choose_line(request, result, skill, appeals, random);
    result->multi_pv = clamp_int(request->multi_pv, 1, result->multi_pv);
    result->played = min_int(chosen, result->multi_pv - 1);
    result->lines[result->played] = result->lines[chosen];
}
