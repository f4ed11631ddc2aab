// The protocol on two streams, as a client of the library.
#pragma once

#include <stdio.h>

#include "base/error.h"
#include "engine/library/enroque.h"

// Returns after `quit`, or at the end of the input once all commands are done.
bool uci_run(Enroque *enroque, FILE *in, FILE *out, Error *error);
