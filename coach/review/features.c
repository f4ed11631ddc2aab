#include "coach/review/features.h"

#include "eval/phase.h"
#include "search/chess/style.h"

enum { LEAST_PHASE_OF_ATTACK = 8 };

// Its sheltering pawns, less the attacks on the squares round it.
static int king_safety(const Board *board, Color side) {
    const Square king = board_king(board, side);
    const Bitboard ring = king_attacks(king) | square_set(king), zone = ring | shift_forward(side, ring);
    if (game_phase(board) < LEAST_PHASE_OF_ATTACK) return 0;
    return bits_count(zone & board_pieces(board, side, PAWN)) - king_zone_attacks(board, opponent(side));
}

// It has castled, or still may.
static int castling(const Board *board, Color side) {
    const int file = file_of(board_king(board, side));
    return !board->by_type[QUEEN] || board->castling_rooks & board->by_color[side] || file <= FILE_C || file >= FILE_G;
}

// The rank of the most advanced one.
static int passed_pawn(const Board *board, Color side) {
    const Bitboard ahead = span_forward(opponent(side), board_pieces(board, opponent(side), PAWN));
    int best = 0;
    FOR_EACH_SQUARE (pawn, board_pieces(board, side, PAWN) & ~ahead & ~shift_sideways(ahead))
        best = max_int(best, relative_rank(side, pawn));
    return best;
}

// Less one for each isolated pawn, and for each that has another ahead of it.
static int pawn_structure(const Board *board, Color side) {
    const Bitboard pawns = board_pieces(board, side, PAWN), behind = span_forward(opponent(side), pawns);
    return -bits_count(pawns & behind) -
           bits_count(pawns & ~shift_sideways(pawns | behind | span_forward(side, pawns)));
}

static int development(const Board *board, Color side) {
    return -bits_count((board->by_type[KNIGHT] | board->by_type[BISHOP]) & board->by_color[side] &
                       relative_rank_set(side, RANK_1));
}

static int mobility(const Board *board, Color side) {
    const Bitboard usable =
        ~board->by_color[side] & ~pawns_attack(opponent(side), board_pieces(board, opponent(side), PAWN));
    int squares = 0;
    FOR_EACH_SQUARE (piece, board_non_pawns(board, side))
        squares += bits_count(board_attacks_from(board, piece) & usable);
    return squares;
}

static int mobility_lead(const Board *board, Color side) {
    return mobility(board, side) - mobility(board, opponent(side));
}

// In an ending: less the king's distance from the centre.
static int king_activity(const Board *board, Color side) {
    const Square king = board_king(board, side);
    return game_phase(board) >= LEAST_PHASE_OF_ATTACK
               ? 0
               : -abs(2 * file_of(king) - FILE_H) - abs(2 * rank_of(king) - RANK_8);
}

static const struct {
    int (*measure)(const Board *board, Color side);
    bool is_opponents;
    double noticeable; // The least change that is worth naming.
    const char *phrase;
} FEATURES[] = {
    {king_safety, false, 2, "leaves the king more exposed"},
    {king_safety, true, 2, "eases the pressure on the enemy king"},
    {castling, false, 1, "leaves the king in the centre, unable to castle"},
    {passed_pawn, false, 2, "gives up the chance of a strong passed pawn"},
    {passed_pawn, true, 2, "gives the opponent a stronger passed pawn"},
    {pawn_structure, false, 1, "leaves the pawns weaker"},
    {development, false, 1, "falls behind in development"},
    {mobility_lead, false, 4, "leaves the pieces with less room than the better move does"},
    {king_activity, false, 2, "leaves the king too far from the centre"},
};

const char *features_name_worst(const Board *played, const Board *best, Color side) {
    const char *phrase = NULL;
    double worst = 0;
    for (size_t i = 0; i < COUNT_OF(FEATURES); i++) {
        const Color owner = FEATURES[i].is_opponents ? opponent(side) : side;
        const int fall = FEATURES[i].measure(best, owner) - FEATURES[i].measure(played, owner);
        const double size = (FEATURES[i].is_opponents ? -fall : fall) / FEATURES[i].noticeable;
        if (size < 1 || size <= worst) continue;
        worst = size;
        phrase = FEATURES[i].phrase;
    }
    return phrase;
}
