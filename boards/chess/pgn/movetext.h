// The tokens of PGN's movetext as people write them, apart from comments and variations.
#pragma once

#include "base/buffer.h"

typedef enum {
    MOVETEXT_MOVE, // Or any word that is nothing else.
    MOVETEXT_NULL_MOVE,
    MOVETEXT_RESULT,
    MOVETEXT_NUMBER,
    MOVETEXT_MARK, // An annotation that leaves the game as it is, such as "!?", "$14" or a diagram's "D".
    MOVETEXT_END,
} MovetextKind;

typedef struct {
    MovetextKind kind;
    Text text;
} MovetextToken;

// The text with figurines and typographic characters as a keyboard has them. If that differs, it is kept in `storage`.
Text movetext_plain(Text text, Buffer *storage);

// Removes the next token from a plain text. Tokens need no blank between them where their ends are certain.
MovetextToken movetext_next(Text *rest);

// Removes the sign with which a word ends, such as "!?" or "+-", and gives its numeric annotation glyph (NAG), such as
// "$5". NULL if there is none.
const char *movetext_take_last_glyph(Text *word);

// The sign for a glyph, or the glyph itself if it has none.
Text movetext_sign_of(Text glyph);
