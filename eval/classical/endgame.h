// Endings that are harder to win than their material says, and mating a bare king.
#pragma once

#include "boards/chess/see.h"
#include "eval/classical/eval_info.h"

ALWAYS_INLINE int non_pawn_material(const Board *board, Color color) {
    int material = 0;
    for (PieceType type = KNIGHT; type <= QUEEN; type++)
        material += see_value(type) * bits_count(board_pieces(board, color, type));
    return material;
}

// For a side without pawns: one minor piece, or two knights, cannot force mate.
ALWAYS_INLINE bool lacks_mating_force(const Board *board, Color color) {
    const Bitboard non_pawns = board_non_pawns(board, color);
    if (non_pawns & board_straight_sliders(board)) return false;
    return bits_count(non_pawns) <= (non_pawns & board->by_type[BISHOP] ? 1 : 2);
}

ALWAYS_INLINE bool has_only_opposite_bishops(const Board *board) {
    const Bitboard bishops = board->by_type[BISHOP];
    return !(board->by_type[KNIGHT] | board_straight_sliders(board)) && bits_count(bishops) == 2 &&
           bits_count(bishops & board->by_color[WHITE]) == 1 && bits_count(bishops & DARK_SQUARES) == 1;
}

ALWAYS_INLINE int endgame_scale(const NonlinearWeights *nonlinear, const Board *board, Color stronger) {
    const int pawns = bits_count(board_pieces(board, stronger, PAWN));
    if (pawns == 0) {
        if (lacks_mating_force(board, stronger)) return 0;
        const int lead = non_pawn_material(board, stronger) - non_pawn_material(board, opponent(stronger));
        return lead <= see_value(BISHOP) ? nonlinear->scale_pawnless : FULL_SCALE;
    }
    if (has_only_opposite_bishops(board)) return nonlinear->scale_opposite_bishops;
    return min_int(nonlinear->scale_base + nonlinear->scale_per_pawn * pawns, FULL_SCALE);
}

ALWAYS_INLINE void score_bare_king(EvalSide side) {
    const Board *board = side.board;
    if (bits_several(board->by_color[side.them]) || lacks_mating_force(board, side.us)) return;
    const Square king = board_king(board, side.them);
    add_term(side, &side.weights->bare_king_centre, centre_distance(king));
    add_term(side, &side.weights->bare_king_distance, square_distance(king, board_king(board, side.us)));

    if (bits_count(board->by_color[side.us]) != 3 || !our(side, KNIGHT) || !our(side, BISHOP)) return;
    // The dark corners are the squares farthest from the long light diagonal.
    const Square seen = our(side, BISHOP) & DARK_SQUARES ? king : mirrored_square(king);
    add_term(side, &side.weights->bare_king_corner, abs(7 - file_of(seen) - rank_of(seen)));
}
