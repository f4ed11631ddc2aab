// Streams the games of a Portable Game Notation (PGN) file: their tags and main lines.
#pragma once

#include "boards/chess/pgn_lexer.h"
#include "boards/chess/pgn_main_line.h"
#include "boards/chess/position.h"
#include "boards/chess/result.h"

enum { MAX_TAG_BYTES = 1 << 20 };

typedef struct {
    int64_t line_number; // The line on which the game starts.
    Buffer tags;         // As pgn_tags.h keeps them.
    Position start;
    Result result;
    int move_count;
    Move moves[MAX_PGN_PLIES]; // Up to the first null move.
    Buffer comments;
    uint32_t comment_ends[MAX_PGN_PLIES];
} PgnGame;

// The tag's value, or an empty text. Its name may be in any case.
Text pgn_tag(const PgnGame *game, const char *name);

// The comments after that move, as the lexer keeps them.
Text pgn_comments(const PgnGame *game, int ply);

// Takes one game, which lasts only for the call. Returning false ends the reading with that error.
typedef bool PgnVisitor(void *context, const PgnGame *game, Error *error);

// A bad game is reported with its line, skipped and counted in `skipped`. A game that is kept is reported too, if its
// results disagree or a null move cuts it short.
bool pgn_read(LineReader *lines, PgnVisitor *visit, void *context, Warnings warnings, int64_t *skipped, Error *error);

// Whether the start of a text, as from `lines_preview`, is PGN.
bool pgn_recognise(Text start);
