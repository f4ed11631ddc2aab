// EinStein würfelt nicht! Its 5 x 5 squares lie in a bitboard of eight to the row. The first player starts round a1.
#pragma once

#include "boards/grid.h"

enum { EINSTEIN_SIDE = 5, EINSTEIN_STONES = 6, EINSTEIN_FAR_CORNER = (EINSTEIN_SIDE - 1) * (GRID_STRIDE + 1) };
static const uint64_t EINSTEIN_BOARD = 0x1f1f1f1f1f;

// A roll is a move, from 1 to 6. Stones and faces count from 0.
typedef struct {
    uint64_t taken[2];
    uint8_t squares[2][EINSTEIN_STONES]; // 0 for a stone that is gone, so that equal positions have equal bytes.
    uint8_t survivors[2];                // A bit for each stone.
    uint8_t to_move;
    uint8_t roll; // 0 until it is made.
} Einstein;

_Static_assert(sizeof(Einstein) <= sizeof(State), "a state must hold it");

extern const Rules EINSTEIN_RULES;

static inline const Einstein *einstein_of(const State *state) { return (const Einstein *)state; }
static inline int einstein_goal(int player) { return player ? 0 : EINSTEIN_FAR_CORNER; }

// The stones that a face lets move: its own, or else the nearest on either side.
static inline unsigned einstein_movable(unsigned survivors, int face) {
    const unsigned higher = survivors >> face << face, lower = survivors & ((2U << face) - 1);
    return (higher & -higher) | (lower ? 1U << bits_highest(lower) : 0);
}

static inline uint64_t einstein_steps(int player, uint64_t from) {
    return EINSTEIN_BOARD & (player ? from >> 1 | from >> GRID_STRIDE | from >> (GRID_STRIDE + 1)
                                    : from << 1 | from << GRID_STRIDE | from << (GRID_STRIDE + 1));
}
