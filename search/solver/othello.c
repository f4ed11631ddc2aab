// The score is the final difference in discs.
#include "boards/othello/rules.h"
#include "eval/game_evaluation.h"
#include "search/solver/hooks.h"

enum { MIN_STORED_EMPTIES = 7, MIN_ORDERED_EMPTIES = 5, REPLY_COST = 4, REACH = 9 };

static int empty_squares(const State *state) { return bits_count(~discs_of(state)->taken); }

static bool identify(const State *state, uint64_t identity[2]) {
    const DiscBoard *board = discs_of(state);
    identity[0] = discs_own(board);
    identity[1] = discs_others(board);
    return empty_squares(state) >= MIN_STORED_EMPTIES;
}

// Fastest-first ordering: moves that leave few replies lead to small trees, and are often best too.
static int ordering_score(Discs own, Discs others, Discs placed) {
    const Discs turned = discs_turned(own, others, placed), empty = ~(own | others | placed);
    const Discs replies = discs_captures(others ^ turned, own | turned | placed);
    return REPLY_COST * ((placed & DISCS_CORNERS ? 1 : 0) - bits_count(replies) - bits_count(replies & DISCS_CORNERS)) -
           bits_count(empty & discs_around(own | turned | placed));
}

static void bound_position(const State *state, Score target, NodeBounds *bounds) {
    const DiscBoard *board = discs_of(state);
    const Discs own = discs_own(board), others = discs_others(board), captures = discs_captures(own, others);
    if (!captures && !discs_captures(others, own)) {
        const int lead = bits_count(own) - bits_count(others), empties = empty_squares(state);
        bounds->least = bounds->most = lead + (lead > 0 ? empties : lead < 0 ? -empties : 0);
        return;
    }
    bounds->least = 2 * bits_count(discs_stable(own)) - GRID_SQUARES;
    bounds->most = GRID_SQUARES - 2 * bits_count(discs_stable(others));
    if (bounds_cut(bounds, target)) return;
    if (!captures) node_bounds_add(bounds, DISCS_PASS, 0);
    const bool orders = empty_squares(state) >= MIN_ORDERED_EMPTIES && bits_several(captures);
    for (Discs rest = captures; rest; rest &= rest - 1)
        node_bounds_add(bounds, (Move)(bits_lowest(rest) + 1), orders ? ordering_score(own, others, rest & -rest) : 0);
}

static Score search_score(const State *state, Score value) {
    (void)state;
    return score_of_margin(value);
}

const SolverHooks OTHELLO_HOOKS = {identify, bound_position, search_score, empty_squares, REACH};
