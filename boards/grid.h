// The notation of square boards whose squares are numbered from a1 at the top left, row by row.
#pragma once

#include "boards/rules.h"

typedef struct {
    int side;
    const char *symbols;        // Of the kinds of piece. Unless the list has small letters, case does not matter.
    const char *player_letters; // A letter for each player.
} Grid;

enum { GRID_EMPTY = -1, GRID_STRIDE = MAX_SIDE_LENGTH, GRID_SQUARES = GRID_STRIDE * GRID_STRIDE };

// Whatever the side, a square is GRID_STRIDE times its row plus its column.
typedef struct {
    int8_t kinds[GRID_SQUARES]; // An index into the symbols, or GRID_EMPTY.
    int to_move;
} Diagram;

Diagram diagram_empty(int to_move);

// A symbol or "-" for each square, perhaps with "/" between the rows, and then the letter of the side to move.
bool grid_read(const Grid *grid, Text *rest, Diagram *diagram, Error *error);
void grid_write(const Grid *grid, const Diagram *diagram, Buffer *out);

// Each kind belongs to the player of that number.
void grid_draw(const Grid *grid, const Diagram *diagram, BoardView *view);

// Takes a name such as "c4" from the front of `rest`.
bool grid_read_square(const Grid *grid, Text *rest, int *square);
MoveName grid_name_square(int square);
