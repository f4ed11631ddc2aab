// Any game's board, drawn in text.
#pragma once

#include "boards/rules.h"

typedef struct {
    int viewer;
    bool in_colour;
    const State *before; // Optional. Squares that differ from it are marked.
} ViewOptions;

void board_view_show(Buffer *out, const Rules *rules, const State *state, ViewOptions options);
