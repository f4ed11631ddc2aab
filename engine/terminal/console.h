// A dialogue with a person at a terminal.
#pragma once

#include "base/cli/program.h"
#include "base/files/lines.h"
#include "boards/rules.h"

typedef struct {
    FILE *out;
    LineReader lines;
    bool in_colour;
} Console;

void console_open(Console *console, Streams streams);
void console_close(Console *console);

// Asks until a line is not blank. False on "quit", or at the end of the input. The answer lasts until the next
// question.
bool console_ask(Console *console, const char *prompt, Text *answer);

// `before` may be NULL.
void console_show_board(const Console *console, const Rules *rules, const State *state, const State *before,
                        int viewer);
void console_show_moves(const Console *console, const Rules *rules, const State *state);

// Reads a move. If the text is no legal move, says why, and what may have been meant.
bool console_parse_move(const Console *console, const Rules *rules, const State *state, Text text, Move *move);
