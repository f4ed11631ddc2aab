// Helpers for all tests.
#pragma once

#include <criterion/criterion.h>

#include "base/buffer.h"
#include "base/cli/program.h"
#include "base/random.h"
#include "boards/chess/game.h"
#include "boards/chess/notation/fen.h"
#include "search/search_result.h"

#define KIWIPETE "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

// Where `make` unpacks tests/samples/.
#define SAMPLES "build/samples"

void expect_contains(const char *text, const char *wanted);
void expect_text(Text text, const char *wanted);
int count_occurrences(const char *text, const char *wanted);

// A bad FEN or move fails the test.
Position position_of(const char *fen);
Move move_named(const Position *position, const char *uci);
Game game_of(const char *fen, const char *uci_moves);
PrincipalVariation variation_of(const Position *start, const char *uci_moves);

// Visits every move of seeded random games, from standard and from double Chess960 starts.
typedef void MoveVisitor(const Position *before, Move move, const Position *after);
void for_random_moves(uint64_t seed, int games, MoveVisitor *visit);

// A file in a folder that is removed when the test ends. The paths last as long as the test.
const char *scratch_path(const char *name);
const char *scratch_bytes(const char *name, const void *bytes, size_t size);
const char *scratch_text(const char *name, const char *text);
const char *scratch_copy(const char *path, const char *name);
Buffer contents_of(const char *path);

// Makes writes fail once a file has this size, as a full disk would.
void limit_file_size(size_t bytes);

typedef struct {
    ExitStatus status;
    char out[1 << 16], err[1 << 13];
} Outcome;

// Runs a program in this process, with `input` on its standard input.
Outcome run_words(const Program *program, Text input, const char *const words[]);
#define RUN(program, ...) run_words(program, text_of(""), (const char *const[]){__VA_ARGS__, NULL})

// Looks for `wanted` in the output of a success, or in the errors of a failure.
void expect_outcome(Outcome outcome, ExitStatus status, const char *wanted);
