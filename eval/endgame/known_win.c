#include "eval/endgame/known_win.h"

#include "boards/chess/see.h"

enum {
    BARE_KING_BONUS = 100, // With a pawn's value it outweighs the progress that was scored before the last capture.
    EDGE_WEIGHT = 18,
    APPROACH_WEIGHT = 12,
    CORNER_WEIGHT = 50,
    PAWN_RANK_WEIGHT = 20,
    ESCORT_WEIGHT = 4,
};

// From 6 for neighbours to 0 for squares on opposite edges.
static int closeness(Square a, Square b) { return 7 - square_distance(a, b); }

// Bishop and knight mate only in a corner of the bishop's colour. Those are farthest from the other long diagonal.
static int corner_drive(const Board *board, Color winner) {
    const Bitboard bishops = board_pieces(board, winner, BISHOP);
    if (bits_count(board_non_pawns(board, winner)) != 2 || !bishops || !board_pieces(board, winner, KNIGHT)) return 0;
    const Square king = board_king(board, opponent(winner));
    const Square seen = bishops & DARK_SQUARES ? king : mirrored_square(king);
    return CORNER_WEIGHT * abs(7 - file_of(seen) - rank_of(seen));
}

// Mop-up evaluation: it grows as the loser's king is driven to the edge and the winner's comes near.
static int mop_up(const Board *board, Color winner) {
    const Square king = board_king(board, opponent(winner));
    return EDGE_WEIGHT * centre_distance(king) + APPROACH_WEIGHT * closeness(king, board_king(board, winner)) +
           corner_drive(board, winner);
}

static int pawn_progress(const Board *board, Color winner) {
    int progress = 0;
    FOR_EACH_SQUARE (pawn, board_pieces(board, winner, PAWN))
        progress += PAWN_RANK_WEIGHT * relative_rank(winner, pawn) +
                    ESCORT_WEIGHT * closeness(board_king(board, winner), pawn + pawn_step(winner));
    return progress;
}

Score known_win_score(const Board *board, Color winner) {
    const Score score = clamp_evaluation(known_win_by(material_lead(board, winner)) + pawn_progress(board, winner) +
                                         (bits_several(board->by_color[opponent(winner)]) ? 0 : BARE_KING_BONUS) +
                                         (has_mating_material(board, winner) ? mop_up(board, winner) : 0));
    return board->side == winner ? score : -score;
}
