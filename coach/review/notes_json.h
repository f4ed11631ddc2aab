// The user's own marks, comments and variations, as JSON.
#pragma once

#include "base/formats/json.h"
#include "boards/chess/notation/languages.h"
#include "boards/chess/position.h"

// Adds "notes" to the open object, unless there are none. `before` is the position before the move that they follow.
void notes_write_json(Json *json, Text annotations, const Position *before, const Language *language);
