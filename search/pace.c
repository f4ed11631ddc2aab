#include "search/pace.h"

enum {
    SUDDEN_DEATH_HORIZON = 22, // Moves over which the clock is spread when it must last the game.
    MOST_OVER_USUAL = 5,
    MOVE_TIME_RESERVE = 5, // Runners forfeit a move time that is overrun by a millisecond.
    STABLE_ENOUGH = 8,
};

static Budget clock_budget(const Limits *limits) {
    const int horizon =
        limits->moves_to_go > 0 ? min_int(limits->moves_to_go + 1, SUDDEN_DEATH_HORIZON + 6) : SUDDEN_DEATH_HORIZON;
    // Every move to come pays the overhead and earns the increment, but this move can spend only what is there now.
    const Milliseconds now = max_int64(limits->clock - limits->overhead, 0);
    const Milliseconds in_all = now + (horizon - 1) * (limits->increment * 4 / 5 - limits->overhead);
    const Milliseconds spendable = limits->moves_to_go == 1 ? now * 3 / 4 : now * 2 / 5;

    Milliseconds usual = max_int64(in_all, now / 4) / horizon;
    if (limits->expects_ponder) usual += usual / 4;
    return (Budget){min_int64(usual, spendable * 2 / 3), min_int64(usual * MOST_OVER_USUAL, spendable)};
}

Budget pace_budget(const Limits *limits) {
    Budget budget = limits->has_clock ? clock_budget(limits) : (Budget){NO_DEADLINE, NO_DEADLINE};
    if (limits->has_move_time) {
        const Milliseconds reserve = min_int64(max_int64(limits->overhead, MOVE_TIME_RESERVE), limits->move_time / 2);
        budget.most = min_int64(budget.most, max_int64(limits->move_time - reserve, 0));
    }
    return budget;
}

double pace_factor(Confidence confidence) {
    const double by_stability = 1.3 - 0.06 * min_int(confidence.stable_iterations, STABLE_ENOUGH);
    const double by_trend = 1 + 0.008 * clamp_int(confidence.score_drop, -15, 50);
    const double by_effort = 2.1 - 1.55 * confidence.best_move_share;
    return by_stability * by_trend * by_effort;
}
