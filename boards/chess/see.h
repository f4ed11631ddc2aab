// Static exchange evaluation (SEE): what a move wins once both sides have made every profitable capture on its square.
#pragma once

#include "boards/chess/board.h"

// The customary values, in centipawns. A king is never exchanged, and NO_PIECE_TYPE is worth nothing.
static inline int see_value(PieceType type) {
    static const int VALUES[PIECE_TYPE_COUNT + 1] = {100, 300, 300, 500, 900, 0, 0};
    return VALUES[type];
}

// What a move captures and promotes to, before any reply.
static inline int see_gain(const Board *board, Move move) {
    const int promotion = move_promotes(move) ? see_value(move_promotion(move)) - see_value(PAWN) : 0;
    return see_value(board_victim(board, move)) + promotion;
}

// Whether the legal move wins at least `threshold`. It counts x-ray attacks, but ignores pins.
bool see_at_least(const Board *board, Move move, int threshold);

static inline int pieces_ahead(const Board *board, Color side, PieceType type) {
    return bits_count(board_pieces(board, side, type)) - bits_count(board_pieces(board, opponent(side), type));
}

static inline int material_lead(const Board *board, Color side) {
    int lead = 0;
    for (PieceType type = PAWN; type < KING; type++) lead += see_value(type) * pieces_ahead(board, side, type);
    return lead;
}
