// The arguments of `go`.
#pragma once

#include "base/error.h"
#include "base/text.h"
#include "boards/chess/types.h"
#include "search/limits.h"

typedef struct {
    bool given;
    int64_t value;
} GoNumber;

typedef enum {
    GO_WHITE_TIME,
    GO_BLACK_TIME,
    GO_WHITE_INCREMENT,
    GO_BLACK_INCREMENT,
    GO_MOVES_TO_GO,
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
} Go;

// Unknown words are skipped. A limit without its number fails, but `go` is filled all the same, with that limit at its
// smallest: the client is owed a move.
bool go_parse(Text arguments, Go *go, Error *error);

Limits go_limits(const Go *go, Color mover);
