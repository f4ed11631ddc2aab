// Helpers for tests that pipe whole scripts into the engine.
#pragma once

#include "engine/commands/commands.h"
#include "tests/support/support.h"

// The engine must end well, and write no errors of its own.
Outcome converse_in_bytes(Text script);
Outcome converse(const char *script);
Outcome converse_about(const char *format, ...) PRINTF_LIKE(1);

void expect_reply(const char *script, const char *wanted);

// The number after the last `label` in the text.
int64_t last_number_after(const char *text, const char *label);
