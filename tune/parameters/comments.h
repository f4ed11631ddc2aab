// Users' # comments in the text files that `fit` writes again.
#pragma once

#include "base/buffer.h"
#include "base/error.h"

// Appends the file's lines as UTF-8, with their punctuation as it was typed.
bool comments_load_file(const char *path, Buffer *text, Error *error);

// From the line's first # that is not within quotes; empty if there is none.
Text comment_of(Text line);

// Whether each name in a weights file has a comment, as it does when Enroque writes one.
bool comments_follow_all_weights(Text weights);

// Appends `result` with those comments of `earlier` that it lacks. Each stays with the name that it follows or
// precedes.
void comments_merge(Buffer *out, Text result, Text earlier);
