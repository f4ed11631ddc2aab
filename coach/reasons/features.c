#include "coach/reasons/features.h"

#include "boards/chess/notation/notation.h"
#include "boards/chess/see.h"
#include "boards/chess/threats.h"
#include "coach/reasons/line_outcome.h"
#include "coach/words.h"

enum { LEAST_PHASE_OF_ATTACK = 8, FARTHEST_FROM_CENTRE = 4 };

// Each of these gives the pieces of that side which have the feature.

static bool can_be_attacked(const Board *board, Color side) {
    return game_phase(board) >= LEAST_PHASE_OF_ATTACK && board_pieces(board, opponent(side), QUEEN);
}

static Bitboard king_zone(const Board *board, Color side) {
    const Bitboard ring = king_attacks(board_king(board, side)) | board_pieces(board, side, KING);
    return ring | shift_forward(side, ring);
}

static Bitboard attacked_king(const Board *board, Color side) {
    int attackers = 0;
    FOR_EACH_SQUARE (piece, board_non_pawns(board, opponent(side)))
        attackers += (board_attacks_from(board, piece) & king_attacks(board_king(board, side))) != 0;
    return can_be_attacked(board, side) && attackers >= 2 ? board_pieces(board, side, KING) : 0;
}

static Bitboard bare_king(const Board *board, Color side) {
    const bool is_sheltered = bits_several(king_zone(board, side) & board_pieces(board, side, PAWN));
    return can_be_attacked(board, side) && !is_sheltered ? board_pieces(board, side, KING) : 0;
}

static Bitboard uncastled_king(const Board *board, Color side) {
    const Bitboard middle = file_set(FILE_D) | file_set(FILE_E) | file_set(FILE_F);
    return can_be_attacked(board, side) && !(board->castling_rooks & board->by_color[side])
               ? board_pieces(board, side, KING) & middle
               : 0;
}

static Bitboard distant_king(const Board *board, Color side) {
    return game_phase(board) < LEAST_PHASE_OF_ATTACK && centre_distance(board_king(board, side)) >= FARTHEST_FROM_CENTRE
               ? board_pieces(board, side, KING)
               : 0;
}

static Bitboard advanced_king(const Board *board, Color side) {
    const Bitboard home = ~span_forward(side, relative_rank_set(side, RANK_3));
    return game_phase(board) < LEAST_PHASE_OF_ATTACK ? board_pieces(board, side, KING) & ~home : 0;
}

static Bitboard ahead_of_enemy_pawns(const Board *board, Color side) {
    return span_forward(opponent(side), board_pieces(board, opponent(side), PAWN));
}

static Bitboard passed_pawns(const Board *board, Color side) {
    const Bitboard stopped = ahead_of_enemy_pawns(board, side);
    return board_pieces(board, side, PAWN) & ~stopped & ~shift_sideways(stopped);
}

static Bitboard advanced_passed_pawns(const Board *board, Color side) {
    return passed_pawns(board, side) & span_forward(side, relative_rank_set(side, RANK_5));
}

static Bitboard pawn_files(Bitboard pawns) { return pawns | span_forward(WHITE, pawns) | span_forward(BLACK, pawns); }

static Bitboard isolated_pawns(const Board *board, Color side) {
    const Bitboard pawns = board_pieces(board, side, PAWN);
    return pawns & ~shift_sideways(pawn_files(pawns)) & ~passed_pawns(board, side);
}

static Bitboard doubled_pawns(const Board *board, Color side) {
    return board_pieces(board, side, PAWN) & span_forward(side, board_pieces(board, side, PAWN));
}

static Bitboard centre_pawns(const Board *board, Color side) {
    const Bitboard centre = (file_set(FILE_D) | file_set(FILE_E)) & (rank_set(RANK_4) | rank_set(RANK_5));
    return game_phase(board) >= LEAST_PHASE_OF_ATTACK ? board_pieces(board, side, PAWN) & centre : 0;
}

static Bitboard minor_pieces(const Board *board, Color side) {
    return board_pieces(board, side, KNIGHT) | board_pieces(board, side, BISHOP);
}

static Bitboard undeveloped_pieces(const Board *board, Color side) {
    return can_be_attacked(board, side) ? minor_pieces(board, side) & relative_rank_set(side, RANK_1) : 0;
}

static Bitboard outposts(const Board *board, Color side) {
    return minor_pieces(board, side) & span_forward(side, relative_rank_set(side, RANK_4)) &
           pawns_attack(side, board_pieces(board, side, PAWN)) & ~shift_sideways(ahead_of_enemy_pawns(board, side));
}

static Bitboard rim_knights(const Board *board, Color side) {
    return board_pieces(board, side, KNIGHT) & (file_set(FILE_A) | file_set(FILE_H));
}

static Bitboard bishop_pair(const Board *board, Color side) {
    const Bitboard bishops = board_pieces(board, side, BISHOP);
    return bishops & ~DARK_SQUARES ? bishops & DARK_SQUARES : 0;
}

static Bitboard rooks_on_open_files(const Board *board, Color side) {
    return board_pieces(board, side, ROOK) & ~pawn_files(board->by_type[PAWN]);
}

static Bitboard invading_pieces(const Board *board, Color side) {
    return board_straight_sliders(board) & board->by_color[side] & span_forward(side, relative_rank_set(side, RANK_6));
}

static Bitboard pinned_pieces(const Board *board, Color side) {
    return checks_and_pins(board, side).pinned & ~board->by_type[PAWN];
}

// Those that are still at home have a feature of their own, or are rooks.
static Bitboard shut_in_pieces(const Board *board, Color side) {
    const Bitboard usable =
        ~board->by_color[side] & ~pawns_attack(opponent(side), board_pieces(board, opponent(side), PAWN));
    Bitboard pieces = 0;
    FOR_EACH_SQUARE (piece, board_non_pawns(board, side) & ~relative_rank_set(side, RANK_1))
        if (!bits_several(board_attacks_from(board, piece) & usable)) pieces |= square_set(piece);
    return pieces;
}

typedef struct {
    Bitboard (*find)(const Board *board, Color side);
    int worth;                  // To its owner, roughly in centipawns.
    const char *before, *after; // The words round the piece and its square. Without `after`, no piece is named.
} Feature;

static const Feature FEATURES[] = {
    {attacked_king, -55, "a", ", next to squares that several enemy pieces attack"},
    {bare_king, -50, "a", ", with hardly a pawn to shelter it"},
    {uncastled_king, -60, "a", " that can no longer castle"},
    {distant_king, -25, "a", ", far from the centre"},
    {advanced_king, 30, "an active", ""},
    {passed_pawns, 40, "a passed", ""},
    {advanced_passed_pawns, 70, "a passed", ", close to promotion"},
    {isolated_pawns, -22, "an isolated", ""},
    {doubled_pawns, -24, "a doubled", ""},
    {centre_pawns, 18, "a central", ""},
    {undeveloped_pieces, -20, "an undeveloped", ""},
    {outposts, 35, "a", " that no pawn can drive away"},
    {rim_knights, -16, "a", ", at the edge of the board"},
    {bishop_pair, 30, "the bishop pair", NULL},
    {rooks_on_open_files, 20, "a", ", on an open file"},
    {invading_pieces, 38, "a", ", deep in the enemy's position"},
    {pinned_pieces, -28, "a pinned", ""},
    {shut_in_pieces, -21, "a", " that has hardly a safe square"},
};

// The lines are compared after a few plies, and again later. What shows at both counts twice.
enum { HORIZON_COUNT = 2 };
static const int HORIZONS[HORIZON_COUNT] = {4, 8};

typedef struct {
    Board boards[HORIZON_COUNT];
    int plies[HORIZON_COUNT];
} Snapshots;

// A feature that is good for the mover is shown in the best line, and one that is bad in the played line.
typedef struct {
    const Feature *feature;
    Color owner;
    bool is_missed;
    int weight, horizon;
} Difference;

static Snapshots snapshots_of(const Position *start, const PrincipalVariation *line) {
    Snapshots snapshots;
    for (int i = 0; i < HORIZON_COUNT; i++)
        snapshots.plies[i] = line_quiet_board(start, line, HORIZONS[i], &snapshots.boards[i]);
    return snapshots;
}

static Difference weigh_difference(Difference difference, const Snapshots *having, const Snapshots *lacking) {
    for (int i = HORIZON_COUNT - 1; i >= 0; i--) {
        const int more = bits_count(difference.feature->find(&having->boards[i], difference.owner)) -
                         bits_count(difference.feature->find(&lacking->boards[i], difference.owner));
        difference.weight += more * abs(difference.feature->worth);
        if (more > 0) difference.horizon = i;
    }
    return difference;
}

static void write_feature(Buffer *out, Difference difference, const Snapshots *having, const Snapshots *lacking) {
    const Feature *feature = difference.feature;
    const Board *board = &having->boards[difference.horizon];
    const Bitboard pieces =
        feature->find(board, difference.owner) & ~feature->find(&lacking->boards[difference.horizon], difference.owner);
    buffer_print(out, "leaves %s with %s", color_word(difference.owner), feature->before);
    if (feature->after) buffer_print(out, " %s%s", placed_piece(board, bits_lowest(pieces)).text, feature->after);
}

bool features_write_worst(Buffer *out, const MoveComparison *lines, int least_worth) {
    const Position *start = &lines->before->position;
    const Snapshots played = snapshots_of(start, &lines->played.pv), best = snapshots_of(start, &lines->best.pv);
    Difference worst = {0};
    for (const Feature *feature = FEATURES; feature < FEATURES + COUNT_OF(FEATURES); feature++)
        for (Color owner = WHITE; owner <= BLACK; owner++) {
            const bool is_missed = (owner == start->board.side) == (feature->worth > 0);
            const Difference difference = weigh_difference((Difference){feature, owner, is_missed, 0, 0},
                                                           is_missed ? &best : &played, is_missed ? &played : &best);
            if (difference.weight > worst.weight) worst = difference;
        }
    if (!worst.feature || worst.weight < HORIZON_COUNT * least_worth) return false;
    const Snapshots *having = worst.is_missed ? &best : &played;
    const int plies = having->plies[worst.horizon];
    buffer_print(out, worst.is_missed ? "It misses " : plies > 1 ? "The line " : "It");
    if (worst.is_missed || plies > 1)
        moves_write_san(out, start, (worst.is_missed ? &lines->best : &lines->played)->pv.moves, plies);
    buffer_print(out, worst.is_missed ? ", which " : " ");
    write_feature(out, worst, having, worst.is_missed ? &played : &best);
    return true;
}
