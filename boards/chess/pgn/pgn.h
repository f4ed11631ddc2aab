// Streams the games of a Portable Game Notation (PGN) file: their tags and main lines.
#pragma once

#include "boards/chess/notation/languages.h"
#include "boards/chess/pgn/lexer.h"
#include "boards/chess/pgn/main_line.h"
#include "boards/chess/position.h"
#include "boards/chess/result.h"

enum { MAX_TAG_BYTES = 1 << 20 };

typedef struct {
    int64_t line_number; // The line on which the game starts.
    Buffer tags;         // As pgn_tags.h keeps them.
    Position start;
    Result result;
    const Language *language; // Of its piece letters.
    int move_count;
    Move moves[MAX_PGN_PLIES];                   // Up to the first null move.
    Buffer annotations;                          // As the lexer keeps them, and then the closing comment.
    uint32_t annotation_ends[MAX_PGN_PLIES + 1]; // By the number of moves before them.
} PgnGame;

// The tag's value, or an empty text. Its name may be in any case.
Text pgn_tag(const PgnGame *game, const char *name);

// The annotations that follow that many moves.
static inline Text pgn_annotations(const Buffer *annotations, const uint32_t ends[], int moves) {
    return text_after(text_first(buffer_text(annotations), ends[moves]), moves ? ends[moves - 1] : 0);
}

// A comment with all that follows the game's result or its first null move, or an empty text.
static inline Text pgn_closing_comment(const Buffer *annotations, const uint32_t ends[], int move_count) {
    return text_after(buffer_text(annotations), ends[move_count]);
}

// Removes the next comment that is not within a variation, and gives its text. False at the end.
bool pgn_next_comment(Text *annotations, Text *comment);

// The value of a command such as [%clk 0:05:00] in those comments, or an empty text. The name has its percent sign.
Text pgn_command(Text annotations, const char *name);

// Takes one game, which lasts only for the call. Returning false ends the reading with that error.
typedef bool PgnVisitor(void *context, const PgnGame *game, Error *error);

// A bad game is reported with its line, skipped and counted in `skipped`. A game that is kept is reported too, if its
// results disagree or a null move cuts it short.
bool pgn_read(LineReader *lines, PgnVisitor *visit, void *context, Warnings warnings, int64_t *skipped, Error *error);

// Whether the start of a text, as from `lines_preview`, is PGN.
bool pgn_recognise(Text start);
