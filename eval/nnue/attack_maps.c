#include "eval/nnue/attack_maps.h"

#include "boards/chess/kogge_stone.h"

ALWAYS_INLINE void add_attacks(SideAttacks *attacks, PieceType type, BitboardPair set) {
    attacks->by_type[type] |= set;
    attacks->twice |= attacks->all & set;
    attacks->all |= set;
}

// For our bishops or rooks, with our queens. Their king slides too, to find the checks and the blockers.
ALWAYS_INLINE void map_sliders(AttackMaps *maps, PieceType type, Direction first, Direction second) {
    enum { OF_TYPE, QUEENS, THEIR_KING, XRAY };
    const BitboardPair *ours = maps->ours.by_type, pawns = ours[PAWN] | maps->theirs.by_type[PAWN];
    const SliderSets sliders = {{ours[type], ours[QUEEN], maps->theirs.by_type[KING], ours[type]}};
    const SliderSets occupied = {{maps->occupied, maps->occupied, maps->occupied, pawns}};
    SliderAttacks attacks = {0};
    const SliderSets lines[] = {slide_both_ways(&attacks, sliders, first, occupied),
                                slide_both_ways(&attacks, sliders, second, occupied)};
    for (const SliderSets *line = lines; line < lines + 2; line++)
        maps->lines.blockers |= line->pairs[THEIR_KING] & (line->pairs[OF_TYPE] | line->pairs[QUEENS]) & maps->occupied;
    add_attacks(&maps->attacks, type, attacks.all.pairs[OF_TYPE]);
    add_attacks(&maps->attacks, QUEEN, attacks.all.pairs[QUEENS]);
    maps->attacks.twice |= attacks.twice.pairs[OF_TYPE] | attacks.twice.pairs[QUEENS];
    *(type == BISHOP ? &maps->lines.diagonals : &maps->lines.straights) = attacks.all.pairs[THEIR_KING];
    *(type == BISHOP ? &maps->bishop_xrays : &maps->rook_xrays) = attacks.all.pairs[XRAY];
}

ALWAYS_INLINE void map_attacks(AttackMaps *maps) {
    const BitboardPair *ours = maps->ours.by_type;
    // Field by field, so that the compiler keeps the zeros in registers.
    UNROLLED
    for (PieceType type = PAWN; type <= KING; type++) maps->attacks.by_type[type] = (BitboardPair){0};
    maps->attacks.all = maps->attacks.twice = maps->lines.blockers = (BitboardPair){0};
    add_attacks(&maps->attacks, PAWN, pair_step(ours[PAWN], NORTH_EAST));
    add_attacks(&maps->attacks, PAWN, pair_step(ours[PAWN], NORTH_WEST));
    add_attacks(&maps->attacks, KNIGHT, pair_knight_attacks(ours[KNIGHT]));
    add_attacks(&maps->attacks, KING, pair_king_attacks(ours[KING]));
    map_sliders(maps, BISHOP, NORTH_EAST, NORTH_WEST);
    map_sliders(maps, ROOK, NORTH, EAST);
    maps->lines.knight_checks = pair_knight_attacks(maps->theirs.by_type[KING]);
}

ALWAYS_INLINE void map_pieces(AttackMaps *maps, const Board *board) {
    maps->ours.all = pair_of(board->by_color[WHITE], board->by_color[BLACK]);
    maps->theirs.all = pair_swap(maps->ours.all);
    maps->occupied = maps->ours.all | maps->theirs.all;
    UNROLLED
    for (PieceType type = PAWN; type <= KING; type++) {
        const BitboardPair both = pair_of(board->by_type[type], board->by_type[type]);
        maps->ours.by_type[type] = both & maps->ours.all;
        maps->theirs.by_type[type] = both & maps->theirs.all;
    }
}

void attack_maps_fill(AttackMaps *restrict maps, const Board *restrict board) {
    map_pieces(maps, board);
    map_attacks(maps);
    const SideAttacks *attacks = &maps->attacks;
    SideAttacks *defence = &maps->defence;
    UNROLLED
    for (PieceType type = PAWN; type <= KING; type++) defence->by_type[type] = pair_swap(attacks->by_type[type]);
    defence->all = pair_swap(attacks->all);
    defence->twice = pair_swap(attacks->twice);
    maps->weak = attacks->all & ~defence->twice & (~defence->all | defence->by_type[KING] | defence->by_type[QUEEN]);
    maps->safe = ~maps->ours.all & (~defence->all | (maps->weak & attacks->twice));
}
