// A match on all threads. Unless it is timed, a seed fixes its result.
#pragma once

#include "tune/match/player.h"
#include "tune/match/settings.h"
#include "tune/match/sprt.h"
#include "tune/work_context.h"

enum { DEFAULT_MATCH_GAMES = 500, DEFAULT_MATCH_NODES = 5000 };

typedef struct {
    PlayerValues first, second; // The second has tunables in any case, to judge the openings.
    int64_t games;              // Rounded up to pairs.
    MatchSettings settings;
    uint64_t seed;
    const Sprt *sprt; // Optional. Ends the match once it has decided.
} MatchRequest;

// An interruption is no failure: the statistics have the rounds that were finished. It is one if every game is
// forfeited.
bool match_run(const MatchRequest *request, const WorkContext *work_context, MatchStats *stats, Error *error);

// The statistics, the limits and the test's verdict.
void match_write_result(Buffer *out, const MatchRequest *request, const MatchStats *stats);
