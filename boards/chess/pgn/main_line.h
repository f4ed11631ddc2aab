// A game's moves as they are written. They are read at the game's end, since only all of them show their language.
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "boards/chess/board.h"
#include "boards/chess/notation/languages.h"

enum { MAX_PGN_PLIES = 16000 };

typedef uint32_t LanguageSet; // Has a bit for each of LANGUAGES.

typedef struct {
    size_t end; // An offset into the words.
    int64_t line_number;
} WrittenMove;

// Zeroed, it is empty.
typedef struct {
    Buffer words;
    WrittenMove *moves;
    size_t capacity;
    int count;
    LanguageSet file_languages; // Those other than English that the file's earlier games were in.
} MainLine;

void main_line_clear(MainLine *line);
void main_line_free(MainLine *line);
bool main_line_add(MainLine *line, Text word, int64_t line_number, Error *error);

typedef struct {
    Board board; // After the moves that were read.
    int count;   // The number of moves that were read.
    const Language *language;
    int64_t error_line; // After a failure.
} MainLineEnd;

// Takes the language in which every move is legal. It fails if there is none, or if two give different games.
bool main_line_read(MainLine *line, const Board *start, Move moves[], MainLineEnd *end, Error *error);
