#include "boards/chess/movegen.h"

// One generator serves every entry point: all but `count` and `moves` are constants there, and fold away.
typedef struct {
    Color us;
    MoveClass wanted;
    bool only_counts;
    Move *moves;
    int count;
} Generator;

ALWAYS_INLINE void emit(Generator *generator, Move move) {
    if (!generator->only_counts) generator->moves[generator->count] = move;
    generator->count++;
}

ALWAYS_INLINE void emit_from(Generator *generator, Square from, Bitboard destinations) {
    if (generator->only_counts) {
        generator->count += bits_count(destinations);
        return;
    }
    FOR_EACH_SQUARE (to, destinations) emit(generator, move_of(from, to, MOVE_PLAIN));
}

ALWAYS_INLINE void emit_pawn_steps(Generator *generator, Bitboard destinations, int step) {
    if (generator->only_counts) {
        generator->count += bits_count(destinations);
        return;
    }
    FOR_EACH_SQUARE (to, destinations) emit(generator, move_of(to - step, to, MOVE_PLAIN));
}

ALWAYS_INLINE void emit_promotions(Generator *generator, Bitboard destinations, int step) {
    FOR_EACH_SQUARE (to, destinations)
        for (MoveKind kind = MOVE_PROMOTE_QUEEN; kind >= MOVE_PROMOTE_KNIGHT; kind--)
            emit(generator, move_of(to - step, to, kind));
}

// The check mask: the squares on which a piece other than the king may land. Out of check, that is anywhere.
ALWAYS_INLINE Bitboard answers_to_check(Square king, Bitboard checkers) {
    if (!checkers) return ALL_SQUARES;
    return bits_several(checkers) ? 0 : checkers | squares_between(king, bits_lowest(checkers));
}

ALWAYS_INLINE void generate_pawn_moves(Generator *generator, const Board *board, Bitboard pawns, Bitboard allowed) {
    const Color us = generator->us;
    const int step = pawn_step(us);
    const Bitboard empty = ~board_occupied(board), prey = board->by_color[opponent(us)] & allowed;
    const Bitboard last_rank = relative_rank_set(us, RANK_8), ahead = shift_forward(us, pawns);
    const Bitboard pushes = ahead & empty & allowed, east = shift_east(ahead) & prey, west = shift_west(ahead) & prey;

    if (generator->wanted & NOISY_MOVES) {
        emit_pawn_steps(generator, east & ~last_rank, step + 1);
        emit_pawn_steps(generator, west & ~last_rank, step - 1);
        if (UNLIKELY((ahead & last_rank) != 0)) {
            emit_promotions(generator, east & last_rank, step + 1);
            emit_promotions(generator, west & last_rank, step - 1);
            emit_promotions(generator, pushes & last_rank, step);
        }
    }
    if (generator->wanted & QUIET_MOVES) {
        const Bitboard further = shift_forward(us, ahead & empty & relative_rank_set(us, RANK_3));
        emit_pawn_steps(generator, pushes & ~last_rank, step);
        emit_pawn_steps(generator, further & empty & allowed, 2 * step);
    }
}

// A pinned piece keeps to the line of its pin, which a knight cannot.
ALWAYS_INLINE void generate_pinned_moves(Generator *generator, const Board *board, Square king, Bitboard pinned,
                                         Bitboard allowed, Bitboard landings) {
    FOR_EACH_SQUARE (from, pinned & ~board->by_type[KNIGHT]) {
        const PieceType type = piece_type(board->squares[from]);
        const Bitboard line = line_through(king, from) & allowed;
        if (type == PAWN)
            generate_pawn_moves(generator, board, square_set(from), line);
        else
            emit_from(generator, from, piece_attacks(type, from, board_occupied(board)) & line & landings);
    }
}

// For a king that is not in check and a rook that has the right.
ALWAYS_INLINE bool can_castle(const Board *board, const Threats *threats, Move move) {
    const Square king = move_from(move), rook = move_to(move);
    const Bitboard others = board_occupied(board) ^ square_set(king) ^ square_set(rook);
    if (squares_between(king, rook) & others) return false;

    const Bitboard king_path = squares_between(king, castled_king(move)) | square_set(castled_king(move));
    const Bitboard rook_path = squares_between(rook, castled_rook(move)) | square_set(castled_rook(move));
    // In Chess960 the rook may be all that shields the king's destination; then it is pinned.
    return !((king_path | rook_path) & others) && !(king_path & threats->attacked) && !set_has(threats->pinned, rook);
}

ALWAYS_INLINE void generate(Generator *generator, const Board *board, const Threats *threats) {
    const Color us = generator->us;
    const Square king = board_king(board, us);
    const Bitboard occupied = board_occupied(board), unpinned = board->by_color[us] & ~threats->pinned;
    const Bitboard landings = (generator->wanted & NOISY_MOVES ? board->by_color[opponent(us)] : 0) |
                              (generator->wanted & QUIET_MOVES ? ~occupied : 0);
    const Bitboard allowed = answers_to_check(king, threats->checkers), targets = landings & allowed;

    generate_pawn_moves(generator, board, unpinned & board->by_type[PAWN], allowed);
    FOR_EACH_SQUARE (from, unpinned & board->by_type[KNIGHT])
        emit_from(generator, from, knight_attacks(from) & targets);
    FOR_EACH_SQUARE (from, unpinned & board_diagonal_sliders(board))
        emit_from(generator, from, bishop_attacks(from, occupied) & targets);
    FOR_EACH_SQUARE (from, unpinned & board_straight_sliders(board))
        emit_from(generator, from, rook_attacks(from, occupied) & targets);
    emit_from(generator, king, king_attacks(king) & landings & ~threats->attacked);
    if (UNLIKELY(threats->pinned != 0))
        generate_pinned_moves(generator, board, king, threats->pinned, allowed, landings);

    if (generator->wanted & NOISY_MOVES && UNLIKELY(board->en_passant != NO_SQUARE))
        FOR_EACH_SQUARE (from, board_en_passant_capturers(board, board->en_passant))
            emit(generator, move_of(from, board->en_passant, MOVE_EN_PASSANT));

    if (generator->wanted & QUIET_MOVES && !threats->checkers)
        FOR_EACH_SQUARE (rook, board->castling_rooks & board->by_color[us]) {
            const Move castling = move_of(king, rook, MOVE_CASTLING);
            if (can_castle(board, threats, castling)) emit(generator, castling);
        }
}

ALWAYS_INLINE int write_moves(const Board *board, const Threats *threats, MoveClass wanted, Move moves[]) {
    Generator generator = {.us = board->side, .wanted = wanted};
    generator.moves = moves;
    generate(&generator, board, threats);
    return generator.count;
}

ALWAYS_INLINE int count_moves(const Board *board, Color us) {
    Threats threats = checks_and_pins(board, us);
    // Attacked squares matter only to a king that can step somewhere, or castle with a rook beside it.
    if (king_attacks(board_king(board, us)) & (~board->by_color[us] | board->castling_rooks))
        threats.attacked = attacks_against(board, us);
    Generator generator = {.us = us, .wanted = ALL_MOVES, .only_counts = true};
    generate(&generator, board, &threats);
    return generator.count;
}

int movegen_noisy(const Board *board, const Threats *threats, Move moves[]) {
    return write_moves(board, threats, NOISY_MOVES, moves);
}

int movegen_quiet(const Board *board, const Threats *threats, Move moves[]) {
    return write_moves(board, threats, QUIET_MOVES, moves);
}

void movegen_legal(const Board *board, MoveList *list) {
    const Threats threats = threats_find(board);
    list->count = write_moves(board, &threats, ALL_MOVES, list->moves);
}

int movegen_count(const Board *board) {
    return board->side == WHITE ? count_moves(board, WHITE) : count_moves(board, BLACK);
}

static Bitboard pawn_destinations(const Board *board, Square from) {
    const Color us = board->side;
    const Bitboard empty = ~board_occupied(board), push = shift_forward(us, square_set(from)) & empty;
    return push | (shift_forward(us, push & relative_rank_set(us, RANK_3)) & empty) |
           (pawn_attacks(us, from) & board->by_color[opponent(us)]);
}

bool move_is_legal(const Board *board, const Threats *threats, Move move) {
    const Color us = board->side;
    const Square from = move_from(move), to = move_to(move), king = board_king(board, us);
    if (!set_has(board->by_color[us], from)) return false;

    const MoveKind kind = move_kind(move);
    if (kind == MOVE_EN_PASSANT) return to == board->en_passant && set_has(board_en_passant_capturers(board, to), from);
    if (kind == MOVE_CASTLING)
        return from == king && set_has(board->castling_rooks & board->by_color[us], to) && !threats->checkers &&
               can_castle(board, threats, move);

    const PieceType type = piece_type(board->squares[from]);
    const bool must_promote = type == PAWN && relative_rank(us, to) == RANK_8;
    if (must_promote ? !move_promotes(move) || kind > MOVE_PROMOTE_QUEEN : kind != MOVE_PLAIN) return false;

    Bitboard reach = type == PAWN ? pawn_destinations(board, from) : piece_attacks(type, from, board_occupied(board));
    reach &= ~board->by_color[us] & (type == KING ? ~threats->attacked : answers_to_check(king, threats->checkers));
    return set_has(set_has(threats->pinned, from) ? reach & line_through(king, from) : reach, to);
}
