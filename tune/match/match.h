// A match on all threads. Unless it is timed, a seed fixes its result.
#pragma once

#include "tune/match/pgn_file.h"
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

    // The rest are optional.
    const Sprt *sprt;       // Ends the match once it has decided.
    MatchPgn *pgn;          // Gets each game that is counted.
    const char *checkpoint; // The match goes on from this file, saves it now and then, and removes it at the end.
} MatchRequest;

// An interruption is no failure: the statistics have the pairs that were finished. It is one if more than a tenth of
// the games are forfeited, or an engine ignores its limit. The statistics then show how far it came.
bool match_run(const MatchRequest *request, const WorkContext *work_context, MatchStats *stats, Error *error);

// The same, for a match of which `stats` has the first games.
bool match_continue(const MatchRequest *request, const WorkContext *work_context, MatchStats *stats, Error *error);

// Whether the games have all been played, or the test has decided.
bool match_is_over(const MatchRequest *request, const MatchStats *stats);

// The statistics, the limits and the test's verdict.
void match_write_result(Buffer *out, const MatchRequest *request, const MatchStats *stats);

// The pentanomial counts, the normalised Elo, and the LLR with its bounds.
void match_write_details(Buffer *out, const MatchRequest *request, const MatchStats *stats);

// Adds the statistics and the object "sprt", if there is a test, to the open object.
void match_write_json(Json *json, const MatchRequest *request, const MatchStats *stats);

// For the first player: "stronger", "weaker" or "undecided" by the 95% interval, or "H1", "H0" or "undecided" by the
// test.
const char *match_verdict(const MatchRequest *request, const MatchStats *stats);
