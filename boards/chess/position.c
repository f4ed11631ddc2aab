#include "boards/chess/position.h"

static inline void toggle_piece(Position *position, Piece piece, Square square) {
    const PieceType type = piece_type(piece);
    const PieceGroup group = (PieceGroup)((type != PAWN) + (type == ROOK || type == QUEEN));
    const Key key = zobrist.piece[piece][square];
    position->key ^= key;
    position->group_keys[piece_color(piece)][group] ^= (GroupKey)key;
}

static inline void toggle_castling(Position *position, Bitboard rooks) {
    FOR_EACH_SQUARE (rook, rooks) position->key ^= zobrist.castling[rook];
}

void position_set(Position *position, const Board *board, int halfmove_clock, int move_number) {
    *position = (Position){
        .board = *board,
        .key = zobrist.en_passant[board->en_passant] ^ (board->side == BLACK ? zobrist.black_to_move : 0),
        .checkers = board_checkers(board, board->side),
        .halfmove_clock = halfmove_clock,
        .move_number = move_number,
    };
    FOR_EACH_SQUARE (square, board_occupied(&position->board))
        toggle_piece(position, position->board.squares[square], square);
    toggle_castling(position, position->board.castling_rooks);
}

// Carries over all but the board, which `next` already has, and accounts for the change of turn.
static inline void turn_over(Position *restrict next, const Position *restrict position) {
    next->key = position->key ^ zobrist.black_to_move ^ zobrist.en_passant[position->board.en_passant] ^
                zobrist.en_passant[next->board.en_passant];
    __builtin_memcpy(next->group_keys, position->group_keys, sizeof next->group_keys);
    next->halfmove_clock = min_int(position->halfmove_clock + 1, MAX_COUNTER);
    next->move_number = min_int(position->move_number + (position->board.side == BLACK), MAX_COUNTER);
}

void position_play(Position *restrict next, const Position *restrict position, Move move) {
    const Board *board = &position->board;
    const Square from = move_from(move), to = move_to(move);
    const Piece moved = board->squares[from], target = board->squares[to];

    board_play(&next->board, board, move);
    turn_over(next, position);
    next->checkers = board_checkers(&next->board, opponent(board->side));
    toggle_castling(next, board->castling_rooks ^ next->board.castling_rooks);
    toggle_piece(next, moved, from);
    if (target != NO_PIECE) toggle_piece(next, target, to);

    if (UNLIKELY(move_kind(move) == MOVE_CASTLING)) {
        toggle_piece(next, moved, castled_king(move));
        toggle_piece(next, target, castled_rook(move));
        return;
    }
    toggle_piece(next, next->board.squares[to], to);
    if (UNLIKELY(move_kind(move) == MOVE_EN_PASSANT))
        toggle_piece(next, piece_of(next->board.side, PAWN), to - pawn_step(board->side));
    if (target != NO_PIECE || piece_type(moved) == PAWN) next->halfmove_clock = 0;
}

void position_play_null(Position *restrict next, const Position *restrict position) {
    next->board = position->board;
    next->board.side = opponent(position->board.side);
    next->board.en_passant = next->board.illegal_en_passant = NO_SQUARE;
    next->checkers = 0;
    turn_over(next, position);
}
