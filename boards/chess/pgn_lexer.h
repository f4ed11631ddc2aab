// Splits PGN into the tokens of its main lines, passing over comments, variations and annotations.
#pragma once

#include "base/lines.h"

enum { DEEPEST_VARIATION = 256 };

typedef enum {
    TOKEN_TAG,   // Has a name and a value, with its escapes as they stand.
    TOKEN_WORD,  // A move or a result, without its move number.
    TOKEN_FAULT, // Something wrong within one game; the error says what.
    TOKEN_END,
    TOKEN_FAILED, // Reading cannot go on.
} TokenKind;

// Its texts are valid until the next token.
typedef struct {
    TokenKind kind;
    Text text, value;
    bool starts_line, is_numbered; // For a word: it is its line's first; a move number came before it.
} Token;

// Zeroed but for `lines`, it is at the start.
typedef struct {
    LineReader *lines;
    Text rest; // Of the line.
    bool in_comment, is_numbered;
    int words_on_line;
    int depth; // In variations.
} PgnLexer;

Token pgn_next_token(PgnLexer *lexer, Error *error);

// Whether the line, but for blanks, starts with a tag.
bool pgn_is_tag_line(Text line);
