// Connect Four. A column is seven bits, from the bottom; the seventh stays empty, so that no line wraps round.
#pragma once

#include "boards/rules.h"

enum { C4_COLUMNS = 7, C4_ROWS = 6, C4_STRIDE = C4_ROWS + 1, C4_SQUARES = C4_COLUMNS * C4_ROWS };

enum { C4_FULL_COLUMN = 0x3f, C4_ODD_ROWS_OF_COLUMN = 0x15, C4_FIRST_NON_VERTICAL = 1 };

#define C4_BOTTOM UINT64_C(0x40810204081)
static const uint64_t C4_BOARD = C4_BOTTOM * C4_FULL_COLUMN, C4_ODD_ROWS = C4_BOTTOM * C4_ODD_ROWS_OF_COLUMN;
static const int C4_MIDDLE_FIRST[C4_COLUMNS] = {3, 2, 4, 1, 5, 0, 6};
static const int C4_DIRECTIONS[] = {1, C4_STRIDE, C4_STRIDE - 1, C4_STRIDE + 1};

// A move is its column, from 1.
typedef struct {
    uint64_t own, taken;
    uint8_t stone_count;
    char moves[C4_SQUARES]; // As digits. They are the notation of a position.
} Connect4;

_Static_assert(sizeof(Connect4) <= sizeof(State), "a state must hold it");

extern const Rules CONNECT4_RULES;

static inline const Connect4 *connect4_of(const State *state) { return (const Connect4 *)state; }
static inline uint64_t connect4_column(int column) { return (uint64_t)C4_FULL_COLUMN << column * C4_STRIDE; }
static inline uint64_t connect4_opponent(const Connect4 *board) { return board->own ^ board->taken; }
static inline uint64_t connect4_playable(const Connect4 *board) { return (board->taken + C4_BOTTOM) & C4_BOARD; }

// The carry puts a bit on top of each column, so no two positions share it.
static inline uint64_t connect4_identity(const Connect4 *board) { return board->own + board->taken + C4_BOTTOM; }

static inline bool connect4_has_four(uint64_t stones) {
    uint64_t fours = 0;
    for (size_t i = 0; i < COUNT_OF(C4_DIRECTIONS); i++) {
        const uint64_t pairs = stones & stones >> C4_DIRECTIONS[i];
        fours |= pairs & pairs >> 2 * C4_DIRECTIONS[i];
    }
    return fours != 0;
}

// The empty squares, playable yet or not, that would make four of these stones.
static inline uint64_t connect4_threats(uint64_t stones, uint64_t taken) {
    uint64_t threats = stones << 1 & stones << 2 & stones << 3;
    for (size_t i = C4_FIRST_NON_VERTICAL; i < COUNT_OF(C4_DIRECTIONS); i++) {
        const int step = C4_DIRECTIONS[i];
        threats |= stones << step & stones << 2 * step & (stones << 3 * step | stones >> step);
        threats |= stones >> step & stones >> 2 * step & (stones >> 3 * step | stones << step);
    }
    return threats & C4_BOARD & ~taken;
}
