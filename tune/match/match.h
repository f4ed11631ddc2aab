// A match at fixed nodes, on all threads. A seed fixes its result.
#pragma once

#include "search/tunables.h"
#include "tune/match/settings.h"
#include "tune/match/sprt.h"
#include "tune/work_context.h"

enum { DEFAULT_MATCH_GAMES = 500, DEFAULT_MATCH_NODES = 5000 };

typedef struct {
    const Tunables *first, *second;
    int64_t games; // Rounded up to pairs.
    MatchSettings settings;
    uint64_t seed;
    const Sprt *sprt; // Optional. Ends the match once it has decided.
} MatchRequest;

// An interruption is no failure: the statistics have the rounds that were finished.
bool match_run(const MatchRequest *request, const WorkContext *work_context, MatchStats *stats, Error *error);

// The statistics, the nodes and the test's verdict.
void match_write_result(Buffer *out, const MatchRequest *request, const MatchStats *stats);
