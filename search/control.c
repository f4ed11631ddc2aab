#include "search/control.h"

// A first iteration takes some tens of nodes, except on boards so wild that even its captures never end.
enum { POLL_INTERVAL = 1024, FIRST_RESULT_NODES = 8192 };

void search_control_start(SearchControl *control, const Limits *limits, const SearchParameters *parameters,
                          const Signals *signals) {
    *control =
        (SearchControl){.limits = *limits, .time_limits = time_manager_limits(limits, parameters), .signals = signals};
}

void search_control_finish(SearchControl *control) { control->finished = true; }
Milliseconds search_control_elapsed(const SearchControl *control) { return clock_now() - control->limits.start; }
bool search_control_is_pondering(const SearchControl *control) {
    return control->signals && control->signals->pondering;
}

static bool must_stop(const SearchControl *control, uint64_t nodes) {
    if (control->finished || (control->signals && control->signals->stop)) return true;
    if (control->limits.nodes && nodes >= control->limits.nodes) return true;
    if (control->time_limits.hard == NO_DEADLINE || search_control_is_pondering(control)) return false;
    return control->only_pondering || search_control_elapsed(control) >= control->time_limits.hard;
}

NodeCounter node_counter_start(SearchControl *control, bool is_main) {
    return (NodeCounter){.control = control, .next_poll = 1, .is_main = is_main, .needs_result = is_main};
}

// Every thread watches the limits, since with more threads than cores any one of them may be left waiting.
void node_counter_poll(NodeCounter *counter) {
    SearchControl *control = counter->control;
    if (counter->is_main) signals_poll(control->signals);
    const uint64_t fresh = counter->nodes - counter->nodes_shared;
    const uint64_t total = atomic_fetch_add_explicit(&control->nodes, fresh, memory_order_relaxed) + fresh;
    counter->nodes_shared = counter->nodes;
    counter->stopped = must_stop(control, total) && !(counter->needs_result && counter->nodes < FIRST_RESULT_NODES);

    const uint64_t limit = control->limits.nodes;
    counter->next_poll =
        counter->nodes + (limit > total && limit - total < POLL_INTERVAL ? limit - total : POLL_INTERVAL);
}
