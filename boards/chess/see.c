#include "boards/chess/see.h"

static inline PieceType cheapest_type(const Board *board, Bitboard pieces) {
    PieceType type = PAWN;
    while (!(pieces & board->by_type[type])) type++;
    return type;
}

bool see_at_least(const Board *board, Move move, int threshold) {
    if (move_kind(move) == MOVE_CASTLING) return threshold <= 0;
    const Square square = move_to(move);
    const int promotion_gain = see_value(QUEEN) - see_value(PAWN);
    const bool pawns_promote = set_has(rank_set(RANK_1) | rank_set(RANK_8), square);

    // `surplus` is how far the side that captured last is beyond its threshold, should the exchange end there.
    int surplus = see_gain(board, move) - threshold;
    if (surplus < 0) return false;
    int at_stake = see_value(move_promotes(move) ? move_promotion(move) : piece_type(board_moved_piece(board, move)));
    if (surplus >= at_stake && !pawns_promote) return true;

    Bitboard occupied = board_occupied(board) & ~square_set(move_from(move)) & ~square_set(square);
    if (move_kind(move) == MOVE_EN_PASSANT) occupied ^= square_set(square - pawn_step(board->side));
    Bitboard attackers = board_attackers(board, square, occupied) & occupied;

    Color ahead = board->side;
    for (Bitboard replies; (replies = attackers & board->by_color[opponent(ahead)]); ahead = opponent(ahead)) {
        const PieceType type = cheapest_type(board, replies);
        const bool promotes = pawns_promote && type == PAWN;
        // The other side succeeds if it leaves this one a point short.
        surplus = at_stake + (promotes ? promotion_gain : 0) - surplus - 1;
        if (surplus < 0) break;

        at_stake = see_value(promotes ? QUEEN : type);
        occupied ^= square_set(bits_lowest(replies & board->by_type[type]));
        attackers |= (bishop_attacks(square, occupied) & board_diagonal_sliders(board)) |
                     (rook_attacks(square, occupied) & board_straight_sliders(board));
        attackers &= occupied;
        if (type == KING && (attackers & board->by_color[ahead])) break;
    }
    return ahead == board->side;
}
