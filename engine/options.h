// The engine's options.
#pragma once

#include "engine/engine.h"

// Appends an "option name ..." line for each.
void options_advertise(const Engine *engine, Buffer *out);

// Names and values may be in any case, and the spaces in a name are optional. A failure changes nothing. `notice` is
// set to what the user should be told of a success, or NULL.
bool options_set(Engine *engine, Text name, Text value, const char **notice, Error *error);
