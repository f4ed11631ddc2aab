// The piece letters of other languages. They clash: R is the French king and the Finnish knight, and "Cxd4" is a
// Spanish knight's capture or a careless pawn's. So a move alone does not show its language.
#pragma once

#include "base/error.h"
#include "base/text.h"
#include "boards/chess/board.h"
#include "boards/chess/types.h"

typedef struct {
    const char *name;
    const char *letters[KING - KNIGHT + 1]; // From the knight to the king.
} Language;

enum { ENGLISH = 0, LANGUAGE_COUNT = 15 };
extern const Language LANGUAGES[LANGUAGE_COUNT];

typedef struct {
    char text[32];
} TranslatedMove;

// Gives the move with English letters. It fails if the move names a piece by a letter that the language lacks.
bool language_translate(const Language *language, Text move, TranslatedMove *english);

// NULL if the move's piece letters are all English, or no language has them. Otherwise the first language that does.
const Language *language_of_foreign_move(Text move);

bool language_read_move(const Language *language, const Board *board, Text word, Move *move, Error *error);
