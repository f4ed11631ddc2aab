// Carries out `go`: searches, reports as it goes, and answers with exactly one `bestmove`.
#pragma once

#include "engine/uci/session.h"

// The task for a `go` with these arguments; NULL if memory ran out.
Task *go_search(Text arguments);
