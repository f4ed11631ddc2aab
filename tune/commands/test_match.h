// The match that ends `fit` and `train`. A result that fits its data better may still play worse, so games decide.
#pragma once

#include "tune/commands/match_flags.h"
#include "tune/objectives/gain.h"

enum { TEST_MATCH_NODES = 1000 };

#define FLAG_NO_MATCH FLAG_TOGGLE("no-match", "play no games to test the result, and measure only its error")

// The player of --reference, or else `start`. `loaded` holds the first; free it whether or not this succeeds.
bool test_match_choose_opponent(MatchRequest *request, const Job *job, const Tunables *start, Tunables *loaded);

// As in "the start (the built-in HCE)" or "the reference (old.net)".
void test_match_name_opponent(Buffer *out, const Job *job, const Tunables *start);

// Luck alone makes one match in forty look like a narrow gain. So such a match goes on to twice its games, unless it is
// an SPRT.
bool test_match_run(MatchRequest request, Job *job, MatchStats *stats);

// A line with the result, if any game was played.
void test_match_write_result(Buffer *out, const MatchRequest *request, const MatchStats *stats);

// Prints that line, and then the verdict against the opponent, or else `untested` if that is not NULL.
void test_match_show_verdict(const Job *job, const MatchRequest *request, const MatchStats *stats, const char *opponent,
                             const char *untested);

// Unknown if no game was played.
Gain gain_of_match(const MatchStats *stats);
