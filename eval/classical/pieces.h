// Material, placement and mobility. Scoring the pieces also maps their attacks, on which later terms depend.
#pragma once

#include "eval/classical/terms.h"

ALWAYS_INLINE void map_pawns_and_king(View view) {
    const Square king = board_king(view.board, view.us);
    const Bitboard ahead = shift_forward(view.us, our(view, PAWN));
    add_attacks(view.ours, PAWN, shift_east(ahead));
    add_attacks(view.ours, PAWN, shift_west(ahead));
    add_attacks(view.ours, KING, king_attacks(king));

    // A king on the edge has a zone as large as any other's.
    const Square centre = square_at(clamp_int(file_of(king), FILE_B, FILE_G), clamp_int(rank_of(king), RANK_2, RANK_7));
    view.ours->king_zone = king_attacks(centre) | square_set(centre);
}

ALWAYS_INLINE void score_placement(View view, PieceType type, Square square) {
    const bool mirrors = file_of(board_king(view.board, view.us)) < FILE_E;
    const Square seen = relative_square(view.us, mirrors ? mirrored_square(square) : square);
    add_term(view, &view.weights->piece_square[type][seen], 1);
}

// Sliders see through their own side's sliders of the same direction, which back them up.
ALWAYS_INLINE Bitboard battery_attacks(View view, PieceType type, Square square) {
    const Bitboard transparent = type == BISHOP ? our(view, QUEEN)
                                 : type == ROOK ? our(view, QUEEN) | our(view, ROOK)
                                                : 0;
    return piece_attacks(type, square, board_occupied(view.board) & ~transparent);
}

ALWAYS_INLINE void score_non_pawns(View view, PieceType type, const Weight mobility[]) {
    const Bitboard stuck_pawns = our(view, PAWN) & shift_forward(view.them, board_occupied(view.board));
    const Bitboard safe = ~(stuck_pawns | our(view, KING) | view.theirs->by_type[PAWN]);

    add_term(view, &view.weights->material[type], bits_count(our(view, type)));
    FOR_EACH_SQUARE (square, our(view, type)) {
        const Bitboard attacks = battery_attacks(view, type, square), on_king = attacks & view.theirs->king_zone;
        add_attacks(view.ours, type, attacks);
        score_placement(view, type, square);
        add_term(view, &mobility[bits_count(attacks & safe)], 1);
        add_term(view, &view.weights->king_zone_attack[type - KNIGHT], bits_count(on_king));
        view.ours->danger += on_king ? view.terms->weights->shaping.danger_attacker[type - KNIGHT] : 0;
    }
}

ALWAYS_INLINE void score_minor_posts(View view) {
    const LinearWeights *weights = view.weights;
    const Bitboard knights = our(view, KNIGHT), bishops = our(view, BISHOP);
    const Bitboard forward_ranks =
        relative_rank_set(view.us, RANK_4) | relative_rank_set(view.us, RANK_5) | relative_rank_set(view.us, RANK_6);
    const Bitboard contestable = shift_sideways(span_forward(view.them, their(view, PAWN)));
    const Bitboard outposts = forward_ranks & view.ours->by_type[PAWN] & ~contestable;
    const Bitboard behind_pawns = shift_forward(view.them, view.board->by_type[PAWN]);

    add_term(view, &weights->outpost[0], bits_count(knights & outposts));
    add_term(view, &weights->outpost[1], bits_count(bishops & outposts));
    add_term(view, &weights->minor_behind_pawn, bits_count((knights | bishops) & behind_pawns));
}

ALWAYS_INLINE void score_bishop_colors(View view) {
    const int dark = bits_count(our(view, BISHOP) & DARK_SQUARES),
              light = bits_count(our(view, BISHOP) & ~DARK_SQUARES);
    const Bitboard pawns = our(view, PAWN);
    add_term(view, &view.weights->bishop_pair, dark > 0 && light > 0);
    add_term(view, &view.weights->bishop_own_pawn,
             dark * bits_count(pawns & DARK_SQUARES) + light * bits_count(pawns & ~DARK_SQUARES));
}

ALWAYS_INLINE void score_rook_files(View view) {
    FOR_EACH_SQUARE (rook, our(view, ROOK)) {
        const Bitboard file = file_set(file_of(rook));
        add_term(view, &view.weights->rook_file[(file & their(view, PAWN)) != 0], !(file & our(view, PAWN)));
    }
}

ALWAYS_INLINE void score_pieces(View view) {
    const LinearWeights *weights = view.weights;
    add_term(view, &weights->material[PAWN], bits_count(our(view, PAWN)));
    FOR_EACH_SQUARE (pawn, our(view, PAWN)) score_placement(view, PAWN, pawn);
    score_placement(view, KING, board_king(view.board, view.us));
    score_non_pawns(view, KNIGHT, weights->knight_mobility);
    score_non_pawns(view, BISHOP, weights->bishop_mobility);
    score_non_pawns(view, ROOK, weights->rook_mobility);
    score_non_pawns(view, QUEEN, weights->queen_mobility);
    score_minor_posts(view);
    score_bishop_colors(view);
    score_rook_files(view);
}
