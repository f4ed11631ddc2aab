// The arguments of `position`.
#pragma once

#include "engine/engine.h"
#include "engine/uci/skipped.h"

// Unknown words before "moves" are skipped. Every word after it must be a legal move.
bool setup_parse(const Settings *settings, Text arguments, State *state, Skipped *skipped, Error *error);
