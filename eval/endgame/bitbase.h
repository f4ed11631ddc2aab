// The layout of one bitbase, which says where White wins with one material. Black's wins are in the bitbase of the
// material with the colours changed. It has a bitboard for each sorted placement and side to move.
#pragma once

#include "eval/endgame/placement.h"

enum { DISTANCE_BITS = 6 }; // The longest win, with bishop and knight, takes 33 moves.

typedef struct {
    // By side to move, the legal positions that the other side aims for. With Black to move, those that White wins.
    // With White to move, those that White does not win.
    Bitboard *goals[COLOR_COUNT];
    // Optional. For White's wins with Black to move, each bit of the number of White's moves to a mate, a capture or a
    // pawn move.
    Bitboard *distance_bits[DISTANCE_BITS];
} Bitbase;

// By the pieces of the first and the second man.
typedef struct {
    Bitbase of[PIECE_COUNT][PIECE_COUNT + 1];
} BitbaseSet;

// A bare king never wins, and needs no bitbase.
static inline bool has_bitbase(const Placement *placement) {
    return man_belongs_to(placement->men[FIRST_MAN], WHITE) || man_belongs_to(placement->men[SECOND_MAN], WHITE);
}

// By symmetry, only placements with the first man on the queenside are kept, and without pawns only those with it on
// White's half. A reflection is what to XOR each square with.
typedef enum { UNREFLECTED = 0, REFLECT_FILES = 7, REFLECT_RANKS = 56 } Reflection;
enum { KEPT_FILES = 4, KEPT_RANKS = 4 };

typedef struct {
    int index;
    Reflection reflection;
} BitbaseEntry;

static inline Bitboard set_reflected(Bitboard set, Reflection reflection) {
    if (reflection & REFLECT_RANKS) set = __builtin_bswap64(set);
    if (!(reflection & REFLECT_FILES)) return set;
    set = (set >> 1 & 0x5555555555555555) | (set & 0x5555555555555555) << 1;
    set = (set >> 2 & 0x3333333333333333) | (set & 0x3333333333333333) << 2;
    return (set >> 4 & 0x0f0f0f0f0f0f0f0f) | (set & 0x0f0f0f0f0f0f0f0f) << 4;
}

// White's pawns count their ranks from the far end, so that any pawn's push lowers the index. It is its own inverse.
static inline Square indexed_square(Piece piece, Square square) {
    return piece == piece_of(WHITE, PAWN) ? square ^ REFLECT_RANKS : square;
}

static inline int second_man_squares(const Placement *placement) {
    return placement->men[SECOND_MAN].piece == NO_PIECE ? 1 : SQUARE_COUNT;
}

static inline int bitbase_size(const Placement *material) {
    const int ranks = man_is_pawn(material->men[FIRST_MAN]) ? RANK_7 + 1 : KEPT_RANKS;
    return ranks * KEPT_FILES * second_man_squares(material) * SQUARE_COUNT;
}

// The index's digits are the squares of the first man, the second man and White's king.
static inline BitbaseEntry bitbase_entry(const Placement *sorted) {
    const Man first = sorted->men[FIRST_MAN], second = sorted->men[SECOND_MAN];
    const int reflection = (file_of(first.square) >= KEPT_FILES ? REFLECT_FILES : 0) |
                           (rank_of(first.square) >= KEPT_RANKS && !man_is_pawn(first) ? REFLECT_RANKS : 0);
    const Square square = indexed_square(first.piece, first.square ^ reflection);
    int index = rank_of(square) * KEPT_FILES + file_of(square);
    if (second.piece != NO_PIECE)
        index = index * SQUARE_COUNT + indexed_square(second.piece, second.square ^ reflection);
    return (BitbaseEntry){index * SQUARE_COUNT + (sorted->men[WHITE_KING].square ^ reflection), (Reflection)reflection};
}

// The inverse, for the pieces of `material`. Its men may share a square, and a pawn may be on a back rank.
static inline Placement bitbase_placement(Placement material, int index) {
    Man *men = material.men;
    men[WHITE_KING].square = (uint8_t)(index % SQUARE_COUNT);
    index /= SQUARE_COUNT;
    if (men[SECOND_MAN].piece != NO_PIECE) {
        men[SECOND_MAN].square = (uint8_t)indexed_square(men[SECOND_MAN].piece, index % SQUARE_COUNT);
        index /= SQUARE_COUNT;
    }
    const Square first = square_at(index % KEPT_FILES, index / KEPT_FILES);
    men[FIRST_MAN].square = (uint8_t)indexed_square(men[FIRST_MAN].piece, first);
    return material;
}

static inline Bitboard bitbase_read(const Bitboard sets[], BitbaseEntry entry) {
    return set_reflected(sets[entry.index], entry.reflection);
}

// The `goals` of any placement, from the bitbase of its material.
static inline Bitboard bitbase_goals(const BitbaseSet *bitbases, Placement placement, Color side) {
    if (!has_bitbase(&placement)) return side == WHITE ? placement_legal_squares(&placement, WHITE) : 0;
    const Placement sorted = placement_sorted(placement);
    const Bitbase *bitbase = &bitbases->of[sorted.men[FIRST_MAN].piece][sorted.men[SECOND_MAN].piece];
    return bitbase_read(bitbase->goals[side], bitbase_entry(&sorted));
}
