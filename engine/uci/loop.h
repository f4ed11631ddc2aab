// The protocol loop.
#pragma once

#include "engine/front_end.h"

// Speaks UCI or UGI until `quit` or the end of the input. It fails only if it cannot start.
bool uci_run(FrontEnd *front_end, FILE *in, Error *error);
