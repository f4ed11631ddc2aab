// The UCI options, of both the engine and the front end.
#pragma once

#include "engine/front_end.h"

// Appends an "option name ..." line for each.
void options_advertise(const Engine *engine, Buffer *out);

// Names and values may be in any case, and the spaces in a name are optional. A failure changes nothing.
bool options_set(FrontEnd *front_end, Text name, Text value, Error *error);

// Whether it names the one option that any thread may set.
bool options_is_log(Text name);

// The name as it is advertised, or NULL for a search parameter or an unknown name.
const char *options_proper_name(Text name);

// Returns the one word that fits the option's type. Returns all the words for a path, or unless exactly one fits.
Text options_find_value(Text name, Text words);
