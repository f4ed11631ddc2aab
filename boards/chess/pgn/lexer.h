// Splits PGN into the tokens of its main lines, and gathers the annotations between them.
#pragma once

#include "base/files/lines.h"
#include "boards/chess/pgn/tags.h"

enum { MAX_VARIATION_DEPTH = 256, MAX_ANNOTATION_BYTES = 16 << 20 };

static const char PARAGRAPH_BREAK = '\f';

typedef enum {
    TOKEN_TAG,  // Has a name and a value, with its escapes as they stand.
    TOKEN_WORD, // What should be a move, without its number.
    TOKEN_NULL_MOVE,
    TOKEN_RESULT,
    TOKEN_FAULT, // Something wrong within one game; the error says what.
    TOKEN_END,
    TOKEN_FAILED, // Reading cannot go on.
} TokenKind;

// Its texts are valid until the next token.
typedef struct {
    TokenKind kind;
    Text text, value;
    bool starts_line, is_numbered; // For a word: it is its line's first; a move number came before it.
    bool follows_blank_line;       // For a tag.
} Token;

// Zeroed but for `lines`, it is at the start.
typedef struct {
    LineReader *lines;
    int64_t line_number;
    Text rest;     // Of the line.
    Text movetext; // What is left of a run that was taken from the line.
    Text ahead;    // Lines that were read in search of a closing brace, and are still to come.
    Buffer movetext_storage, ahead_storage;
    // The glyphs, comments and variations before the last token, as standard PGN. It stops growing beyond the limit.
    Buffer annotations;
    Text last_move; // Its marks, such as "!?", follow it among the annotations.
    // Between games and after a null move, the words join the annotations as they were written. So does
    // PARAGRAPH_BREAK.
    bool reads_moves;
    Text prose; // The words of this run that have yet to join them.
    bool in_comment, is_numbered, line_is_blank, follows_blank_line;
    bool braces_are_unpaired; // In this game.
    int words_on_line;
    int depth; // The nesting depth of variations.
} PgnLexer;

Token pgn_next_token(PgnLexer *lexer, Error *error);

// The last token, a result or a null move, has ended the moves. What follows it is prose, and so is a null move itself.
void pgn_end_moves(PgnLexer *lexer, Token last);

void pgn_lexer_free(PgnLexer *lexer);
