#include "search/chess/bitbase_work.h"

#include "base/numbers.h"

enum { TIME_DIVISOR = 2 };

static bool has_deadline(const SearchControl *control) {
    return control->time_limits.hard != NO_DEADLINE && !search_control_is_pondering(control);
}

// A limit on nodes is not heeded, since this work counts none.
static bool may_work(const SearchControl *control) {
    if (control->finished || (control->signals && control->signals->stop)) return false;
    const Milliseconds allotted = min_int64(control->time_limits.soft, control->time_limits.hard);
    return !has_deadline(control) || search_control_elapsed(control) < allotted / TIME_DIVISOR;
}

bool search_computes_bitbases(const SearchControl *control, const Board *board, BitbaseKind kind) {
    while (may_work(control)) {
        const BitbaseProgress progress = bitbases_advance(board, kind);
        if (progress == BITBASES_READY) return true;
        if (progress == BITBASES_NO_MEMORY || (progress == BITBASES_BUSY && has_deadline(control))) return false;
        if (progress == BITBASES_BUSY) clock_sleep(1);
    }
    return false;
}
