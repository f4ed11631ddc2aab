// Bitboards: sets of squares.
#pragma once

#include <stdlib.h>

#include "base/bits.h"
#include "base/numbers.h"
#include "boards/chess/types.h"

typedef uint64_t Bitboard;

#define ALL_SQUARES (~(Bitboard)0)
#define DARK_SQUARES ((Bitboard)0xaa55aa55aa55aa55)

// Declares `square`, and runs the next statement for each square of the set, lowest first.
// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name being declared.
#define FOR_EACH_SQUARE(square, set)                                                                                   \
    for (Bitboard square##_left = (set), square##_once = 1; square##_left && square##_once;                            \
         square##_left &= square##_left - 1, square##_once ^= 1)                                                       \
        for (const Square square = bits_lowest(square##_left); square##_once; square##_once = 0)
// NOLINTEND(bugprone-macro-parentheses)

static inline Bitboard square_set(Square square) { return (Bitboard)1 << square; }
static inline Bitboard file_set(int file) { return (Bitboard)0x0101010101010101 << file; }
static inline Bitboard rank_set(int rank) { return (Bitboard)0xff << 8 * rank; }
static inline Bitboard relative_rank_set(Color color, int rank) { return rank_set(color == WHITE ? rank : 7 - rank); }
static inline bool set_has(Bitboard set, Square square) { return set >> square & 1; }

static inline Bitboard shift_east(Bitboard set) { return set << 1 & ~file_set(FILE_A); }
static inline Bitboard shift_west(Bitboard set) { return set >> 1 & ~file_set(FILE_H); }
static inline Bitboard shift_sideways(Bitboard set) { return shift_east(set) | shift_west(set); }
static inline Bitboard shift_forward(Color color, Bitboard set) { return color == WHITE ? set << 8 : set >> 8; }

// All squares ahead of the set's, on their files.
static inline Bitboard span_forward(Color color, Bitboard set) {
    set = shift_forward(color, set);
    for (int step = 8; step <= 32; step *= 2) set |= color == WHITE ? set << step : set >> step;
    return set;
}

// The squares that any pawn, knight or king of a set attacks.
static inline Bitboard pawns_attack(Color color, Bitboard pawns) { return shift_sideways(shift_forward(color, pawns)); }

static inline Bitboard knights_attack(Bitboard knights) {
    const Bitboard one_file = shift_sideways(knights);
    const Bitboard two_files = shift_east(shift_east(knights)) | shift_west(shift_west(knights));
    return one_file << 16 | one_file >> 16 | two_files << 8 | two_files >> 8;
}

static inline Bitboard kings_attack(Bitboard kings) {
    const Bitboard beside = shift_sideways(kings), row = kings | beside;
    return beside | shift_forward(WHITE, row) | shift_forward(BLACK, row);
}

// The Chebyshev distance: the number of king moves.
static inline int square_distance(Square a, Square b) {
    return max_int(abs(file_of(a) - file_of(b)), abs(rank_of(a) - rank_of(b)));
}

// The centre Manhattan distance: from 0 in the centre to 6 in a corner.
static inline int centre_distance(Square square) {
    return abs(2 * file_of(square) - 7) / 2 + abs(2 * rank_of(square) - 7) / 2;
}
