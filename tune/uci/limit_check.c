#include "tune/uci/limit_check.h"

#include <inttypes.h>

// The margins are wide. Engines look at their limit only every few thousand nodes, may finish the iteration, and may
// report only the last one that they finished.
enum { SHORTFALL_FACTOR = 20, EXCESS_FACTOR = 10, SPARE_NODES = 10000, SPARE_PLIES = 4, SPARE_MILLISECONDS = 1000 };

// A search that gets this deep on few nodes has run out of things to search.
enum { EXHAUSTED_DEPTH = 20 };

enum { LEAST_MISSES = 8, MISSES_FOR_EACH_KEPT = 3 };

static bool exceeds(const Limits *limits, const EngineSearch *search) {
    return (limits->nodes && search->info.nodes > EXCESS_FACTOR * (int64_t)limits->nodes + SPARE_NODES) ||
           (limits->depth && search->info.depth > 2 * limits->depth + SPARE_PLIES) ||
           (limits->has_move_time && !search->is_unanswered &&
            search->time > 2 * limits->move_time + SPARE_MILLISECONDS);
}

// Any one limit may end a search, so it must have come near none.
static bool falls_short(const Limits *limits, const EngineSearch *search) {
    const UciInfo *info = &search->info;
    return !limits->has_clock &&
           (!limits->nodes || (info->nodes && info->nodes < (int64_t)limits->nodes / SHORTFALL_FACTOR)) &&
           (!limits->depth || (info->depth && 2 * info->depth < limits->depth)) &&
           (!limits->has_move_time || search->time < limits->move_time / SHORTFALL_FACTOR);
}

static bool has_reason_to_end(const EngineSearch *search) {
    const UciInfo *info = &search->info;
    return search->may_end_early || info->depth >= EXHAUSTED_DEPTH ||
           (info->score != SCORE_NONE && score_is_mate(info->score));
}

bool limit_check_add(LimitCheck *check, const Limits *limits, const EngineSearch *search, Error *error) {
    const bool is_excessive = exceeds(limits, search);
    if (!is_excessive && (search->is_unanswered || has_reason_to_end(search))) return true;
    if (!is_excessive && !falls_short(limits, search)) {
        check->kept++;
        return true;
    }
    // To wait for several endless searches would take minutes.
    const int least_misses = search->is_unanswered ? 1 : LEAST_MISSES;
    return ++check->missed < least_misses || check->missed <= MISSES_FOR_EACH_KEPT * check->kept ||
           FAIL(error, "its search ended with depth %d, nodes %" PRId64 ", time %" PRId64 " ms", search->info.depth,
                search->info.nodes, search->time);
}
