#include "eval/nnue/threat_inputs.h"

#include <string.h>

#include "eval/nnue/shape.h"

// Both colours lie just above the square in a threat's index, so that one XOR turns it to a perspective.
enum { ATTACKER_COLOR = SQUARE_COUNT, TARGET_COLOR = 2 * ATTACKER_COLOR, TYPES = 2 * TARGET_COLOR };

void threat_board_fill(ThreatBoard *restrict threats, const AttackMaps *restrict maps, const Board *restrict board) {
    const Bitboard targets = board_occupied(board) & ~board->by_type[KING];
    threats->board = *board;
    UNROLLED
    for (PieceType type = PAWN; type <= KING; type++) {
        threats->targets[piece_of(WHITE, type)] = maps->attacks.by_type[type][WHITE] & targets;
        threats->targets[piece_of(BLACK, type)] = maps->defence.by_type[type][WHITE] & targets;
    }
}

ALWAYS_INLINE Bitboard changed_squares(const Board *a, const Board *b) {
    Bitboard squares = a->by_color[WHITE] ^ b->by_color[WHITE];
    for (PieceType type = PAWN; type <= KING; type++) squares |= a->by_type[type] ^ b->by_type[type];
    return squares;
}

// All attackers share one list, so that only one loop has an end that is hard to predict.
ALWAYS_INLINE void add_threats(ThreatList *list, const ThreatBoard *threats, const ThreatBoard *others,
                               Bitboard changed, const int orientations[COLOR_COUNT]) {
    uint8_t squares[MOST_THREATS], attackers[MOST_THREATS];
    int count = 0;
    UNROLLED
    for (int attacker = 0; attacker < PIECE_COUNT; attacker++) {
        memset(attackers + count, attacker, SQUARE_COUNT);
        count += list_set_bits(squares + count, threats->targets[attacker] & (changed | ~others->targets[attacker]), 0);
    }
    for (int i = 0; i < count; i++) {
        const Piece target = threats->board.squares[squares[i]];
        const unsigned input = (piece_type(target) * PIECE_TYPE_COUNT + piece_type(attackers[i])) * TYPES +
                               piece_color(target) * TARGET_COLOR + piece_color(attackers[i]) * ATTACKER_COLOR +
                               squares[i];
        list->inputs[i][WHITE] = (uint16_t)(input ^ (unsigned)orientations[WHITE]);
        list->inputs[i][BLACK] = (uint16_t)(input ^ (unsigned)orientations[BLACK] ^ TARGET_COLOR ^ ATTACKER_COLOR);
    }
    list->count = count;
}

// Counted file by file, so that the places of a pair are close.
ALWAYS_INLINE int pawn_place(const Board *board, Square pawn, Color side, int orientation) {
    const Square square = pawn ^ orientation;
    return file_of(square) * PAWN_PLACES_ON_A_FILE + (rank_of(square) - RANK_2) * COLOR_COUNT +
           (int)(piece_color(board->squares[pawn]) ^ side);
}

ALWAYS_INLINE void add_pawn_pairs(ThreatList *list, const Board *board, Bitboard changed,
                                  const int orientations[COLOR_COUNT]) {
    Bitboard partners = board->by_type[PAWN];
    FOR_EACH_SQUARE (pawn, partners & changed) {
        partners ^= square_set(pawn);
        const Bitboard near_files = (7U << file_of(pawn) >> 1 & UINT8_MAX) * file_set(FILE_A);
        FOR_EACH_SQUARE (partner, partners & near_files) {
            for (Color side = WHITE; side <= BLACK; side++) {
                const int first = pawn_place(board, pawn, side, orientations[side]),
                          second = pawn_place(board, partner, side, orientations[side]);
                list->inputs[list->count][side] =
                    (uint16_t)(THREAT_INPUTS + min_int(first, second) * 2 * PAWN_PLACES_ON_A_FILE +
                               abs(first - second));
            }
            list->count++;
        }
    }
}

void threat_list_fill(ThreatList *restrict list, const ThreatBoard *threats, const ThreatBoard *others) {
    list->count = 0;
    if (!threats->board.by_type[KING]) return;
    const int orientations[COLOR_COUNT] = {nnue_orientation(WHITE, board_king(&threats->board, WHITE)),
                                           nnue_orientation(BLACK, board_king(&threats->board, BLACK))};
    const Bitboard changed = changed_squares(&threats->board, &others->board);
    add_threats(list, threats, others, changed, orientations);
    add_pawn_pairs(list, &threats->board, changed, orientations);
}
