// Writes PGN that other programs open.
#pragma once

#include "base/buffer.h"
#include "base/files/file_format.h"
#include "boards/chess/position.h"
#include "boards/chess/result.h"

// Whatever the name and the value hold, they stay one tag.
void pgn_write_tag(Buffer *out, Text name, Text value);

// The Seven Tag Roster, with which every game must start. The values come from `tags`, kept as in pgn_tags.h, apart
// from the result, which must be the one that ends the moves.
void pgn_write_roster(Buffer *out, Text tags, Result result);
bool pgn_is_roster_tag(Text name);

// The Seven Tag Roster's placeholder for a missing tag.
const char *pgn_unknown_value(const char *name);

// Writes the tags that give the start position, unless it is the standard one.
void pgn_write_start(Buffer *out, const Position *start);

// Ends the tags, and appends the movetext, wrapped into lines, and the result.
void pgn_write_moves(Buffer *out, Text words, Result result);

extern const FileFormat PGN_FORMAT;
