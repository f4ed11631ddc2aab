// Material, placement and mobility. Scoring the pieces also maps their attacks, on which later terms depend.
#pragma once

#include "eval/classical/eval_info.h"

ALWAYS_INLINE void map_pawns_and_king(EvalSide side) {
    const Square king = board_king(side.board, side.us);
    const Bitboard ahead = shift_forward(side.us, our(side, PAWN));
    add_attacks(side.ours, PAWN, shift_east(ahead));
    add_attacks(side.ours, PAWN, shift_west(ahead));
    add_attacks(side.ours, KING, king_attacks(king));

    // A king on the edge has a zone as large as any other's.
    const Square centre = square_at(clamp_int(file_of(king), FILE_B, FILE_G), clamp_int(rank_of(king), RANK_2, RANK_7));
    side.ours->king_zone = king_attacks(centre) | square_set(centre);
}

ALWAYS_INLINE void score_placement(EvalSide side, PieceType type, Square square) {
    const bool mirrors = file_of(board_king(side.board, side.us)) < FILE_E;
    const Square seen = relative_square(side.us, mirrors ? mirrored_square(square) : square);
    add_term(side, &side.weights->piece_square[type][seen], 1);
}

// Sliders see through their own side's sliders of the same direction, which back them up.
ALWAYS_INLINE Bitboard battery_attacks(EvalSide side, PieceType type, Square square) {
    const Bitboard transparent = type == BISHOP ? our(side, QUEEN)
                                 : type == ROOK ? our(side, QUEEN) | our(side, ROOK)
                                                : 0;
    return piece_attacks(type, square, board_occupied(side.board) & ~transparent);
}

ALWAYS_INLINE void score_non_pawns(EvalSide side, PieceType type, const Weight mobility[]) {
    const Bitboard stuck_pawns = our(side, PAWN) & shift_forward(side.them, board_occupied(side.board));
    const Bitboard safe = ~(stuck_pawns | our(side, KING) | side.theirs->by_type[PAWN]);

    add_term(side, &side.weights->material[type], bits_count(our(side, type)));
    FOR_EACH_SQUARE (square, our(side, type)) {
        const Bitboard attacks = battery_attacks(side, type, square), on_king = attacks & side.theirs->king_zone;
        add_attacks(side.ours, type, attacks);
        score_placement(side, type, square);
        add_term(side, &mobility[bits_count(attacks & safe)], 1);
        add_term(side, &side.weights->king_zone_attack[type - KNIGHT], bits_count(on_king));
        side.ours->danger += on_king ? side.terms->weights->nonlinear.danger_attacker[type - KNIGHT] : 0;
    }
}

ALWAYS_INLINE void score_minor_posts(EvalSide side) {
    const LinearWeights *weights = side.weights;
    const Bitboard knights = our(side, KNIGHT), bishops = our(side, BISHOP);
    const Bitboard forward_ranks =
        relative_rank_set(side.us, RANK_4) | relative_rank_set(side.us, RANK_5) | relative_rank_set(side.us, RANK_6);
    const Bitboard contestable = shift_sideways(span_forward(side.them, their(side, PAWN)));
    const Bitboard outposts = forward_ranks & side.ours->by_type[PAWN] & ~contestable;
    const Bitboard behind_pawns = shift_forward(side.them, side.board->by_type[PAWN]);

    add_term(side, &weights->outpost[0], bits_count(knights & outposts));
    add_term(side, &weights->outpost[1], bits_count(bishops & outposts));
    add_term(side, &weights->minor_behind_pawn, bits_count((knights | bishops) & behind_pawns));
}

ALWAYS_INLINE void score_bishop_colors(EvalSide side) {
    const int dark = bits_count(our(side, BISHOP) & DARK_SQUARES),
              light = bits_count(our(side, BISHOP) & ~DARK_SQUARES);
    const Bitboard pawns = our(side, PAWN);
    add_term(side, &side.weights->bishop_pair, dark > 0 && light > 0);
    add_term(side, &side.weights->bishop_own_pawn,
             dark * bits_count(pawns & DARK_SQUARES) + light * bits_count(pawns & ~DARK_SQUARES));
}

ALWAYS_INLINE void score_rook_files(EvalSide side) {
    FOR_EACH_SQUARE (rook, our(side, ROOK)) {
        const Bitboard file = file_set(file_of(rook));
        add_term(side, &side.weights->rook_file[(file & their(side, PAWN)) != 0], !(file & our(side, PAWN)));
    }
}

ALWAYS_INLINE void score_pieces(EvalSide side) {
    const LinearWeights *weights = side.weights;
    add_term(side, &weights->material[PAWN], bits_count(our(side, PAWN)));
    FOR_EACH_SQUARE (pawn, our(side, PAWN)) score_placement(side, PAWN, pawn);
    score_placement(side, KING, board_king(side.board, side.us));
    score_non_pawns(side, KNIGHT, weights->knight_mobility);
    score_non_pawns(side, BISHOP, weights->bishop_mobility);
    score_non_pawns(side, ROOK, weights->rook_mobility);
    score_non_pawns(side, QUEEN, weights->queen_mobility);
    score_minor_posts(side);
    score_bishop_colors(side);
    score_rook_files(side);
}
