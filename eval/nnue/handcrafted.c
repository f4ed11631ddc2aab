#include "eval/nnue/handcrafted.h"

// A group's bits, filled from the lowest.
typedef struct {
    BitboardPair bits;
    int count;
} Group;

ALWAYS_INLINE void add_bits(Group *group, BitboardPair bits, int count) {
    group->bits |= (bits & ((1U << count) - 1)) << group->count;
    group->count += count;
}

ALWAYS_INLINE void add_none(Group *group, BitboardPair set) {
    group->bits |= pair_is_empty(set) & (uint64_t)1 << group->count++;
}

ALWAYS_INLINE void add_any(Group *group, BitboardPair set) {
    group->bits |= ~pair_is_empty(set) & (uint64_t)1 << group->count++;
}

// Whether the set has at least one square, and whether it has at least two.
ALWAYS_INLINE void add_one_and_two(Group *group, BitboardPair set) {
    add_any(group, set);
    add_any(group, pair_but_one(set));
}

// Whether the set has at least `step` squares, at least twice as many, and so on.
ALWAYS_INLINE void add_count(Group *group, BitboardPair set, unsigned step, int steps) {
    const BitboardPair next = {(uint64_t)1 << (unsigned)bits_count(set[WHITE]) / step,
                               (uint64_t)1 << (unsigned)bits_count(set[BLACK]) / step};
    add_bits(group, next - 1, steps);
}

// Which ranks the set touches, from that one up to the seventh.
ALWAYS_INLINE void add_ranks(Group *group, BitboardPair set, int first) {
    add_bits(group, pair_ranks(set) >> first, RANK_8 - first);
}

ALWAYS_INLINE BitboardPair pawn_push_threats(const AttackMaps *maps) {
    const BitboardPair single = pair_step(maps->ours.by_type[PAWN], NORTH) & ~maps->occupied;
    const BitboardPair pushes = single | (pair_step(single & rank_set(RANK_3), NORTH) & ~maps->occupied);
    const BitboardPair safe = pushes & ~maps->defence.by_type[PAWN] & (maps->attacks.all | ~maps->defence.all);
    return pair_sideways(pair_step(safe, NORTH)) & maps->theirs.all & ~maps->theirs.by_type[PAWN];
}

// Safe squares from which a knight would attack their king or queen, and another piece that is worth taking.
ALWAYS_INLINE BitboardPair knight_forks(const AttackMaps *maps) {
    const BitboardPair *theirs = maps->theirs.by_type;
    const BitboardPair on_king = maps->lines.knight_checks, on_queen = pair_knight_attacks(theirs[QUEEN]);
    const BitboardPair on_others = pair_knight_attacks(theirs[ROOK] | (theirs[BISHOP] & ~maps->defence.all));
    return maps->attacks.by_type[KNIGHT] & maps->safe & ((on_king & on_queen) | ((on_king | on_queen) & on_others));
}

ALWAYS_INLINE void add_threats(Group *group, const AttackMaps *maps) {
    const BitboardPair *by = maps->attacks.by_type, *theirs = maps->theirs.by_type;
    const BitboardPair minors = theirs[KNIGHT] | theirs[BISHOP], by_minor = by[KNIGHT] | by[BISHOP];
    const BitboardPair defended =
        maps->defence.by_type[PAWN] | maps->defence.twice | (maps->defence.all & ~maps->attacks.twice);
    const BitboardPair hanging = maps->attacks.all & ~defended;
    const BitboardPair by_lesser =
        (by[PAWN] & ~theirs[PAWN]) | (by_minor & (theirs[ROOK] | theirs[QUEEN])) | (by[ROOK] & theirs[QUEEN]);
    add_one_and_two(group, (hanging | by_lesser) & maps->theirs.all & ~theirs[PAWN]);
    add_one_and_two(group, hanging & theirs[PAWN]);
    for (PieceType victim = KNIGHT; victim <= QUEEN; victim++) {
        add_any(group, theirs[victim] & hanging);
        add_any(group, theirs[victim] & by[PAWN]);
    }
    add_any(group, by[PAWN] & theirs[PAWN]);
    add_any(group, by[KING] & theirs[PAWN] & hanging);
    add_any(group, by[QUEEN] & theirs[PAWN] & hanging);
    add_any(group, by_minor & theirs[PAWN] & hanging);
    add_any(group, by[KNIGHT] & theirs[BISHOP]);
    add_any(group, by[BISHOP] & theirs[KNIGHT]);
    add_any(group, by_minor & theirs[ROOK]);
    add_any(group, by_minor & theirs[QUEEN]);
    add_any(group, by[ROOK] & theirs[ROOK]);
    add_any(group, by[ROOK] & theirs[QUEEN]);
    add_any(group, by[QUEEN] & theirs[QUEEN]);
    add_any(group, (by[ROOK] | by[QUEEN]) & minors & ~maps->defence.by_type[PAWN]);
    add_any(group, maps->attacks.twice & maps->theirs.all & ~maps->defence.by_type[PAWN]);
    add_any(group, (minors | theirs[ROOK]) & ~maps->defence.all);
    add_any(group, pawn_push_threats(maps));
    add_any(group, knight_forks(maps));
    add_any(group, by[KNIGHT] & maps->safe & pair_knight_attacks(theirs[QUEEN]));
    add_any(group, theirs[QUEEN] & ~maps->defence.all);
    add_any(group, pair_but_one(maps->theirs.all & ~theirs[PAWN] & maps->attacks.all & ~maps->defence.by_type[PAWN]));
}

ALWAYS_INLINE void add_checks(Group *group, const AttackMaps *maps) {
    const BitboardPair *by = maps->attacks.by_type, open = ~maps->ours.all;
    const KingLines *lines = &maps->lines;
    const BitboardPair checks[] = {by[KNIGHT] & lines->knight_checks & open, by[BISHOP] & lines->diagonals & open,
                                   by[ROOK] & lines->straights & open,
                                   by[QUEEN] & (lines->diagonals | lines->straights) & open};
    for (int i = 0; i < 4; i++) {
        add_any(group, checks[i]);
        add_any(group, checks[i] & maps->safe);
    }
    add_any(group, checks[2] & maps->safe & rank_set(RANK_8));
    add_any(group, pair_but_one(checks[3] & maps->safe));
    add_any(group, checks[3] & maps->safe & maps->defence.by_type[KING]);
    add_any(group, (checks[0] | checks[1] | checks[2] | checks[3]) & maps->safe & maps->theirs.all);
    add_any(group, (checks[0] | checks[1] | checks[2]) & maps->theirs.all);
}

ALWAYS_INLINE void add_king_attack(Group *group, const AttackMaps *maps) {
    const BitboardPair *by = maps->attacks.by_type, *theirs = maps->theirs.by_type;
    const BitboardPair ring = maps->defence.by_type[KING], zone = ring | pair_step(ring, SOUTH);
    for (PieceType attacker = PAWN; attacker <= QUEEN; attacker++) add_any(group, by[attacker] & ring);
    add_any(group, by[QUEEN] & zone);
    add_one_and_two(group, ring & maps->weak);
    add_one_and_two(group, ring & maps->attacks.twice);
    const BitboardPair flights = ring & ~maps->theirs.all & ~maps->attacks.all;
    add_none(group, flights);
    add_none(group, pair_but_one(flights));
    add_none(group, zone & theirs[PAWN]);
    add_none(group, pair_but_one(zone & theirs[PAWN]));

    const BitboardPair pinned = maps->lines.blockers & maps->theirs.all;
    add_any(group, pinned & theirs[PAWN]);
    add_any(group, pinned & (theirs[KNIGHT] | theirs[BISHOP]));
    add_any(group, pinned & (theirs[ROOK] | theirs[QUEEN]));
    add_any(group, pinned & (by[PAWN] | maps->attacks.twice));
    add_any(group, maps->lines.blockers & maps->ours.all & ~maps->ours.by_type[PAWN]);
    const BitboardPair heavy = maps->ours.by_type[ROOK] | maps->ours.by_type[QUEEN];
    add_any(group, pair_span(heavy, NORTH) & ring & ~pair_files(maps->ours.by_type[PAWN]));
}

ALWAYS_INLINE void add_passed_pawns(Group *group, const AttackMaps *maps, BitboardPair passed) {
    const BitboardPair can_step = ~maps->occupied & (~maps->defence.all | maps->attacks.all);
    const BitboardPair connected = maps->attacks.by_type[PAWN] | pair_sideways(maps->ours.by_type[PAWN]);
    add_ranks(group, passed, RANK_2);
    add_ranks(group, passed & pair_step(can_step, SOUTH), RANK_4);
    add_ranks(group, passed & ~pair_span(maps->defence.all | maps->theirs.all, SOUTH), RANK_4);
    add_ranks(group, passed & connected, RANK_5);
    add_any(group, pair_but_one(passed));
    add_any(group, passed & pair_step(maps->theirs.all, SOUTH));

    const BitboardPair escorted = pair_span(maps->defence.by_type[KING], SOUTH);
    add_any(group, passed & ~escorted);
    add_any(group, passed & ~pair_sideways(pair_sideways(escorted) | escorted));
    add_any(group, pair_step(passed, NORTH) & maps->attacks.by_type[KING]);
}

ALWAYS_INLINE void add_pawn_structure(Group *group, const AttackMaps *maps) {
    const BitboardPair *ours = maps->ours.by_type, pawns = ours[PAWN], their_pawns = maps->theirs.by_type[PAWN];
    const BitboardPair ahead = pair_span(pawns, NORTH), behind = pair_span(pawns, SOUTH);
    const BitboardPair files = ahead | pawns | behind, opposed = pair_span(their_pawns, SOUTH);
    add_passed_pawns(group, maps, passed_pawns_of(maps));
    add_one_and_two(group, pawns & ~pair_sideways(files));
    add_any(group, pawns & behind);
    add_one_and_two(group, pawns & pair_step(pawns, EAST) & ~(rank_set(RANK_2) | rank_set(RANK_3)));
    add_one_and_two(group, pawns & ~pair_sideways(ahead | pawns) & ~opposed);
    add_count(group, pawns & pair_step(their_pawns, SOUTH), 2, 2);
    add_one_and_two(group, ours[ROOK] & ~files);
    add_any(group, ours[ROOK] & ~files & ~opposed);
    add_any(group, ours[KNIGHT] & maps->attacks.by_type[PAWN] & ~pair_sideways(opposed));
}

ALWAYS_INLINE void add_material(Group *group, const AttackMaps *maps) {
    const BitboardPair *ours = maps->ours.by_type, bishops = ours[BISHOP], their_bishops = maps->theirs.by_type[BISHOP];
    const BitboardPair colours = (~pair_is_empty(bishops & DARK_SQUARES) & DARK_SQUARES) |
                                 (~pair_is_empty(bishops & ~DARK_SQUARES) & ~DARK_SQUARES);
    for (PieceType type = KNIGHT; type <= ROOK; type++) {
        add_none(group, ours[type]);
        add_any(group, pair_but_one(ours[type]));
    }
    add_none(group, ours[QUEEN]);
    add_any(group, their_bishops & ~colours & ~pair_is_empty(bishops) & pair_is_empty(their_bishops & colours));
    add_count(group, ours[PAWN] & colours & pair_is_empty(pair_but_one(bishops)), 2, 2);
    add_count(group, ~pair_files(ours[PAWN]) & rank_set(RANK_1), 2, 4);
    add_none(group, pair_but_one(ours[PAWN]));
}

ALWAYS_INLINE void add_mobility(Group *group, const AttackMaps *maps) {
    const BitboardPair *by = maps->attacks.by_type, *against = maps->defence.by_type;
    const BitboardPair for_minors = ~maps->ours.all & ~against[PAWN];
    const BitboardPair for_rooks = for_minors & ~against[KNIGHT] & ~against[BISHOP];
    add_count(group, by[KNIGHT] & for_minors, 3, 3);
    add_count(group, by[BISHOP] & for_minors, 4, 3);
    add_count(group, by[ROOK] & for_rooks, 4, 4);
    add_count(group, by[QUEEN] & for_rooks & ~against[ROOK], 4, 4);
}

HandcraftedFeatures handcrafted_features(const AttackMaps *maps) {
    Group tactical = {0}, positional = {0};
    add_threats(&tactical, maps);
    add_checks(&tactical, maps);
    add_king_attack(&tactical, maps);
    add_pawn_structure(&positional, maps);
    add_material(&positional, maps);
    add_mobility(&positional, maps);
    return (HandcraftedFeatures){
        {tactical.bits[WHITE], positional.bits[WHITE], tactical.bits[BLACK], positional.bits[BLACK]}};
}
