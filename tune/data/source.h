// Reads games from data files.
#pragma once

#include "tune/data/record.h"

// Takes one game, which lasts only for the call. Returning false ends the reading with that error.
typedef bool GameVisitor(void *context, const GameRecord *game, Error *error);

bool source_read(const char *path, GameVisitor *visit, void *context, Warnings warnings, Error *error);
