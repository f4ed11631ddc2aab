// Writing HTML.
#pragma once

#include "base/buffer.h"

// Appends the text so that it stays text, in an element or a quoted attribute.
void html_write_text(Buffer *out, Text text);

// Whether it is a page whose title starts so.
bool html_has_title(Text page, const char *title);
