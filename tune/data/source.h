// Reads games from data files, each recognised by its content: Enroque's own, PGN, rows of labelled positions,
// bulletformat, viriformat or .plain. A lone position counts as a game of one position.
#pragma once

#include "tune/data/label_options.h"
#include "tune/data/record.h"

// Takes one game, which lasts only for the call. Returning false ends the reading with that error.
typedef bool GameVisitor(void *context, const GameRecord *game, Error *error);

typedef struct {
    GameVisitor *visit;
    void *context;
    Warnings warnings;
    LabelOptions labels;
    Buffer *description;    // If not NULL, it gets lines that say how the rows of each text file were read.
    int64_t games, skipped; // So far.
} GameSink;

// A bad row or game is reported with its line, skipped and counted. A file with nothing usable is an error.
bool source_read(const char *path, GameSink *sink, Error *error);

// For the readers of each format.
bool sink_take_game(GameSink *sink, const GameRecord *game, Error *error);
bool sink_take_position(GameSink *sink, const Position *position, Score for_side_to_move, Result result, Error *error);
void sink_skip(GameSink *sink, const Error *problem);

// Whether a record can hold the position.
bool position_check_storable(const Position *position, Error *error);
