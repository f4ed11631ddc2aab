// Tells the user which options have no effect, and why. Each is told once for as long as it holds.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Engine Engine;

enum { MAX_CLAIMS = 32 };

// What the user was last told of each claim (overrides.c). Zeroed, nothing.
typedef struct {
    uint32_t obstacles[MAX_CLAIMS];
    bool was_ignored[MAX_CLAIMS];
} Overrides;

typedef enum { PURPOSE_PLAY, PURPOSE_SPARRING, PURPOSE_MATE, PURPOSE_ANALYSIS } Purpose;

// After an option is set. It keeps quiet about one that lacks its partner, which may come next.
void overrides_tell_of_settings(Engine *engine);

// Before a search. It also tells of those that have an effect again.
void overrides_tell_of_search(Engine *engine, Purpose purpose);

// The same, for a command that uses only these options. The list is ended by NULL.
void overrides_tell_of_command(Engine *engine, Purpose purpose, const char *const used_options[]);
