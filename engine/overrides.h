// Tells the user which options have no effect, and why. A notice is not repeated while its reason holds.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Engine Engine;

enum { MAX_OPTION_USES = 32 };

// What the user was last told of each OptionUse (overrides.c). A zeroed value means nothing yet.
typedef struct {
    uint32_t obstacles[MAX_OPTION_USES];
    bool was_ignored[MAX_OPTION_USES];
} Overrides;

typedef enum { PURPOSE_PLAY, PURPOSE_SPARRING, PURPOSE_MATE, PURPOSE_ANALYSIS } Purpose;

// After an option is set. An option that only needs another one is not reported, since that may come next.
void overrides_report_settings(Engine *engine);

// Before a search. It also reports the options that have an effect again.
// A command lists the only options that it uses, ended by NULL. Without a list, all are reported.
void overrides_report_search(Engine *engine, Purpose purpose, const char *const used_options[]);
