// Streams Lichess's puzzle CSV: with or without its header, and with or without a column of row numbers.
#pragma once

#include "coach/puzzle.h"

// Only the cheap fields are read at first, since nearly all of five million rows are passed over.
typedef struct {
    Puzzle puzzle; // Without its solution, until the row is completed.
    Text fen, moves;
    int owed; // As `tactics_detect` takes it, once completed.
} PuzzleRow;

bool puzzle_row_complete(PuzzleRow *row, Error *error);

// Returning false reports the row as bad.
typedef bool PuzzleVisitor(void *context, PuzzleRow *row, Error *error);

// A bad row is reported with its line and skipped. A file with no good row is an error.
bool puzzle_file_read(const char *path, PuzzleVisitor *visit, void *context, Warnings warnings, Error *error);
