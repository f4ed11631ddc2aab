// The flags that set up games, for `match`, `fit` and `train`.
#pragma once

#include "tune/commands/commands.h"

extern const char *const ELO_MODELS[];

// clang-format off
#define FLAGS_OF_GAMES \
    FLAG_COUNT("games", 2, 1e9, "games in the match (default 500, or with --sprt at most 100000)"), \
    FLAG_COUNT("depth", 1, MAX_DEPTH, "plies for each move"), \
    FLAG_COUNT("movetime", 1, 1e9, "milliseconds for each move"), \
    FLAG_STRING("tc", "CLOCK", "seconds and an increment, as in 10+0.1, or for every 40 moves, 40/10+0.1"), \
    FLAG_INPUT("openings", "FILE", "start from an EPD or PGN file (default: random level openings)")
#define FLAG_ENGINE_ARGUMENT FLAG_STRING("arg", "WORD", "an argument for the UCI engines; may be repeated")
#define FLAGS_OF_SPRT \
    FLAGS_FOR("The SPRT"), \
    FLAG_STRING("sprt", "[ELO0,]ELO1", "end the match once a lead of ELO1 is told from one of ELO0 (default 0)"), \
    FLAG_ONE_OF("sprt-model", ELO_MODELS, "the Elo of the bounds (default logistic)"), \
    FLAG_NUMBER("alpha", 1e-6, 0.49, "the chance of accepting ELO1 when ELO0 is true (default 0.05)"), \
    FLAG_NUMBER("beta", 1e-6, 0.49, "the chance of accepting ELO0 when ELO1 is true (default 0.05)")
// clang-format on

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

// Makes a UCI engine that player, with its arguments and the values of --option.
bool match_setup_add_engine(MatchSetup *setup, const Job *job, int player, const char *path);

// Gives an engine each NAME=VALUE of that flag.
bool engine_set_by_flag(UciEngine *engine, const Job *job, const char *flag);

typedef struct {
    char text[32];
} FlagName;

// As in "nodes-a" for the player 0, and "nodes" for BOTH_PLAYERS.
enum { BOTH_PLAYERS = -1 };
FlagName flag_for_player(const char *name, int player);
