// The NNUE's threat inputs and pawn-pair inputs. Nets depend on their meaning and their order.
//
// A threat input is a piece on a square, with a kind of piece that attacks or defends it. Kings are never the target.
// A pawn-pair input is two pawns of any colours on the same or neighbouring files.
#pragma once

#include "eval/nnue/attack_maps.h"

enum {
    THREAT_INPUTS = (PIECE_COUNT - COLOR_COUNT) * PIECE_COUNT * SQUARE_COUNT,
    PAWN_PLACES_ON_A_FILE = 6 * COLOR_COUNT,
    PAWN_PAIR_INPUTS = 8 * PAWN_PLACES_ON_A_FILE * 2 * PAWN_PLACES_ON_A_FILE,
    // On any board. Each pawn pairs with at most the 11 that come after it on its own file and the next.
    MOST_THREATS = PIECE_COUNT * SQUARE_COUNT,
    MOST_PAWN_PAIRS = 48 * 11,
};

// All that the inputs depend on. Zeros are a board without any inputs, which suits every orientation.
typedef struct {
    Board board;
    Bitboard targets[PIECE_COUNT]; // By the kind of piece that attacks or defends them.
} ThreatBoard;

typedef struct {
    int count;
    uint16_t inputs[MOST_THREATS + MOST_PAWN_PAIRS][COLOR_COUNT]; // In each side's perspective.
} ThreatList;

void threat_board_fill(ThreatBoard *restrict threats, const AttackMaps *restrict maps, const Board *restrict board);

// Lists the inputs that `threats` has and `others` lacks. Each king must be on the same wing in both.
void threat_list_fill(ThreatList *restrict list, const ThreatBoard *threats, const ThreatBoard *others);

// Roughly how many squares differ, or all of them if a king has changed wings and so mirrored its side's inputs.
static inline int threat_distance(const Board *a, const Board *b) {
    const int king_changes =
        (board_king(a, WHITE) ^ board_king(b, WHITE)) | (board_king(a, BLACK) ^ board_king(b, BLACK));
    return king_changes & FILE_E
               ? SQUARE_COUNT
               : bits_count((a->by_color[WHITE] ^ b->by_color[WHITE]) | (a->by_color[BLACK] ^ b->by_color[BLACK]));
}
