#include "search/control.h"

// A first iteration takes some tens of nodes, except on boards so wild that even its captures never end.
enum { POLL_INTERVAL = 1024, FIRST_RESULT_NODES = 8192 };

void control_start(Control *control, const Limits *limits, const Signals *signals) {
    *control = (Control){.limits = *limits, .budget = pace_budget(limits), .signals = signals};
}

void control_finish(Control *control) { control->finished = true; }
Milliseconds control_elapsed(const Control *control) { return clock_now() - control->limits.start; }
bool control_is_pondering(const Control *control) { return control->signals && control->signals->pondering; }

static bool must_stop(const Control *control, uint64_t nodes) {
    if (control->finished || (control->signals && control->signals->stop)) return true;
    if (control->limits.nodes && nodes >= control->limits.nodes) return true;
    if (control->budget.most == NO_DEADLINE || control_is_pondering(control)) return false;
    return control->only_pondering || control_elapsed(control) >= control->budget.most;
}

Meter meter_start(Control *control, bool needs_result) {
    return (Meter){.control = control, .next_poll = 1, .needs_result = needs_result};
}

// Every thread watches the limits, since with more threads than cores any one of them may be left waiting.
void meter_poll(Meter *meter) {
    Control *control = meter->control;
    const uint64_t fresh = meter->nodes - meter->nodes_shared;
    const uint64_t total = atomic_fetch_add_explicit(&control->nodes, fresh, memory_order_relaxed) + fresh;
    meter->nodes_shared = meter->nodes;
    meter->stopped = must_stop(control, total) && !(meter->needs_result && meter->nodes < FIRST_RESULT_NODES);

    const uint64_t limit = control->limits.nodes;
    meter->next_poll = meter->nodes + (limit > total && limit - total < POLL_INTERVAL ? limit - total : POLL_INTERVAL);
}
