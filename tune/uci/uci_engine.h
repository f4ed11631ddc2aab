// A UCI engine as the user has set it up. Each thread runs its own copies of it.
#pragma once

#include <stdatomic.h>

#include "base/buffer.h"
#include "tune/uci/uci_option.h"

enum { MAX_ENGINE_ARGUMENTS = 32 };

typedef struct {
    const char *path;
    const char *arguments[MAX_ENGINE_ARGUMENTS + 1]; // Ended by NULL.
    double timeout;                                  // Seconds for any answer that no clock limits.
    Warnings warnings;                               // Each process reports its own forfeits.
    const atomic_bool *abandon;                      // Optional.

    Buffer options;  // The lines that declare them.
    Buffer settings; // The commands that each copy gets when it starts.
    atomic_llong forfeits;
} UciEngine;

// Runs it once to learn its options, and gives it one thread, no book and no pondering. The caller sets the first five
// fields, and frees the engine whether or not this succeeds.
bool uci_engine_load(UciEngine *engine, Error *error);

// Also reports the total of its forfeits.
void uci_engine_free(UciEngine *engine);

typedef struct {
    const char *words[MAX_ENGINE_ARGUMENTS + 2]; // The path, the arguments and NULL.
} EngineCommand;

EngineCommand uci_engine_command(const UciEngine *engine);

// Warns of the first few. Any thread may call it.
void uci_engine_count_forfeit(UciEngine *engine, const char *cause);

// Removes the next option from `lines`, which start as the engine's. Lines that declare nothing usable are passed over.
bool uci_engine_next_option(Text *lines, UciOption *option);

// Whatever the case of the name.
bool uci_engine_find_option(const UciEngine *engine, Text name, UciOption *option, Error *error);

// Checks the name and the value, and adds them to the settings.
bool uci_engine_set(UciEngine *engine, Text name, Text value, Error *error);

// The value that the settings give the option. False if they give none.
bool uci_engine_setting(const UciEngine *engine, Text name, Text *value);

// Whether a check option is true, by the settings or by default.
bool uci_engine_is_on(const UciEngine *engine, const char *name);
