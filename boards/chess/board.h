// All that decides which moves are legal: the pieces, the side to move, castling rights and en passant.
#pragma once

#include "base/compiler.h"
#include "boards/chess/attacks.h"

typedef struct {
    Bitboard by_type[PIECE_TYPE_COUNT], by_color[COLOR_COUNT];
    Piece squares[SQUARE_COUNT];
    Bitboard castling_rooks; // The rooks that may still castle.
    Color side : 8;          // Narrow, so that a Position stays within three cache lines.
    // Where a pawn stands ready to capture en passant but would leave its king in check, or NO_SQUARE. Only Polyglot
    // keys count that.
    uint8_t illegal_en_passant;
    Square en_passant; // Where a pawn can legally capture en passant, or NO_SQUARE.
} Board;

static inline Bitboard board_occupied(const Board *board) { return board->by_color[WHITE] | board->by_color[BLACK]; }

static inline Bitboard board_pieces(const Board *board, Color color, PieceType type) {
    return board->by_color[color] & board->by_type[type];
}

static inline Square board_king(const Board *board, Color color) {
    return bits_lowest(board_pieces(board, color, KING));
}
static inline Bitboard board_diagonal_sliders(const Board *board) {
    return board->by_type[BISHOP] | board->by_type[QUEEN];
}
static inline Bitboard board_straight_sliders(const Board *board) {
    return board->by_type[ROOK] | board->by_type[QUEEN];
}

// Knights, bishops, rooks and queens.
static inline Bitboard board_non_pawns(const Board *board, Color color) {
    return board->by_color[color] & ~(board->by_type[PAWN] | board->by_type[KING]);
}

// The pieces of both colours that would attack a square if only `occupied` blocked them.
static inline Bitboard board_attackers(const Board *board, Square square, Bitboard occupied) {
    return (pawn_attacks(BLACK, square) & board_pieces(board, WHITE, PAWN)) |
           (pawn_attacks(WHITE, square) & board_pieces(board, BLACK, PAWN)) |
           (knight_attacks(square) & board->by_type[KNIGHT]) | (king_attacks(square) & board->by_type[KING]) |
           (bishop_attacks(square, occupied) & board_diagonal_sliders(board)) |
           (rook_attacks(square, occupied) & board_straight_sliders(board));
}

// What the piece on that square attacks.
static inline Bitboard board_attacks_from(const Board *board, Square square) {
    const Piece piece = board->squares[square];
    return piece_type(piece) == PAWN ? pawn_attacks(piece_color(piece), square)
                                     : piece_attacks(piece_type(piece), square, board_occupied(board));
}

static inline Bitboard board_checkers(const Board *board, Color checked) {
    return board_attackers(board, board_king(board, checked), board_occupied(board)) &
           board->by_color[opponent(checked)];
}

static inline Piece board_moved_piece(const Board *board, Move move) { return board->squares[move_from(move)]; }

// NO_PIECE_TYPE for a move that captures nothing.
static inline PieceType board_victim(const Board *board, Move move) {
    if (UNLIKELY(move_kind(move) == MOVE_CASTLING)) return NO_PIECE_TYPE;
    return UNLIKELY(move_kind(move) == MOVE_EN_PASSANT) ? PAWN : piece_type(board->squares[move_to(move)]);
}

// Where the move's piece lands if it captures, or else NO_SQUARE.
static inline Square board_capture_square(const Board *board, Move move) {
    return board_victim(board, move) == NO_PIECE_TYPE ? NO_SQUARE : move_to(move);
}

// Captures and promotions are noisy; all other moves are quiet.
static inline bool board_is_noisy(const Board *board, Move move) {
    return move_promotes(move) || board_victim(board, move) != NO_PIECE_TYPE;
}

// Whether the last move can have been a pawn's double step over `target`, to beside a pawn of the side to move.
bool board_has_pseudo_legal_en_passant(const Board *board, Square target);

// The pawns of the side to move that can capture en passant on `target` without exposing their king.
Bitboard board_en_passant_capturers(const Board *board, Square target);

// Notes that the last move was a pawn's double step over `passed`, and that a pawn of the side to move attacks it.
static inline void board_set_en_passant(Board *board, Square passed) {
    if (board_en_passant_capturers(board, passed))
        board->en_passant = passed;
    else
        board->illegal_en_passant = (uint8_t)passed;
}

// Whether no series of moves can mate: bare kings, one knight, or only bishops on squares of one colour.
static inline bool board_has_insufficient_material(const Board *board) {
    if (board->by_type[PAWN] | board_straight_sliders(board)) return false;
    const Bitboard knights = board->by_type[KNIGHT], bishops = board->by_type[BISHOP];
    return knights ? !bits_several(knights | bishops) : !(bishops & DARK_SQUARES) || !(bishops & ~DARK_SQUARES);
}

// Whether that side could mate with its opponent's help.
bool board_can_mate(const Board *board, Color side);

// An empty board with White to move.
void board_clear(Board *board);

// False if a castling right is one that only Chess960 has.
bool board_has_standard_castling(const Board *board);

static inline void board_put(Board *board, Piece piece, Square square) {
    board->by_type[piece_type(piece)] ^= square_set(square);
    board->by_color[piece_color(piece)] ^= square_set(square);
    board->squares[square] = piece;
}

static inline void board_remove(Board *board, Piece piece, Square square) {
    board_put(board, piece, square);
    board->squares[square] = NO_PIECE;
}

// Plays a legal move on a copy.
ALWAYS_INLINE void board_play(Board *restrict next, const Board *restrict board, Move move) {
    const Color us = board->side, them = opponent(us);
    const Square from = move_from(move), to = move_to(move);
    const Piece moved = board->squares[from], target = board->squares[to];

    *next = *board;
    next->side = them;
    next->en_passant = next->illegal_en_passant = NO_SQUARE;
    next->castling_rooks &= ~(piece_type(moved) == KING ? relative_rank_set(us, RANK_1) : square_set(from));
    next->castling_rooks &= ~square_set(to);
    board_remove(next, moved, from);
    if (target != NO_PIECE) board_remove(next, target, to);

    if (move_kind(move) == MOVE_PLAIN) {
        board_put(next, moved, to);
        const Square passed = (from + to) / 2;
        const bool is_double_push = (piece_type(moved) == PAWN) & ((from ^ to) == 16);
        const bool meets_pawn = (pawn_attacks(us, passed) & board_pieces(board, them, PAWN)) != 0;
        if (UNLIKELY(is_double_push & meets_pawn)) board_set_en_passant(next, passed);
    } else if (move_kind(move) == MOVE_CASTLING) {
        board_put(next, moved, castled_king(move));
        board_put(next, target, castled_rook(move));
    } else if (move_kind(move) == MOVE_EN_PASSANT) {
        board_put(next, moved, to);
        board_remove(next, piece_of(them, PAWN), to - pawn_step(us));
    } else {
        board_put(next, piece_of(us, move_promotion(move)), to);
    }
}

static inline Board board_after(const Board *board, Move move) {
    Board next;
    board_play(&next, board, move);
    return next;
}
