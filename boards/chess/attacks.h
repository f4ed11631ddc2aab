// Attack tables, which `chess_init` fills. Sliding pieces use magic bitboards, or PEXT bitboards where that is fast.
#pragma once

#include "boards/chess/bitboard.h"

typedef struct {
    Bitboard blockers; // The squares whose occupation matters.
    const Bitboard *attacks;
    uint64_t magic;
    int shift;
} SliderLookup;

typedef struct {
    SliderLookup bishop[SQUARE_COUNT], rook[SQUARE_COUNT];
    Bitboard pawn[COLOR_COUNT][SQUARE_COUNT], knight[SQUARE_COUNT], king[SQUARE_COUNT];
    Bitboard diagonals[SQUARE_COUNT], straights[SQUARE_COUNT];
    Bitboard between[SQUARE_COUNT][SQUARE_COUNT], line[SQUARE_COUNT][SQUARE_COUNT];
} AttackTables;

extern AttackTables attack_tables;

void attacks_init(void);

static inline uint64_t magic_index(const SliderLookup *lookup, Bitboard occupied) {
    return (occupied & lookup->blockers) * lookup->magic >> lookup->shift;
}

static inline uint64_t slider_index(const SliderLookup *lookup, Bitboard occupied) {
    return HAS_FAST_PEXT ? bits_extract(occupied, lookup->blockers) : magic_index(lookup, occupied);
}

static inline Bitboard slider_attacks(const SliderLookup *lookup, Bitboard occupied) {
    return lookup->attacks[slider_index(lookup, occupied)];
}

static inline Bitboard pawn_attacks(Color color, Square square) { return attack_tables.pawn[color][square]; }
static inline Bitboard knight_attacks(Square square) { return attack_tables.knight[square]; }
static inline Bitboard king_attacks(Square square) { return attack_tables.king[square]; }

static inline Bitboard bishop_attacks(Square square, Bitboard occupied) {
    return slider_attacks(&attack_tables.bishop[square], occupied);
}

static inline Bitboard rook_attacks(Square square, Bitboard occupied) {
    return slider_attacks(&attack_tables.rook[square], occupied);
}

// For any piece but a pawn.
static inline Bitboard piece_attacks(PieceType type, Square square, Bitboard occupied) {
    switch (type) {
    case KNIGHT: return knight_attacks(square);
    case BISHOP: return bishop_attacks(square, occupied);
    case ROOK: return rook_attacks(square, occupied);
    case QUEEN: return bishop_attacks(square, occupied) | rook_attacks(square, occupied);
    default: return king_attacks(square);
    }
}

// What a bishop or a rook would attack on an empty board.
static inline Bitboard diagonals_from(Square square) { return attack_tables.diagonals[square]; }
static inline Bitboard straights_from(Square square) { return attack_tables.straights[square]; }

// The squares strictly between two, and the whole line through them. Both are empty for squares that are not aligned.
static inline Bitboard squares_between(Square a, Square b) { return attack_tables.between[a][b]; }
static inline Bitboard line_through(Square a, Square b) { return attack_tables.line[a][b]; }
