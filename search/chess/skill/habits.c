#include "search/chess/skill/habits.h"

#include "boards/chess/see.h"

enum { LAST_OPENING_MOVE = 12 };
enum {
    RECAPTURE = 140,
    CAPTURE = 80,
    THREAT = 40,
    RETREAT = -30,
    CASTLING = 70,
    SPOILT_CASTLING = -80,
    CENTRE_PAWN = 60,
    WING_PAWN = -25,
    DEVELOPMENT = 40,
    KNIGHT_ON_THE_RIM = -40,
};

static Score opening_appeal(const Board *board, Move move) {
    const PieceType type = piece_type(board_moved_piece(board, move));
    const int file = file_of(move_to(move)), from_edge = min_int(file, FILE_H - file);
    if (type == PAWN)
        return from_edge == FILE_D && relative_rank(board->side, move_to(move)) == RANK_4 ? CENTRE_PAWN
               : from_edge < FILE_C || file == FILE_F                                     ? WING_PAWN
                                                                                          : 0;
    if (type == KNIGHT && from_edge == 0) return KNIGHT_ON_THE_RIM;
    return (type == KNIGHT || type == BISHOP) && relative_rank(board->side, move_from(move)) == RANK_1 ? DEVELOPMENT
                                                                                                       : 0;
}

// A safe move that gives check, or attacks a more valuable piece.
static bool threatens(const Board *board, Move move) {
    const PieceType type = piece_type(board_moved_piece(board, move));
    const Square to = move_to(move);
    const Bitboard attacks =
        type == PAWN ? pawn_attacks(board->side, to) : piece_attacks(type, to, board_occupied(board));
    FOR_EACH_SQUARE (target, attacks & board->by_color[opponent(board->side)]) {
        const PieceType victim = piece_type(board->squares[target]);
        if (type != KING && (victim == KING || see_value(victim) > see_value(type)))
            return see_at_least(board, move, 0);
    }
    return false;
}

Score habit_appeal(const Game *game, Move move) {
    const Board *board = &game->position.board;
    const Square from = move_from(move), to = move_to(move);
    if (move_kind(move) == MOVE_CASTLING) return CASTLING;
    if (board_is_noisy(board, move))
        return !see_at_least(board, move, 0) ? 0 : to == game->last_capture ? RECAPTURE : CAPTURE;
    const Bitboard rights = board->castling_rooks & board->by_color[board->side];
    if (rights && (from == board_king(board, board->side) || rights == square_set(from))) return SPOILT_CASTLING;
    if (threatens(board, move)) return THREAT;
    if (relative_rank(board->side, to) < relative_rank(board->side, from)) return RETREAT;
    return game->position.move_number <= LAST_OPENING_MOVE ? opening_appeal(board, move) : 0;
}
