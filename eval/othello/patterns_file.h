// The file of Othello's pattern weights (docs/formats.md).
#pragma once

#include "base/files/binary.h"
#include "eval/othello/patterns.h"

extern const FileFormat PATTERNS_FORMAT;

// The patterns point into `contents`, which starts empty and which the caller frees. A NULL path gives the built-in
// ones.
bool patterns_load(OthelloPatterns *patterns, const char *path, Buffer *contents, Error *error);

bool patterns_save(const OthelloPatterns *patterns, const char *path, Error *error);

OthelloPatterns patterns_of(const int8_t weights[PATTERN_WEIGHTS]);
