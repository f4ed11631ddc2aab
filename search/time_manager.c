#include "search/time_manager.h"

// Tournament managers forfeit a move time that is overrun by a millisecond.
enum { MOVE_TIME_RESERVE = 5 };
enum { MOST_COUNTED_CHANGES = 4 };

static Milliseconds percent_of(Milliseconds time, int percent) { return time * percent / 100; }

static TimeLimits clock_limits(const Limits *limits, const SearchParameters *parameters) {
    const int horizon = limits->moves_to_go > 0 ? min_int(limits->moves_to_go + 1, parameters->time_max_horizon)
                                                : parameters->time_horizon;
    // Every move to come pays the overhead and earns the increment, but this move can spend only what is there now.
    const Milliseconds now = max_int64(limits->clock - limits->overhead, 0);
    const Milliseconds in_all =
        now + (horizon - 1) * (percent_of(limits->increment, parameters->time_increment_share) - limits->overhead);
    const Milliseconds spendable =
        percent_of(now, limits->moves_to_go == 1 ? parameters->time_last_move_share : parameters->time_move_share);

    Milliseconds soft = max_int64(in_all, percent_of(now, parameters->time_min_share)) / horizon;
    if (limits->expects_ponder) soft = percent_of(soft, parameters->time_ponder_scale);
    return (TimeLimits){.soft = min_int64(soft, percent_of(spendable, parameters->time_soft_share)),
                        .hard = min_int64(percent_of(soft, parameters->time_hard_scale), spendable)};
}

TimeLimits time_manager_limits(const Limits *limits, const SearchParameters *parameters) {
    TimeLimits time = limits->has_clock ? clock_limits(limits, parameters) : (TimeLimits){NO_DEADLINE, NO_DEADLINE};
    if (limits->has_move_time) {
        const Milliseconds reserve = min_int64(max_int64(limits->overhead, MOVE_TIME_RESERVE), limits->move_time / 2);
        time.hard = min_int64(time.hard, max_int64(limits->move_time - reserve, 0));
    }
    return time;
}

// A factor on the soft limit, in thousandths. It is linear in a measure, within the measure's range.
typedef struct {
    int at_zero, slope, min, max;
} TimeFactor;

static double factor_at(TimeFactor factor, double measure) {
    return (factor.at_zero + factor.slope * clamp_real(measure, factor.min, factor.max)) / 1000;
}

double time_manager_scale(SearchStability stability, const SearchParameters *parameters) {
    const TimeFactor by_stability = {parameters->time_stability_base, -parameters->time_stability_slope, 0,
                                     parameters->time_stability_limit};
    const TimeFactor by_drop = {1000, parameters->time_drop_slope, -parameters->time_rise_limit,
                                parameters->time_drop_limit};
    const TimeFactor by_nodes = {parameters->time_nodes_base, -parameters->time_nodes_slope, 0, 1};
    const TimeFactor by_changes = {1000, parameters->time_change_slope, 0, MOST_COUNTED_CHANGES};
    return factor_at(by_changes, stability.best_move_changes) * factor_at(by_stability, stability.stable_iterations) *
           factor_at(by_drop, stability.score_drop) * factor_at(by_nodes, stability.best_move_share);
}
