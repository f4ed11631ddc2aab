// PGN's tags. A game's are kept as names and values by turns, each ended by a NUL.
#pragma once

#include "base/buffer.h"
#include "boards/chess/notation/fen.h"

typedef struct {
    Text name, value;
} Tag;

// Whether the line, but for blanks, starts with a tag.
bool pgn_is_tag_line(Text line);

// Removes the tag with which the line starts. Its value has its escapes as they stand.
Tag pgn_take_tag(Text *line);

// Adds a tag that was taken from a line.
void pgn_tags_add(Buffer *tags, Tag tag);

// Removes the next tag from `rest`; false at the end.
bool pgn_tags_next(Text *rest, Tag *tag);

// The first such tag's value, or an empty text. Its name may be in any case.
Text pgn_tags_find(Text tags, const char *name);

// The position that the tags Variant and FEN give. It fails for a variant whose rules are not those of chess.
bool pgn_tags_start(Text tags, Position *start, Error *error);
