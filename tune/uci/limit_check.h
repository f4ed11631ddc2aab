// Tells whether an engine keeps to the limit of its `go` command. Some know no `go nodes`, and then move at once or
// search for ever.
#pragma once

#include "base/error.h"
#include "search/limits.h"
#include "tune/uci/uci_info.h"

// Counts one player's searches. It starts zeroed.
typedef struct {
    int64_t kept, missed;
} LimitCheck;

typedef struct {
    UciInfo info;
    Milliseconds time;
    bool may_end_early; // As with one legal move, or limited strength.
    bool is_unanswered; // No move came in the time allowed.
} EngineSearch;

// Fails, with this search as the example, once it is plain that the engine ignores the limits.
bool limit_check_add(LimitCheck *check, const Limits *limits, const EngineSearch *search, Error *error);
