#include "eval/nnue/counts.h"

#include "boards/chess/kogge_stone.h"

static const Bitboard THEIR_HALF = 0xffffffff00000000, CENTRE = 0x00003c3c3c3c0000, KINGSIDE = 0xf0f0f0f0f0f0f0f0;

// What the bishops or rooks attack after one more move, and what the queens then attack along the same lines.
typedef struct {
    BitboardPair of_type, of_queens;
} Reach;

typedef struct {
    BitboardPair *next;
} SetList;

ALWAYS_INLINE void add(SetList *list, BitboardPair set) { *list->next++ = set; }

// The first set for a side that has any of the second, and otherwise nothing.
ALWAYS_INLINE BitboardPair if_any(BitboardPair set, BitboardPair condition) { return set & ~pair_is_empty(condition); }

ALWAYS_INLINE BitboardPair pawn_free_squares(const AttackMaps *maps) {
    return ~maps->ours.by_type[PAWN] & ~maps->defence.by_type[PAWN];
}

ALWAYS_INLINE BitboardPair safe_squares(const AttackMaps *maps) {
    return ~maps->ours.all & ~maps->defence.by_type[PAWN] & (~maps->defence.all | maps->attacks.twice);
}

ALWAYS_INLINE Reach reach_from(const AttackMaps *maps, BitboardPair origins, BitboardPair blockers, Direction first,
                               Direction second) {
    const BitboardPair for_queens = maps->attacks.by_type[QUEEN] & ~maps->ours.all & ~maps->defence.all;
    const SliderSets sliders = {{origins, for_queens}}, occupied = {{blockers, maps->occupied}};
    SliderAttacks attacks = {0};
    slide_both_ways(&attacks, sliders, first, occupied);
    slide_both_ways(&attacks, sliders, second, occupied);
    return (Reach){attacks.all.pairs[0], attacks.all.pairs[1]};
}

// Only pawns block a bishop's reach, so it shows how good a bishop the pawn structure will leave it.
ALWAYS_INLINE void add_reach(SetList *list, const AttackMaps *maps) {
    const BitboardPair *by = maps->attacks.by_type, *theirs = maps->theirs.by_type;
    const BitboardPair safe = safe_squares(maps), open = pawn_free_squares(maps);
    const BitboardPair pawns = maps->ours.by_type[PAWN] | theirs[PAWN];
    const Reach diagonal = reach_from(maps, by[BISHOP] & open, pawns, NORTH_EAST, NORTH_WEST);
    const Reach straight = reach_from(maps, by[ROOK] & safe, maps->occupied, NORTH, EAST);
    const BitboardPair bishops = diagonal.of_type, rooks = straight.of_type;
    const BitboardPair knights = pair_knight_attacks(by[KNIGHT] & safe),
                       queens = diagonal.of_queens | straight.of_queens;
    const BitboardPair majors_and_king = theirs[ROOK] | theirs[QUEEN] | theirs[KING];
    const BitboardPair loose_pawns = theirs[PAWN] & ~maps->defence.by_type[PAWN];
    add(list, bishops & safe & DARK_SQUARES);
    add(list, bishops & safe & ~DARK_SQUARES);
    add(list, bishops & open & CENTRE);
    add(list, bishops & majors_and_king);
    add(list, maps->bishop_xrays & majors_and_king);
    add(list, maps->bishop_xrays & loose_pawns);
    add(list, knights & open & THEIR_HALF);
    add(list, knights & open & CENTRE);
    add(list, knights & majors_and_king);
    add(list, knights & loose_pawns);
    add(list, rooks & open & (THEIR_HALF | rank_set(RANK_4)));
    add(list, maps->rook_xrays & open);
    add(list, rooks & maps->theirs.all & ~theirs[PAWN]);
    add(list, maps->rook_xrays & majors_and_king);
    add(list, queens & open & THEIR_HALF);
    add(list, queens & open);
}

ALWAYS_INLINE void add_material(SetList *list, const AttackMaps *maps) {
    const BitboardPair *ours = maps->ours.by_type, their_pawns = maps->theirs.by_type[PAWN];
    for (PieceType type = PAWN; type <= QUEEN; type++) add(list, ours[type]);
    add(list, if_any(their_pawns, ours[QUEEN]));
    add(list, if_any(their_pawns, ours[ROOK]));
    add(list, if_any(ours[ROOK], ours[QUEEN]));
}

ALWAYS_INLINE void add_defence(SetList *list, const AttackMaps *maps) {
    const BitboardPair *by = maps->attacks.by_type, pawns = maps->ours.by_type[PAWN], pieces = maps->ours.all & ~pawns;
    const BitboardPair in_need = maps->ours.all & maps->defence.all & ~by[PAWN];
    add(list, in_need & maps->attacks.all);
    add(list, in_need & maps->attacks.twice);
    add(list, in_need & by[ROOK]);
    add(list, in_need & by[BISHOP]);
    add(list, pieces & maps->attacks.all);
    add(list, pieces & by[ROOK]);
    add(list, pawns & by[KING]);
    add(list, pawns & ~maps->attacks.all);
}

ALWAYS_INLINE void add_space(SetList *list, const AttackMaps *maps) {
    const BitboardPair *ours = maps->ours.by_type, *theirs = maps->theirs.by_type, empty = ~maps->occupied;
    const BitboardPair single = pair_step(ours[PAWN], NORTH) & empty;
    const BitboardPair pushes = single | (pair_step(single & rank_set(RANK_3), NORTH) & empty);
    const BitboardPair rammed = ours[PAWN] & pair_step(theirs[PAWN], SOUTH);
    const BitboardPair their_wing = pair_is_empty(theirs[KING] & KINGSIDE) ^ KINGSIDE;
    add(list, pushes & ~maps->defence.by_type[PAWN] & (maps->attacks.all | ~maps->defence.all));
    add(list, if_any(rammed & DARK_SQUARES, ours[BISHOP] & DARK_SQUARES) |
                  if_any(rammed & ~DARK_SQUARES, ours[BISHOP] & ~DARK_SQUARES));
    add(list, maps->attacks.twice & empty & ~maps->defence.all);
    add(list, maps->attacks.twice & maps->defence.all);
    add(list, maps->attacks.all & their_wing & THEIR_HALF);
    add(list, ours[ROOK] & pair_span(passed_pawns_of(maps), SOUTH));
}

ALWAYS_INLINE void add_castling(SetList *list, const AttackMaps *maps, const Board *board) {
    const BitboardPair rooks = pair_of(board->castling_rooks, board->castling_rooks) & rank_set(RANK_1);
    add(list, rooks);
    add(list, rooks & -maps->ours.by_type[KING]); // On the short side.
}

void counted_sets_fill(CountedSets *restrict counted, const AttackMaps *restrict maps, const Board *restrict board) {
    SetList list = {counted->sets};
    add_reach(&list, maps);
    add_material(&list, maps);
    add_defence(&list, maps);
    add_space(&list, maps);
    add_castling(&list, maps, board);
}
