#include "boards/chess/attacks.h"

#include "boards/chess/magics.h"

typedef struct {
    int files, ranks;
} Direction;

enum { DIRECTION_COUNT = 4, BISHOP_ENTRIES = 5248, ROOK_ENTRIES = 102400 };
static const Direction DIAGONAL[DIRECTION_COUNT] = {{1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
static const Direction STRAIGHT[DIRECTION_COUNT] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

AttackTables attack_tables;
static Bitboard slider_entries[BISHOP_ENTRIES + ROOK_ENTRIES];

static Bitboard walk_rays(Square from, const Direction directions[], Bitboard occupied) {
    Bitboard reached = 0;
    for (const Direction *step = directions; step < directions + DIRECTION_COUNT; step++) {
        int file = file_of(from) + step->files, rank = rank_of(from) + step->ranks;
        for (; file >= FILE_A && file <= FILE_H && rank >= RANK_1 && rank <= RANK_8;
             file += step->files, rank += step->ranks) {
            reached |= square_set(square_at(file, rank));
            if (set_has(occupied, square_at(file, rank))) break;
        }
    }
    return reached;
}

// Fills the entries for one slider on one square, and returns the first entry after them.
static Bitboard *fill_slider(SliderLookup *lookup, Square square, const Direction directions[], uint64_t magic,
                             Bitboard *entries) {
    // A piece at the end of a ray hides nothing.
    const Bitboard ray_ends = ((rank_set(RANK_1) | rank_set(RANK_8)) & ~rank_set(rank_of(square))) |
                              ((file_set(FILE_A) | file_set(FILE_H)) & ~file_set(file_of(square)));
    const Bitboard blockers = walk_rays(square, directions, 0) & ~ray_ends;
    *lookup = (SliderLookup){blockers, entries, magic, 64 - bits_count(blockers)};

    Bitboard subset = 0;
    do {
        entries[slider_index(lookup, subset)] = walk_rays(square, directions, subset);
        subset = (subset - blockers) & blockers;
    } while (subset);
    return entries + ((size_t)1 << bits_count(blockers));
}

static void fill_lines(Square from, PieceType slider) {
    const Bitboard rays = piece_attacks(slider, from, 0);
    FOR_EACH_SQUARE (to, rays) {
        const Bitboard ends = square_set(from) | square_set(to);
        attack_tables.line[from][to] = (rays & piece_attacks(slider, to, 0)) | ends;
        attack_tables.between[from][to] = piece_attacks(slider, from, ends) & piece_attacks(slider, to, ends);
    }
}

void attacks_init(void) {
    AttackTables *tables = &attack_tables;
    Bitboard *entries = slider_entries;
    for (Square square = 0; square < SQUARE_COUNT; square++) {
        tables->pawn[WHITE][square] = pawns_attack(WHITE, square_set(square));
        tables->pawn[BLACK][square] = pawns_attack(BLACK, square_set(square));
        tables->knight[square] = knights_attack(square_set(square));
        tables->king[square] = walk_rays(square, DIAGONAL, ALL_SQUARES) | walk_rays(square, STRAIGHT, ALL_SQUARES);
        tables->diagonals[square] = walk_rays(square, DIAGONAL, 0);
        tables->straights[square] = walk_rays(square, STRAIGHT, 0);
        entries = fill_slider(&tables->bishop[square], square, DIAGONAL, BISHOP_MAGICS[square], entries);
        entries = fill_slider(&tables->rook[square], square, STRAIGHT, ROOK_MAGICS[square], entries);
    }
    for (Square square = 0; square < SQUARE_COUNT; square++) {
        fill_lines(square, BISHOP);
        fill_lines(square, ROOK);
    }
}
