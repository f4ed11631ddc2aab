// Every set here is a pair of bitboards, so each line speaks of "us" and works out both sides' features at once.
#include "eval/nnue/handcrafted.h"

#include "boards/chess/kogge_stone.h"

typedef struct {
    BitboardPair by_type[PIECE_TYPE_COUNT], all;
} Pieces;

typedef struct {
    BitboardPair by_type[PIECE_TYPE_COUNT], all, twice;
} Attacks;

// The lines to the enemy king.
typedef struct {
    BitboardPair knight_checks, diagonals, straights;
    BitboardPair blockers; // Pieces of either colour that alone stand between it and a slider of ours.
} KingLines;

typedef struct {
    Pieces ours, theirs;
    BitboardPair occupied;
    Attacks attacks, defence; // Ours and theirs.
    KingLines lines;
    BitboardPair weak; // We attack these, and at most their king or queen defends them.
    BitboardPair safe; // A piece of ours can move to these without being lost.
} View;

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

ALWAYS_INLINE void add_attacks(Attacks *attacks, PieceType type, BitboardPair set) {
    attacks->by_type[type] |= set;
    attacks->twice |= attacks->all & set;
    attacks->all |= set;
}

// For our bishops or rooks, with our queens. Their king slides too, to find the checks and the blockers.
ALWAYS_INLINE void map_sliders(View *view, PieceType type, Direction first, Direction second) {
    enum { OF_TYPE, QUEENS, THEIR_KING };
    const SliderSets sliders = {{view->ours.by_type[type], view->ours.by_type[QUEEN], view->theirs.by_type[KING]}};
    SliderAttacks attacks = {0};
    const SliderSets lines[] = {slide_both_ways(&attacks, sliders, first, view->occupied),
                                slide_both_ways(&attacks, sliders, second, view->occupied)};
    for (const SliderSets *line = lines; line < lines + 2; line++)
        view->lines.blockers |= line->pairs[THEIR_KING] & (line->pairs[OF_TYPE] | line->pairs[QUEENS]) & view->occupied;
    add_attacks(&view->attacks, type, attacks.all.pairs[OF_TYPE]);
    add_attacks(&view->attacks, QUEEN, attacks.all.pairs[QUEENS]);
    view->attacks.twice |= attacks.twice.pairs[OF_TYPE] | attacks.twice.pairs[QUEENS];
    *(type == BISHOP ? &view->lines.diagonals : &view->lines.straights) = attacks.all.pairs[THEIR_KING];
}

ALWAYS_INLINE void map_attacks(View *view) {
    const BitboardPair *ours = view->ours.by_type;
    add_attacks(&view->attacks, PAWN, pair_step(ours[PAWN], NORTH_EAST));
    add_attacks(&view->attacks, PAWN, pair_step(ours[PAWN], NORTH_WEST));
    add_attacks(&view->attacks, KNIGHT, pair_knight_attacks(ours[KNIGHT]));
    add_attacks(&view->attacks, KING, pair_king_attacks(ours[KING]));
    map_sliders(view, BISHOP, NORTH_EAST, NORTH_WEST);
    map_sliders(view, ROOK, NORTH, EAST);
    view->lines.knight_checks = pair_knight_attacks(view->theirs.by_type[KING]);
}

ALWAYS_INLINE View view_of(const Board *board) {
    View view = {.ours.all = pair_of(board->by_color[WHITE], board->by_color[BLACK])};
    view.theirs.all = pair_swap(view.ours.all);
    view.occupied = view.ours.all | view.theirs.all;
    for (PieceType type = PAWN; type <= KING; type++) {
        const BitboardPair both = pair_of(board->by_type[type], board->by_type[type]);
        view.ours.by_type[type] = both & view.ours.all;
        view.theirs.by_type[type] = both & view.theirs.all;
    }
    map_attacks(&view);

    Attacks *defence = &view.defence;
    for (PieceType type = PAWN; type <= KING; type++) defence->by_type[type] = pair_swap(view.attacks.by_type[type]);
    defence->all = pair_swap(view.attacks.all);
    defence->twice = pair_swap(view.attacks.twice);
    view.weak = view.attacks.all & ~defence->twice & (~defence->all | defence->by_type[KING] | defence->by_type[QUEEN]);
    view.safe = ~view.ours.all & (~defence->all | (view.weak & view.attacks.twice));
    return view;
}

ALWAYS_INLINE BitboardPair pawn_push_threats(const View *view) {
    const BitboardPair single = pair_step(view->ours.by_type[PAWN], NORTH) & ~view->occupied;
    const BitboardPair pushes = single | (pair_step(single & rank_set(RANK_3), NORTH) & ~view->occupied);
    const BitboardPair safe = pushes & ~view->defence.by_type[PAWN] & (view->attacks.all | ~view->defence.all);
    return pair_sideways(pair_step(safe, NORTH)) & view->theirs.all & ~view->theirs.by_type[PAWN];
}

// Safe squares from which a knight would attack their king or queen, and another piece that is worth taking.
ALWAYS_INLINE BitboardPair knight_forks(const View *view) {
    const BitboardPair *theirs = view->theirs.by_type;
    const BitboardPair on_king = view->lines.knight_checks, on_queen = pair_knight_attacks(theirs[QUEEN]);
    const BitboardPair on_others = pair_knight_attacks(theirs[ROOK] | (theirs[BISHOP] & ~view->defence.all));
    return view->attacks.by_type[KNIGHT] & view->safe & ((on_king & on_queen) | ((on_king | on_queen) & on_others));
}

ALWAYS_INLINE void add_threats(Group *group, const View *view) {
    const BitboardPair *by = view->attacks.by_type, *theirs = view->theirs.by_type;
    const BitboardPair minors = theirs[KNIGHT] | theirs[BISHOP], by_minor = by[KNIGHT] | by[BISHOP];
    const BitboardPair defended =
        view->defence.by_type[PAWN] | view->defence.twice | (view->defence.all & ~view->attacks.twice);
    const BitboardPair hanging = view->attacks.all & ~defended;
    const BitboardPair by_lesser =
        (by[PAWN] & ~theirs[PAWN]) | (by_minor & (theirs[ROOK] | theirs[QUEEN])) | (by[ROOK] & theirs[QUEEN]);
    add_one_and_two(group, (hanging | by_lesser) & view->theirs.all & ~theirs[PAWN]);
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
    add_any(group, (by[ROOK] | by[QUEEN]) & minors & ~view->defence.by_type[PAWN]);
    add_any(group, view->attacks.twice & view->theirs.all & ~view->defence.by_type[PAWN]);
    add_any(group, (minors | theirs[ROOK]) & ~view->defence.all);
    add_any(group, pawn_push_threats(view));
    add_any(group, knight_forks(view));
    add_any(group, by[KNIGHT] & view->safe & pair_knight_attacks(theirs[QUEEN]));
    add_any(group, theirs[QUEEN] & ~view->defence.all);
    add_any(group, pair_but_one(view->theirs.all & ~theirs[PAWN] & view->attacks.all & ~view->defence.by_type[PAWN]));
}

ALWAYS_INLINE void add_checks(Group *group, const View *view) {
    const BitboardPair *by = view->attacks.by_type, open = ~view->ours.all;
    const KingLines *lines = &view->lines;
    const BitboardPair checks[] = {by[KNIGHT] & lines->knight_checks & open, by[BISHOP] & lines->diagonals & open,
                                   by[ROOK] & lines->straights & open,
                                   by[QUEEN] & (lines->diagonals | lines->straights) & open};
    for (int i = 0; i < 4; i++) {
        add_any(group, checks[i]);
        add_any(group, checks[i] & view->safe);
    }
    add_any(group, checks[2] & view->safe & rank_set(RANK_8));
    add_any(group, pair_but_one(checks[3] & view->safe));
    add_any(group, checks[3] & view->safe & view->defence.by_type[KING]);
    add_any(group, (checks[0] | checks[1] | checks[2] | checks[3]) & view->safe & view->theirs.all);
    add_any(group, (checks[0] | checks[1] | checks[2]) & view->theirs.all);
}

ALWAYS_INLINE void add_king_attack(Group *group, const View *view) {
    const BitboardPair *by = view->attacks.by_type, *theirs = view->theirs.by_type;
    const BitboardPair ring = view->defence.by_type[KING], zone = ring | pair_step(ring, SOUTH);
    for (PieceType attacker = PAWN; attacker <= QUEEN; attacker++) add_any(group, by[attacker] & ring);
    add_any(group, by[QUEEN] & zone);
    add_one_and_two(group, ring & view->weak);
    add_one_and_two(group, ring & view->attacks.twice);
    const BitboardPair flights = ring & ~view->theirs.all & ~view->attacks.all;
    add_none(group, flights);
    add_none(group, pair_but_one(flights));
    add_none(group, zone & theirs[PAWN]);
    add_none(group, pair_but_one(zone & theirs[PAWN]));

    const BitboardPair pinned = view->lines.blockers & view->theirs.all;
    add_any(group, pinned & theirs[PAWN]);
    add_any(group, pinned & (theirs[KNIGHT] | theirs[BISHOP]));
    add_any(group, pinned & (theirs[ROOK] | theirs[QUEEN]));
    add_any(group, pinned & (by[PAWN] | view->attacks.twice));
    add_any(group, view->lines.blockers & view->ours.all & ~view->ours.by_type[PAWN]);
    const BitboardPair heavy = view->ours.by_type[ROOK] | view->ours.by_type[QUEEN];
    add_any(group, pair_span(heavy, NORTH) & ring & ~pair_files(view->ours.by_type[PAWN]));
}

ALWAYS_INLINE void add_passed_pawns(Group *group, const View *view, BitboardPair passed) {
    const BitboardPair can_step = ~view->occupied & (~view->defence.all | view->attacks.all);
    const BitboardPair connected = view->attacks.by_type[PAWN] | pair_sideways(view->ours.by_type[PAWN]);
    add_ranks(group, passed, RANK_2);
    add_ranks(group, passed & pair_step(can_step, SOUTH), RANK_4);
    add_ranks(group, passed & ~pair_span(view->defence.all | view->theirs.all, SOUTH), RANK_4);
    add_ranks(group, passed & connected, RANK_5);
    add_any(group, pair_but_one(passed));
    add_any(group, passed & pair_step(view->theirs.all, SOUTH));

    const BitboardPair escorted = pair_span(view->defence.by_type[KING], SOUTH);
    add_any(group, passed & ~escorted);
    add_any(group, passed & ~pair_sideways(pair_sideways(escorted) | escorted));
    add_any(group, pair_step(passed, NORTH) & view->attacks.by_type[KING]);
}

ALWAYS_INLINE void add_pawn_structure(Group *group, const View *view) {
    const BitboardPair *ours = view->ours.by_type, pawns = ours[PAWN], their_pawns = view->theirs.by_type[PAWN];
    const BitboardPair ahead = pair_span(pawns, NORTH), behind = pair_span(pawns, SOUTH);
    const BitboardPair files = ahead | pawns | behind, opposed = pair_span(their_pawns, SOUTH);
    add_passed_pawns(group, view, pawns & ~(opposed | pair_sideways(opposed) | behind));
    add_one_and_two(group, pawns & ~pair_sideways(files));
    add_any(group, pawns & behind);
    add_one_and_two(group, pawns & pair_step(pawns, EAST) & ~(rank_set(RANK_2) | rank_set(RANK_3)));
    add_one_and_two(group, pawns & ~pair_sideways(ahead | pawns) & ~opposed);
    add_count(group, pawns & pair_step(their_pawns, SOUTH), 2, 2);
    add_one_and_two(group, ours[ROOK] & ~files);
    add_any(group, ours[ROOK] & ~files & ~opposed);
    add_any(group, ours[KNIGHT] & view->attacks.by_type[PAWN] & ~pair_sideways(opposed));
}

ALWAYS_INLINE void add_material(Group *group, const View *view) {
    const BitboardPair *ours = view->ours.by_type, bishops = ours[BISHOP], their_bishops = view->theirs.by_type[BISHOP];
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

ALWAYS_INLINE void add_mobility(Group *group, const View *view) {
    const BitboardPair *by = view->attacks.by_type, *against = view->defence.by_type;
    const BitboardPair for_minors = ~view->ours.all & ~against[PAWN];
    const BitboardPair for_rooks = for_minors & ~against[KNIGHT] & ~against[BISHOP];
    add_count(group, by[KNIGHT] & for_minors, 3, 3);
    add_count(group, by[BISHOP] & for_minors, 4, 3);
    add_count(group, by[ROOK] & for_rooks, 4, 4);
    add_count(group, by[QUEEN] & for_rooks & ~against[ROOK], 4, 4);
}

HandcraftedFeatures handcrafted_features(const Board *board) {
    const View view = view_of(board);
    Group tactical = {0}, positional = {0};
    add_threats(&tactical, &view);
    add_checks(&tactical, &view);
    add_king_attack(&tactical, &view);
    add_pawn_structure(&positional, &view);
    add_material(&positional, &view);
    add_mobility(&positional, &view);
    return (HandcraftedFeatures){
        {tactical.bits[WHITE], positional.bits[WHITE], tactical.bits[BLACK], positional.bits[BLACK]}};
}
