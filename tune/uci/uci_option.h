// An option as a UCI engine declares it.
#pragma once

#include "base/error.h"
#include "base/text.h"

typedef enum { UCI_SPIN, UCI_CHECK, UCI_COMBO, UCI_STRING, UCI_BUTTON } UciOptionType;

// Its texts point into its line.
typedef struct {
    Text name;
    UciOptionType type;
    Text default_value;
    double min, max; // Of a spin.
    Text choices;    // Of a combo, for `uci_option_next_choice`.
} UciOption;

// Whether the line starts with "option name".
bool uci_option_is_line(Text line);
bool uci_option_parse(Text line, UciOption *option, Error *error);

// Removes the next choice; false at the end.
bool uci_option_next_choice(Text *choices, Text *choice);

// Checks a value, and gives it the engine's own spelling.
bool uci_option_accept(const UciOption *option, Text *value, Error *error);

// Whether it sets up the engine or the game, as Hash does, and so is nothing to tune.
bool uci_option_is_setup(const UciOption *option);
