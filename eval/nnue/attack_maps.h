// The pieces and their attacks, from which the NNUE's hand-crafted inputs and its counts are worked out.
//
// Every set is a pair of bitboards, so each line speaks of "us" and serves both sides at once.
#pragma once

#include "boards/chess/bitboard_pair.h"
#include "boards/chess/board.h"

typedef struct {
    BitboardPair by_type[PIECE_TYPE_COUNT], all;
} PieceMaps;

typedef struct {
    BitboardPair by_type[PIECE_TYPE_COUNT], all, twice;
} SideAttacks;

// The lines to the enemy king.
typedef struct {
    BitboardPair knight_checks, diagonals, straights;
    BitboardPair blockers; // Pieces of either colour that alone stand between it and a slider of ours.
} KingLines;

typedef struct {
    PieceMaps ours, theirs;
    BitboardPair occupied;
    SideAttacks attacks, defence; // Ours and theirs.
    KingLines lines;
    BitboardPair bishop_xrays, rook_xrays; // Their attacks through all but pawns.
    BitboardPair weak;                     // We attack these, and at most their king or queen defends them.
    BitboardPair safe;                     // A piece of ours can move to these without being lost.
} AttackMaps;

void attack_maps_fill(AttackMaps *restrict maps, const Board *restrict board);

// The foremost on their files.
ALWAYS_INLINE BitboardPair passed_pawns_of(const AttackMaps *maps) {
    const BitboardPair pawns = maps->ours.by_type[PAWN], opposed = pair_span(maps->theirs.by_type[PAWN], SOUTH);
    return pawns & ~(opposed | pair_sideways(opposed) | pair_span(pawns, SOUTH));
}
