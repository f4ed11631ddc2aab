// Streams the games of a PGN file: their tags and main lines.
#pragma once

#include "boards/chess/pgn_lexer.h"
#include "boards/chess/position.h"
#include "boards/chess/result.h"

enum { LONGEST_PGN_GAME = 16000, MOST_TAG_BYTES = 1 << 20 };

typedef struct {
    int64_t line_number; // On which it starts.
    Buffer tags;         // Names and values by turns, each ended by a NUL.
    Position start;
    Result result;
    int move_count;
    Move moves[LONGEST_PGN_GAME];
} PgnGame;

// The tag's value, or an empty text. Its name may be in any case.
Text pgn_tag(const PgnGame *game, const char *name);

// Takes one game, which lasts only for the call. Returning false ends the reading with that error.
typedef bool PgnVisitor(void *context, const PgnGame *game, Error *error);

// A bad game is reported with its line, skipped and counted in `skipped`.
bool pgn_read(LineReader *lines, PgnVisitor *visit, void *context, Warnings warnings, int64_t *skipped, Error *error);

// Whether the start of a text, as from `lines_preview`, is PGN.
bool pgn_recognise(Text start);
