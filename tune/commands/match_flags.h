// The flags that set up games, for `match` and `fit`.
#pragma once

#include "tune/commands/commands.h"

#define FLAGS_OF_MATCH                                                                                                 \
    FLAG_COUNT("games", 2, 1e9, "games in the match (default 500, or with --sprt at most 100000)"),                    \
        FLAG_NUMBER("sprt", 0.1, 1000, "end the match once a gain of this many Elo is told from none"),                \
        FLAG_COUNT("depth", 1, MAX_DEPTH, "plies for each move"),                                                      \
        FLAG_COUNT("movetime", 1, 1e9, "milliseconds for each move"),                                                  \
        FLAG_STRING("tc", "BASE+INC", "a clock in seconds, such as 10+0.1"),                                           \
        FLAG_INPUT("openings", "FILE", "start from an EPD or PGN file (default: random level openings)")

// A match with all that its request points at. It must not be moved.
typedef struct {
    MatchRequest request; // Lacks its players.
    Sprt sprt;
    Openings openings;
    UciEngine engines[2];
} MatchSetup;

// `nodes` is the limit if no flag gives one. Free the setup whether or not this succeeds.
ExitStatus match_setup_read(MatchSetup *setup, const Job *job, uint64_t nodes);
void match_setup_free(MatchSetup *setup);

// Makes a UCI engine that player, with the values of --option.
bool match_setup_add_engine(MatchSetup *setup, const Job *job, int player, const char *path);

// Gives an engine each NAME=VALUE of that flag.
bool engine_set_by_flag(UciEngine *engine, const Job *job, const char *flag);
