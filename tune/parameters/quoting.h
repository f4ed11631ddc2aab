// Names and choices in the tuner's text files. One that has blanks or separators stands in double quotes, within which
// a quote is doubled.
#pragma once

#include "base/buffer.h"
#include "base/error.h"

typedef struct {
    char text[128];
} ShortText;

// False if it is too long.
bool short_text_set(ShortText *to, Text text);

// Removes a token or a quoted text from the front of `rest`, and makes it the contents of `out`. At the end of the
// line, or at a # comment, `out` is left empty.
bool quoting_take(Text *rest, const char *separators, Buffer *out, Error *error);

void quoting_write(Buffer *out, Text text);
void quoting_write_if_needed(Buffer *out, Text text);
