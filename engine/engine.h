// The engine's state, behind both the protocol and the command line.
#pragma once

#include "boards/chess/fen.h"
#include "search/searcher.h"

enum { DEFAULT_HASH = 16, MAX_HASH = 1 << 25, DEFAULT_MOVE_OVERHEAD = 10 };

typedef struct {
    int line_count, move_overhead;
    bool ponder, chess960;
} Settings;

typedef struct {
    Knowledge knowledge;
    Searcher *searcher;
    Settings settings;
} Engine;

// Free the engine whether or not this succeeds.
bool engine_init(Engine *engine, Error *error);
void engine_free(Engine *engine);

// A request that follows the engine's settings.
SearchRequest engine_request(const Engine *engine, const Game *game, Limits limits);

// A score in that position as users see it: a mate stays as it is, and any other becomes centipawns.
Score engine_shown_score(const Engine *engine, Score score, const Position *position);
