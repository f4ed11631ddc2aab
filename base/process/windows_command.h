// The one line in which Windows passes a program its arguments. It is only text, so every system builds and tests it.
#pragma once

#include "base/buffer.h"
#include "base/error.h"

// `words` are the program and its arguments, ended by NULL. The program may be a batch file, or cmd with /c. It fails
// if cmd could not pass an argument on as it is.
bool windows_command_write(Buffer *line, const char *const words[], Error *error);
