// Helpers for tests of the tuner.
#pragma once

#include "tests/support/support.h"
#include "tune/commands/commands.h"

// From "selfplay --positions 6000 --nodes 30". Tests of statistics use it, so that a new net does not redraw their
// luck.
#define SHALLOW_GAMES "tests/support/shallow.games"

#define FIT(...) RUN(&ENROQUE_TUNE, "fit", "--out", scratch_path("out"), __VA_ARGS__)

#define MOCK "tests/support/mock_engine"
#define MOCK_PLAYER "engine=tests/support/mock_engine"

// A book of up to 64 openings that the mock engine can play.
const char *scratch_mock_book(int count);

void expect_file_has(const char *name, const char *wanted, bool has);

// A small file of quick self-play games.
const char *scratch_games(const char *name, const char *positions);

// A file's positions, with that share of the games held out, or a fifth.
Dataset dataset_holding_out(const char *path, double share);
Dataset dataset_of(const char *path);

// The number that follows `label` in the text.
double figure_after(const char *text, const char *label);
