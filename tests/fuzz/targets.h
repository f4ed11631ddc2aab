// The fuzzer's targets. Each hands any bytes to parsers, then uses what they accepted as the programs would.
#pragma once

#include "base/files/binary.h"
#include "search/searcher.h"

// Returns whether the input was accepted. It makes its files in the current folder.
typedef bool FuzzAction(Text input);

typedef struct {
    const char *name; // Its seeds are the files NAME.* in tests/fuzz/seeds/ and tests/samples/.
    FuzzAction *run;
} FuzzTarget;

// Ended by one without a name.
extern const FuzzTarget FUZZ_TARGETS[];

// NULL if there is none.
const FuzzTarget *fuzz_target_named(Text name);

FuzzAction fuzz_protocol, fuzz_dialogue, fuzz_arguments, fuzz_position, fuzz_epd, fuzz_pgn, fuzz_rows, fuzz_weights,
    fuzz_puzzles, fuzz_profile, fuzz_sparring, fuzz_net, fuzz_games, fuzz_table, fuzz_book, fuzz_training, fuzz_tuning,
    fuzz_match, fuzz_engine, fuzz_syzygy, fuzz_othello;

// Aborts if a promise is broken, so that the fuzzer keeps the input.
static inline void require(bool holds, const char *promise) {
    if (holds) return;
    fprintf(stderr, "a promise is broken: %s\n", promise);
    abort();
}

// Both write the same file, and return its name. The second gives the input's records their right sizes and checksums,
// which a fuzzer would never guess.
const char *file_with(Text contents);
const char *journal_with(Text input, const FileFormat *format);

// The same for a checksummed file with that body. `checksummed_body` finds the body in such a file, whole or not.
const char *checksummed_with(Text body, const FileFormat *format);
Text checksummed_body(Text input);

// These last until the process ends. The searcher is returned cleared.
const Tunables *default_tunables(void);
Searcher *fresh_searcher(void);

// A few hundred nodes, which must end in a legal move if there is one.
void search_briefly(Searcher *searcher, const Tunables *tunables, const BoardGame *game, const State *state);
void search_chess_briefly(Searcher *searcher, const Tunables *tunables, const Position *position);

Position busy_position(void);
