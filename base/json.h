// Writing JSON.
#pragma once

#include "base/buffer.h"

// Appends the text as a quoted string, whatever bytes it holds.
void json_write_string(Buffer *out, Text text);
