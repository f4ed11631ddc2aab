// A UCI engine as the user has set it up. Each thread runs its own copies of it.
#pragma once

#include <stdatomic.h>

#include "base/buffer.h"
#include "tune/uci/uci_option.h"

typedef struct {
    const char *path;
    double timeout;             // Seconds for any answer that no clock limits.
    Warnings warnings;          // Each process reports its own forfeits.
    const atomic_bool *abandon; // Optional.

    Buffer options;  // The lines that declare them.
    Buffer settings; // The commands that each copy gets when it starts.
    atomic_llong forfeits;
    Error first_failure; // To be read only while no game is played.
} UciEngine;

// Runs it once to learn its options, and gives it one thread, no book and no pondering. The caller sets the first four
// fields, and frees the engine whether or not this succeeds.
bool uci_engine_load(UciEngine *engine, Error *error);

// Also reports the total of its forfeits.
void uci_engine_free(UciEngine *engine);

// Removes the next option from `lines`, which start as the engine's. Lines that declare nothing usable are passed over.
bool uci_engine_next_option(Text *lines, UciOption *option);

// Whatever the case of the name.
bool uci_engine_find_option(const UciEngine *engine, Text name, UciOption *option, Error *error);

// Checks the name and the value, and adds them to the settings.
bool uci_engine_set(UciEngine *engine, Text name, Text value, Error *error);

// The value that the settings give the option. False if they give none.
bool uci_engine_setting(const UciEngine *engine, Text name, Text *value);
