// Ctrl-C as a flag, for long work that should save what it has before it ends.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>

// After this call, Ctrl-C, a termination request or the closing of the terminal only sets the flag. A second Ctrl-C or
// termination request ends the process.
const atomic_bool *interrupt_watch(void);

// The flag, for code that waits and was not given it.
bool interrupt_is_pending(void);
