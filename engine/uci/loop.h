// The protocol loop.
#pragma once

#include "engine/engine.h"

// Speaks UCI or UGI until `quit` or the end of the input. It fails only if it cannot start.
bool uci_run(Engine *engine, FILE *in, Error *error);
