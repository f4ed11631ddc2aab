// The pieces that an endgame table is for.
#pragma once

#include "boards/chess/board.h"

enum { MAX_TABLEBASE_PIECES = 7 };

// Beside the kings, and at most MAX_TABLEBASE_PIECES with them.
typedef struct {
    int counts[COLOR_COUNT][KING];
} Material;

typedef uint16_t MaterialKey;
enum { MATERIAL_KEY_COUNT = 1 << (COLOR_COUNT * KING + MAX_TABLEBASE_PIECES - COLOR_COUNT) };

static inline Material material_of(const Board *board) {
    Material material;
    for (Color color = WHITE; color <= BLACK; color++)
        for (PieceType type = PAWN; type < KING; type++)
            material.counts[color][type] = bits_count(board_pieces(board, color, type));
    return material;
}

static inline Material material_flipped(const Material *material) {
    Material flipped;
    for (Color color = WHITE; color <= BLACK; color++)
        for (PieceType type = PAWN; type < KING; type++)
            flipped.counts[color][type] = material->counts[opponent(color)][type];
    return flipped;
}

// No two materials share a key: it spells each of the ten counts in unary, as a one and that many zeros.
static inline MaterialKey material_key(const Material *material) {
    unsigned key = 0;
    for (Color color = WHITE; color <= BLACK; color++)
        for (PieceType type = PAWN; type < KING; type++) key = (2 * key + 1) << material->counts[color][type];
    return (MaterialKey)key;
}
