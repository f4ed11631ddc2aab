// The arguments of `go`.
#pragma once

#include "base/error.h"
#include "base/text.h"
#include "boards/rules.h"
#include "engine/uci/skipped.h"
#include "search/limits.h"

typedef struct {
    bool given;
    int64_t value;
} GoNumber;

typedef enum {
    GO_CLOCKS, // One for each player, and likewise the increments.
    GO_INCREMENTS = GO_CLOCKS + MAX_PLAYERS,
    GO_MOVES_TO_GO = GO_INCREMENTS + MAX_PLAYERS,
    GO_DEPTH,
    GO_NODES,
    GO_MATE,
    GO_MOVE_TIME,
    GO_PERFT,
    GO_NUMBER_COUNT,
} GoField;

typedef struct {
    GoNumber numbers[GO_NUMBER_COUNT];
    bool infinite, ponder;
    Text search_moves;
    Skipped skipped;
} Go;

// Unknown words are skipped. A limit without its number fails, but `go` is filled all the same, with that limit at its
// smallest: the client is owed a move.
bool go_parse(Text arguments, Go *go, Error *error);

Limits go_limits(const Go *go, int side_to_move);
