// What Othello and Rolit share: a board of coloured discs, on which a new disc turns the runs that it encloses.
#pragma once

#include "boards/discs/lines.h"
#include "boards/grid.h"

typedef struct {
    Discs colours[MAX_PLAYERS];
    Discs taken;
    int32_t to_move, player_count;
} DiscBoard;

_Static_assert(sizeof(DiscBoard) <= sizeof(State), "a state must hold it");

// Any other move is its square plus one.
enum { DISCS_PASS = GRID_SQUARES + 1 };

static inline const DiscBoard *discs_of(const State *state) { return (const DiscBoard *)state; }
static inline Discs discs_own(const DiscBoard *board) { return board->colours[board->to_move]; }
static inline Discs discs_others(const DiscBoard *board) { return board->taken & ~discs_own(board); }

// These fit `Rules`.
uint64_t discs_key(const State *state);
int discs_turn(const State *state);
void discs_play(State *next, const State *state, Move move);
MoveName discs_name_move(Move move);

// Lists the squares, corners first.
void discs_list(Discs squares, MoveList *moves);

bool discs_read(const Grid *grid, Text *rest, State *state, Error *error);
void discs_write(const Grid *grid, const State *state, Buffer *out);
void discs_draw(const Grid *grid, const State *state, BoardView *view);

// Reads an empty square, legal or not.
bool discs_read_square(const Grid *grid, const State *state, Text text, Move *move, Error *error);
