// The placements with the same squares for the pawns form a slice, which only a conversion leaves: a capture or a pawn
// move. Slices are solved in the order of their indices, so a conversion's result is always known. In a slice, the
// analysis starts from mates and conversions, and each pair of passes goes back by one move.
#include "eval/endgame/retrograde.h"

#include "boards/chess/movegen.h"

enum { ENTRIES_PER_STEP = 1024 };

typedef enum { SEED_PASS, WHITE_PASS, BLACK_PASS } Pass;

// Of a placement with Black to move.
typedef struct {
    Bitboard undecided;  // Black has a move, but no conversion that holds.
    Bitboard newly_lost; // White's moves to these are not yet retracted.
} Pending;

struct Retrograde {
    Placement material;
    Bitbase *target;
    const BitbaseSet *known;
    int slice_start, slice_size, next_index;
    Pass pass;
    int distance;
    bool found_losses; // In this pass.
    Pending slice[];
};

static Bitboard pawn_targets(Man pawn, Bitboard occupied, Bitboard enemies) {
    const Color us = piece_color(pawn.piece);
    const Bitboard push = shift_forward(us, square_set(pawn.square)) & ~occupied;
    const Bitboard double_push = shift_forward(us, push & relative_rank_set(us, RANK_3)) & ~occupied;
    return push | double_push | (pawn_attacks(us, pawn.square) & enemies);
}

static Bitboard goals_by_pawn_move(const BitbaseSet *known, const Placement *placement, int mover, Square to) {
    const Man pawn = placement->men[mover];
    const Color us = piece_color(pawn.piece), them = opponent(us);
    Placement after = placement_after(*placement, mover, to);
    if (relative_rank(us, to) == RANK_8) {
        Bitboard goals = 0;
        for (PieceType type = KNIGHT; type <= QUEEN; type++) {
            after.men[mover].piece = piece_of(us, type);
            goals |= bitbase_goals(known, after, them);
        }
        return goals;
    }
    const Bitboard goals = bitbase_goals(known, after, them);
    const int other = mover == FIRST_MAN ? SECOND_MAN : FIRST_MAN;
    const Square passed = to - pawn_step(us);
    if (square_distance(pawn.square, to) == 1 || after.men[other].piece != piece_of(them, PAWN) ||
        !set_has(pawn_attacks(us, passed), after.men[other].square))
        return goals;
    // The bitbases hold no en passant rights, so that reply is tried here.
    after.men[mover].piece = NO_PIECE;
    return goals & ~bitbase_goals(known, placement_after(after, other, passed), us);
}

// Where a placed man of that side reaches its goal by a conversion. Black's king must not stand in its way.
static Bitboard goals_by_conversion(const BitbaseSet *known, const Placement *placement, Color us) {
    const Bitboard occupied = placement_occupied(placement);
    Bitboard enemies = 0, goals = 0;
    for (const Man *man = placement->men; man < placement->men + WHITE_KING; man++)
        if (man_belongs_to(*man, opponent(us))) enemies |= square_set(man->square);
    for (int mover = 0; mover < PLACED_MEN; mover++) {
        const Man man = placement->men[mover];
        if (!man_belongs_to(man, us)) continue;
        if (man_is_pawn(man))
            FOR_EACH_SQUARE (to, pawn_targets(man, occupied, enemies))
                goals |= goals_by_pawn_move(known, placement, mover, to) & ~squares_between(man.square, to);
        else
            FOR_EACH_SQUARE (to, man_attacks(man, occupied) & enemies)
                goals |= bitbase_goals(known, placement_after(*placement, mover, to), opponent(us)) &
                         ~squares_between(man.square, to);
    }
    return goals;
}

static Bitboard holds_by_king_capture(const BitbaseSet *known, const Placement *placement) {
    Bitboard holds = 0;
    for (int victim = 0; victim < WHITE_KING; victim++) {
        const Man man = placement->men[victim];
        if (!man_belongs_to(man, WHITE)) continue;
        Placement after = *placement;
        after.men[victim].piece = NO_PIECE;
        if (set_has(bitbase_goals(known, after, WHITE), man.square)) holds |= king_attacks(man.square);
    }
    return holds;
}

static bool is_possible(const Placement *placement) {
    Bitboard taken = 0;
    for (const Man *man = placement->men; man < placement->men + PLACED_MEN; man++) {
        if (man->piece == NO_PIECE) continue;
        const Bitboard barred = man_is_pawn(*man) ? rank_set(RANK_1) | rank_set(RANK_8) : 0;
        if (set_has(taken | barred, man->square)) return false;
        taken |= square_set(man->square);
    }
    return true;
}

// Those of the squares on which Black has no legal move.
static Bitboard without_moves(const Placement *placement, Bitboard squares) {
    FOR_EACH_SQUARE (king, squares) {
        const Board board = placement_board(placement, king, BLACK);
        if (movegen_count(&board)) squares ^= square_set(king);
    }
    return squares;
}

static Pending *pending_at(Retrograde *analysis, int index) { return &analysis->slice[index - analysis->slice_start]; }

static void record_losses(Retrograde *analysis, int index, Bitboard lost) {
    if (!lost) return;
    Pending *pending = pending_at(analysis, index);
    *pending = (Pending){.undecided = pending->undecided & ~lost, .newly_lost = lost};
    analysis->found_losses = true;
    Bitbase *target = analysis->target;
    target->goals[BLACK][index] |= lost;
    if (!target->distance_bits[0]) return;
    for (int bit = 0; bit < DISTANCE_BITS; bit++)
        if (analysis->distance >> bit & 1) target->distance_bits[bit][index] |= lost;
}

// Settles mates, stalemates and conversions.
static void seed(Retrograde *analysis, int index) {
    const Placement placement = bitbase_placement(analysis->material, index);
    Pending *pending = pending_at(analysis, index);
    *pending = (Pending){0};
    if (!is_possible(&placement)) return;

    const Bitboard unchecked = placement_legal_squares(&placement, WHITE);
    analysis->target->goals[WHITE][index] = unchecked & ~goals_by_conversion(analysis->known, &placement, WHITE);

    const Bitboard unconverted = placement_legal_squares(&placement, BLACK) &
                                 ~goals_by_conversion(analysis->known, &placement, BLACK) &
                                 ~holds_by_king_capture(analysis->known, &placement);
    const Bitboard finished = without_moves(&placement, unconverted & ~kings_attack(unchecked));
    pending->undecided = unconverted & ~finished;
    record_losses(analysis, index, finished & ~unchecked);
}

// The entry after a move within the slice. Only the first man's moves can call for a reflection.
ALWAYS_INLINE BitbaseEntry entry_after(Placement placement, int index, int mover, Square to) {
    const int step = to - placement.men[mover].square;
    if (mover != FIRST_MAN) return (BitbaseEntry){index + step * (mover == WHITE_KING ? 1 : SQUARE_COUNT), UNREFLECTED};
    placement.men[FIRST_MAN].square = (uint8_t)to;
    return bitbase_entry(&placement);
}

// Where the man can move within the slice, which is also where it can have come from.
ALWAYS_INLINE Bitboard reversible_targets(Man man, Color us, Bitboard occupied) {
    return man_belongs_to(man, us) && !man_is_pawn(man) ? man_attacks(man, occupied) & ~occupied : 0;
}

// White wins wherever one move leads to a loss for Black.
static void retract_white_moves(Retrograde *analysis, int index) {
    Pending *pending = pending_at(analysis, index);
    const Bitboard lost = pending->newly_lost;
    if (!lost) return;
    pending->newly_lost = 0;
    const Placement placement = bitbase_placement(analysis->material, index);
    const Bitboard occupied = placement_occupied(&placement);
    Bitboard *holds = analysis->target->goals[WHITE];
    UNROLLED for (int mover = 0; mover < PLACED_MEN; mover++) {
        const Man man = placement.men[mover];
        FOR_EACH_SQUARE (from, reversible_targets(man, WHITE, occupied)) {
            const BitbaseEntry before = entry_after(placement, index, mover, from);
            holds[before.index] &= ~set_reflected(lost & ~squares_between(man.square, from), before.reflection);
        }
    }
}

// Black loses wherever no move is left that holds.
static void find_black_losses(Retrograde *analysis, int index) {
    const Bitboard *holds = analysis->target->goals[WHITE];
    Bitboard lost = pending_at(analysis, index)->undecided & ~kings_attack(holds[index]);
    if (!lost) return;
    const Placement placement = bitbase_placement(analysis->material, index);
    const Bitboard occupied = placement_occupied(&placement);
    UNROLLED for (int mover = 0; mover < WHITE_KING; mover++) {
        const Man man = placement.men[mover];
        FOR_EACH_SQUARE (to, reversible_targets(man, BLACK, occupied)) {
            lost &= ~bitbase_read(holds, entry_after(placement, index, mover, to)) | squares_between(man.square, to);
            if (!lost) return;
        }
    }
    record_losses(analysis, index, lost);
}

static void start_next_pass(Retrograde *analysis) {
    if (analysis->pass == WHITE_PASS) {
        analysis->pass = BLACK_PASS;
        analysis->distance++;
    } else if (analysis->pass == SEED_PASS || analysis->found_losses) {
        analysis->pass = WHITE_PASS;
    } else {
        analysis->pass = SEED_PASS;
        analysis->distance = 0;
        analysis->slice_start += analysis->slice_size;
    }
    analysis->next_index = analysis->slice_start;
    analysis->found_losses = false;
}

bool retrograde_step(Retrograde *analysis) {
    const int begin = analysis->next_index, slice_end = analysis->slice_start + analysis->slice_size;
    const int end = min_int(begin + ENTRIES_PER_STEP, slice_end);
    if (analysis->pass == SEED_PASS)
        for (int index = begin; index < end; index++) seed(analysis, index);
    else if (analysis->pass == WHITE_PASS)
        for (int index = begin; index < end; index++) retract_white_moves(analysis, index);
    else
        for (int index = begin; index < end; index++) find_black_losses(analysis, index);
    analysis->next_index = end;
    if (end == slice_end) start_next_pass(analysis);
    return analysis->slice_start == bitbase_size(&analysis->material);
}

static int slice_size(const Placement *material) {
    if (!man_is_pawn(material->men[FIRST_MAN])) return bitbase_size(material);
    return SQUARE_COUNT * (man_is_pawn(material->men[SECOND_MAN]) ? 1 : second_man_squares(material));
}

Retrograde *retrograde_create(Placement material, Bitbase *target, const BitbaseSet *known) {
    const int size = slice_size(&material);
    Retrograde *analysis = malloc(sizeof *analysis + (size_t)size * sizeof(Pending));
    if (analysis) *analysis = (Retrograde){.material = material, .target = target, .known = known, .slice_size = size};
    return analysis;
}

void retrograde_destroy(Retrograde *analysis) { free(analysis); }
