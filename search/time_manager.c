#include "search/time_manager.h"

enum {
    SUDDEN_DEATH_HORIZON = 22, // Moves over which the clock is spread when it must last the game.
    MAX_HORIZON = 28,
    MAX_HARD_OVER_SOFT = 5,
    MOVE_TIME_RESERVE = 5, // Runners forfeit a move time that is overrun by a millisecond.
};

// Percentages.
enum {
    COUNTED_INCREMENT = 80,  // Of the increments to come.
    MIN_SPREAD = 25,         // Of the clock, where the overheads to come would leave less.
    SPENDABLE = 40,          // Of the clock, on one move.
    SPENDABLE_AT_LAST = 75,  // The same, just before the clock is filled again.
    SOFT_OF_SPENDABLE = 67,  // At most.
    SOFT_IF_PONDERING = 125, // Hits will win the time back.
};

// A factor on the usual time that is linear in a measure, within the measure's range.
typedef struct {
    double at_zero, slope, least, hard;
} TimeFactor;

static const TimeFactor BY_STABLE_ITERATIONS = {1.3, -0.06, 0, 8};
static const TimeFactor BY_SCORE_DROP = {1, 0.008, -15, 50};
static const TimeFactor BY_BEST_MOVE_SHARE = {2.1, -1.55, 0, 1};

static Milliseconds percent_of(Milliseconds time, int percent) { return time * percent / 100; }

static TimeLimits clock_limits(const Limits *limits) {
    const int horizon = limits->moves_to_go > 0 ? min_int(limits->moves_to_go + 1, MAX_HORIZON) : SUDDEN_DEATH_HORIZON;
    // Every move to come pays the overhead and earns the increment, but this move can spend only what is there now.
    const Milliseconds now = max_int64(limits->clock - limits->overhead, 0);
    const Milliseconds in_all =
        now + (horizon - 1) * (percent_of(limits->increment, COUNTED_INCREMENT) - limits->overhead);
    const Milliseconds spendable = percent_of(now, limits->moves_to_go == 1 ? SPENDABLE_AT_LAST : SPENDABLE);

    Milliseconds soft = max_int64(in_all, percent_of(now, MIN_SPREAD)) / horizon;
    if (limits->expects_ponder) soft = percent_of(soft, SOFT_IF_PONDERING);
    return (TimeLimits){.soft = min_int64(soft, percent_of(spendable, SOFT_OF_SPENDABLE)),
                        .hard = min_int64(soft * MAX_HARD_OVER_SOFT, spendable)};
}

TimeLimits time_manager_limits(const Limits *limits) {
    TimeLimits time_limits = limits->has_clock ? clock_limits(limits) : (TimeLimits){NO_DEADLINE, NO_DEADLINE};
    if (limits->has_move_time) {
        const Milliseconds reserve = min_int64(max_int64(limits->overhead, MOVE_TIME_RESERVE), limits->move_time / 2);
        time_limits.hard = min_int64(time_limits.hard, max_int64(limits->move_time - reserve, 0));
    }
    return time_limits;
}

static double factor_of(TimeFactor factor, double measure) {
    return factor.at_zero + factor.slope * clamp_real(measure, factor.least, factor.hard);
}

double time_manager_scale(SearchStability stability) {
    return factor_of(BY_STABLE_ITERATIONS, stability.stable_iterations) *
           factor_of(BY_SCORE_DROP, stability.score_drop) * factor_of(BY_BEST_MOVE_SHARE, stability.best_move_share);
}
