#include "eval/endgame/endgame.h"

#include "boards/chess/movegen.h"
#include "eval/endgame/rules.h"

static Board with_colors_flipped(const Board *board) {
    Board flipped;
    board_clear(&flipped);
    flipped.side = opponent(board->side);
    FOR_EACH_SQUARE (square, board_occupied(board)) {
        const Piece piece = board->squares[square];
        board_put(&flipped, piece_of(opponent(piece_color(piece)), piece_type(piece)), relative_square(BLACK, square));
    }
    return flipped;
}

static Score evaluate_by_material(const Board *board) {
    if (!bits_several(board->by_color[BLACK])) return evaluate_bare_king(board);
    return board_pieces(board, BLACK, PAWN) ? evaluate_against_pawn(board) : evaluate_against_piece(board);
}

static bool is_stalemate(const Board *board) { return !board_checkers(board, board->side) && !movegen_count(board); }

Score endgame_evaluate(const Board *board) {
    // Quiescence search does not see stalemate, and driving a king to the edge leads straight to it.
    if (is_stalemate(board)) return SCORE_DRAW;
    const Board oriented = material_lead(board, WHITE) < 0 ? with_colors_flipped(board) : *board;
    const Score score = clamp_evaluation(evaluate_by_material(&oriented));
    return oriented.side == WHITE ? score : -score;
}

Score endgame_limit_score(const Board *board, Score score) {
    enum { EXCESS_DIVISOR = 32 }; // A little of the excess is kept, so that the search still sees progress.
    const Score limit = known_win_by(abs(material_lead(board, WHITE))), limited = clamp_int(score, -limit, limit);
    return limited + (score - limited) / EXCESS_DIVISOR;
}
