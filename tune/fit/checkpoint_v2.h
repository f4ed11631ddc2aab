// What versions 1 and 2 of the tuning checkpoint leave unsaid. They name no parameters, and hold one hash of the whole
// run, which must be worked out as it was then. Nothing here may change.
#pragma once

#include "search/tunables.h"
#include "tune/parameters/parameter_space.h"

// Appends the list of `--only`, with each group spelt out as it was.
void checkpoint_v2_names(Buffer *out, const char *names);

// A name with a star may match search parameters that did not exist then.
void checkpoint_v2_drop_newer(ParameterSpace *space);

// The parts of that hash.
uint64_t checkpoint_v2_search_fingerprint(const Tunables *tunables);
uint64_t checkpoint_v2_space_fingerprint(const ParameterSpace *space, const Tunables *start);
