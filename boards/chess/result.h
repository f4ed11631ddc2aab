// How a game ended.
#pragma once

#include "base/text.h"

// From White's point of view. The first three equal White's half points.
typedef enum { RESULT_LOSS, RESULT_DRAW, RESULT_WIN, RESULT_UNKNOWN } Result;

// Reads "1-0", "0-1", "1/2-1/2" and "*", and their other spellings.
bool result_parse(Text text, Result *result);

// The same for the start of a text. Returns the length of the spelling, or 0 if there is none.
size_t result_parse_start(Text text, Result *result);

// As PGN spells it.
const char *result_name(Result result);
