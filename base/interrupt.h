// Ctrl-C as a flag, for long work that should save what it has before it ends.
#pragma once

#include <stdatomic.h>

// From now on, the first Ctrl-C or termination request only sets the flag; a second ends the process as usual.
const atomic_bool *interrupt_watch(void);
