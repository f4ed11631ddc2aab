// Helpers for tests of the coach.
#pragma once

#include "coach/profile/profile_file.h"
#include "tests/support/protocol.h"

// The test's profile, and what it holds now. The caller destroys that.
const char *profile_path(void);
Profile *stored_profile(void);

// The number after the label in `coach status --json`, which first counts finished games.
int64_t status_figure(const char *label);

// A CSV of a few puzzles, in Lichess's layout.
extern const char PUZZLE_HEADER[], PUZZLE_ROWS[];
