// The commands of `enroque`, and what they share.
#pragma once

#include "base/cli/program.h"
#include "base/formats/json.h"
#include "engine/front_end.h"

extern const Program ENROQUE;
extern const Command UCI_COMMAND, BENCH_COMMAND, PERFT_COMMAND, EVAL_COMMAND, ANALYSE_COMMAND, MATE_COMMAND,
    SUITE_COMMAND, PLAY_COMMAND, SOLVE_COMMAND, GTP_COMMAND, NBOARD_COMMAND, POLICIES_COMMAND, COACH_REVIEW_COMMAND,
    COACH_LESSON_COMMAND, COACH_DRILL_COMMAND, COACH_STATUS_COMMAND, COACH_THEMES_COMMAND, GENFENS_COMMAND,
    SPSA_COMMAND;

#define FLAG_FEN FLAG_STRING("fen", "FEN", "the position, or - to read it (default: the start)")
#define FLAG_THREADS FLAG_COUNT("threads", 1, MAX_THREADS, "threads to use (default 1)")
#define FLAG_SEED FLAG_COUNT("seed", 0, 9e18, "fixes all random choices (default: they differ each time)")
#define FLAGS_OF_SEARCH                                                                                                \
    FLAG_COUNT("depth", 1, MAX_DEPTH, "search to this depth"), FLAG_COUNT("nodes", 1, 1e18, "search this many nodes"), \
        FLAG_COUNT("movetime", 1, 1e12, "search for this many milliseconds"), FLAG_THREADS,                            \
        FLAG_COUNT("hash", 1, MAX_HASH, "megabytes for the table (default 16)"), FLAG_OPTION

typedef ExitStatus EngineWork(Call *call, Engine *engine);
typedef ExitStatus FrontEndWork(Call *call, FrontEnd *front_end);
typedef enum { ANY_SEARCH, CHESS_SEARCH_ONLY } AllowedSearch;

// Run `work` with an engine set up by --game, --threads, --hash, --seed and --option. The second refuses any search but
// that of chess.
ExitStatus run_with_engine(Call *call, EngineWork *work);
ExitStatus run_with_chess(Call *call, EngineWork *work);

// The same, for a command that needs the logged output or the coach.
ExitStatus run_with_front_end(Call *call, FrontEndWork *work, AllowedSearch allowed);

// Only the setting up.
ExitStatus call_configure(Call *call, FrontEnd *front_end);

// Says which options will have no effect. `used` lists those that the command can use, and is ended by NULL.
void call_uses_options(const Call *call, Engine *engine, Purpose purpose, const char *const used[]);

#define OPTIONS_OF_EVALUATION "Evaluation", "EvalFile", "WeightsFile"
#define OPTIONS_OF_SEARCH                                                                                              \
    OPTIONS_OF_EVALUATION, "Game", "Search", "Hash", "Threads", "Move Overhead", "SyzygyPath", "SyzygyProbeLimit"
#define OPTIONS_OF_HASH_FILE "HashFile", "Load Hash", "Clear Hash"
#define OPTIONS_OF_PLAY "Contempt", "OwnBook", "BookFile", "CoachProfile"

// The game of --game, or NULL if there is none of that name.
const BoardGame *call_game(Call *call);

// The position of --fen, in any game or in chess.
bool call_state(Call *call, const BoardGame *game, bool chess960, State *state);
bool call_position(Call *call, bool chess960, Position *position);

// The limits of --depth, --nodes and --movetime, or `fallback` if none is given. The clock starts now.
Limits call_limits(const Call *call, Limits fallback);
