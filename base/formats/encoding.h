// Conversions to UTF-8 from the encodings in which people save text.
#pragma once

#include "base/buffer.h"

typedef enum { ENCODING_BYTES, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG } Encoding;

// Judges by a text's first four bytes.
Encoding encoding_detect(Text start);

bool encoding_is_utf8(Text text);

// Appends the whole characters of `raw` as UTF-8, and returns how many bytes they took.
size_t encoding_decode_utf16(Text raw, Encoding encoding, Buffer *out);

// Turns the dashes and curly quotes of word processors back into those of the keyboard, in place.
void encoding_straighten(Buffer *text);

// Appends the text without NULs and byte order marks, reading bytes that are not UTF-8 as Windows-1252.
void encoding_clean(Text raw, Buffer *out);
