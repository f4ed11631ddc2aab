// A bitboard for each colour, in one vector. Black's is flipped vertically, so that north is forward for both, and one
// operation serves both sides.
#pragma once

#include "base/compiler.h"
#include "base/vector.h"
#include "boards/chess/bitboard.h"

typedef WordPair BitboardPair; // Indexed by colour.

typedef enum {
    NORTH = 8,
    EAST = 1,
    SOUTH = -NORTH,
    WEST = -EAST,
    NORTH_EAST = NORTH + EAST,
    NORTH_WEST = NORTH + WEST,
    SOUTH_EAST = SOUTH + EAST,
    SOUTH_WEST = SOUTH + WEST,
} Direction;

ALWAYS_INLINE BitboardPair pair_of(Bitboard for_white, Bitboard for_black) {
    return (BitboardPair){for_white, __builtin_bswap64(for_black)};
}

// Gives each side the other's set, as it sees it.
ALWAYS_INLINE BitboardPair pair_swap(BitboardPair sets) { return word_pair_reverse_bytes(sets); }

// All squares for a set that is empty, and none for one that is not.
ALWAYS_INLINE BitboardPair pair_is_empty(BitboardPair sets) { return word_pair_is_zero(sets); }

ALWAYS_INLINE BitboardPair pair_but_one(BitboardPair sets) { return sets & (sets - 1); }

// A bit for each rank that the set touches.
ALWAYS_INLINE BitboardPair pair_ranks(BitboardPair sets) { return word_pair_nonzero_bytes(sets); }

ALWAYS_INLINE BitboardPair pair_shift(BitboardPair sets, int by) { return by > 0 ? sets << by : sets >> -by; }

// The squares on which a step in that direction can land without wrapping round the board.
ALWAYS_INLINE Bitboard landing_squares(Direction direction) {
    return (direction & 7) == 0 ? ALL_SQUARES : ~file_set((direction & 7) == EAST ? FILE_A : FILE_H);
}

ALWAYS_INLINE BitboardPair pair_step(BitboardPair sets, Direction direction) {
    return pair_shift(sets, direction) & landing_squares(direction);
}

ALWAYS_INLINE BitboardPair pair_sideways(BitboardPair sets) { return pair_step(sets, EAST) | pair_step(sets, WEST); }

// All squares to the north or south of the set's.
ALWAYS_INLINE BitboardPair pair_span(BitboardPair sets, Direction direction) {
    for (int steps = 1; steps <= 4; steps *= 2) sets |= pair_shift(sets, steps * direction);
    return pair_shift(sets, direction);
}

ALWAYS_INLINE BitboardPair pair_files(BitboardPair sets) {
    return pair_span(sets, NORTH) | sets | pair_span(sets, SOUTH);
}

ALWAYS_INLINE BitboardPair pair_knight_attacks(BitboardPair knights) {
    const BitboardPair east = pair_step(knights, EAST), west = pair_step(knights, WEST);
    const BitboardPair one_file = east | west, two_files = pair_step(east, EAST) | pair_step(west, WEST);
    return one_file << 16 | one_file >> 16 | two_files << 8 | two_files >> 8;
}

ALWAYS_INLINE BitboardPair pair_king_attacks(BitboardPair kings) {
    const BitboardPair beside = pair_sideways(kings), rank = kings | beside;
    return beside | pair_step(rank, NORTH) | pair_step(rank, SOUTH);
}
