#include "eval/endgame/kpk.h"

#include <pthread.h>

// For one square of the pawn: by side to move and White's king, the squares of Black's king on which Black loses.
typedef struct {
    Bitboard of[COLOR_COUNT][SQUARE_COUNT];
} Wins;

static Wins bitbase[SQUARE_COUNT]; // By the pawn's square.

static Bitboard kings_attack(Bitboard kings) {
    const Bitboard beside = shift_sideways(kings), row = kings | beside;
    return beside | shift_forward(WHITE, row) | shift_forward(BLACK, row);
}

// Where Black's king may stand beside White's king and one other man.
static Bitboard free_squares(Square king, Square man) {
    return ~(king_attacks(king) | square_set(king) | square_set(man));
}

// A new queen or rook wins unless it is captured at once or stalemates.
static Bitboard wins_with_piece(Square king, PieceType type, Square piece) {
    const Bitboard checks = piece_attacks(type, piece, square_set(king));
    const Bitboard can_capture = set_has(king_attacks(king), piece) ? 0 : king_attacks(piece);
    const Bitboard can_move = kings_attack(free_squares(king, piece) & ~checks);
    return free_squares(king, piece) & ~can_capture & (can_move | checks);
}

static Bitboard wins_by_pawn_move(Square king, Square pawn) {
    const Square next = pawn + pawn_step(WHITE), after_next = next + pawn_step(WHITE);
    if (next == king) return 0;
    if (rank_of(next) == RANK_8) return wins_with_piece(king, QUEEN, next) | wins_with_piece(king, ROOK, next);
    const Bitboard by_double_push = rank_of(pawn) == RANK_2 ? bitbase[after_next].of[BLACK][king] : 0;
    return bitbase[next].of[BLACK][king] | (by_double_push & ~square_set(next));
}

// White needs one move that wins.
static Bitboard wins_with_white_to_move(Square king, Square pawn) {
    Bitboard wins = wins_by_pawn_move(king, pawn);
    FOR_EACH_SQUARE (to, king_attacks(king)) wins |= bitbase[pawn].of[BLACK][to];
    return wins & free_squares(king, pawn) & ~pawn_attacks(WHITE, pawn);
}

// Black must have a move, and every move must lose. Capturing the pawn never does.
static Bitboard wins_with_black_to_move(Square king, Square pawn) {
    const Bitboard targets = ~(king_attacks(king) | pawn_attacks(WHITE, pawn) | square_set(king));
    const Bitboard escapes = targets & ~bitbase[pawn].of[WHITE][king];
    return free_squares(king, pawn) & kings_attack(targets) & ~kings_attack(escapes);
}

// Returns whether it found more wins.
static bool extend_wins(Square pawn) {
    Wins *wins = &bitbase[pawn];
    bool grew = false;
    FOR_EACH_SQUARE (king, ~square_set(pawn)) {
        const Bitboard before = wins->of[WHITE][king];
        wins->of[WHITE][king] = wins_with_white_to_move(king, pawn);
        wins->of[BLACK][king] = wins_with_black_to_move(king, pawn);
        grew |= wins->of[WHITE][king] != before;
    }
    return grew;
}

// A pawn only advances, so each of its squares depends only on those ahead.
static void fill_bitbase(void) {
    for (Square pawn = square_at(FILE_H, RANK_7); rank_of(pawn) >= RANK_2; pawn--)
        while (extend_wins(pawn)) continue;
}

bool kpk_wins(Color side, Square white_king, Square pawn, Square black_king) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, fill_bitbase);
    return set_has(bitbase[pawn].of[side][white_king], black_king);
}
