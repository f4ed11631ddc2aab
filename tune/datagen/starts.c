#include "tune/datagen/starts.h"

#include "boards/chess/fen.h"
#include "boards/chess/validate.h"

const char *const STARTS_NAMES[] = {"random", "wide", "level", NULL};

enum { MARGIN = 400 }; // Wide, so that a net learns lopsided positions too.
enum { SOUND_OPENING_MARGIN = 80, SOUND_OPENING_STEPS = 4, CHESS960_PLIES = 4 };
enum { MAX_ENDING_PIECES = 2, MAX_ENDING_PAWNS = 4 }; // For each side.

static Position position_of_board(const Board *board) {
    Position position;
    position_set(&position, board, 0, 1);
    return position;
}

static Position random_start(Searcher *searcher, const Tunables *tunables, Random *random) {
    return opening_draw(searcher, tunables, random, MARGIN);
}

// Random plies are taken a few at a time, and only if they keep the game level, so that no side starts with a blunder.
static Position sound_start(Searcher *searcher, const Tunables *tunables, Random *random) {
    Position position;
    fen_parse(text_of(START_FEN), VARIANT_STANDARD, &position, &(Error){0});
    for (int step = 0; step < SOUND_OPENING_STEPS; step++)
        position = opening_draw_from(&position, 1, searcher, tunables, random, SOUND_OPENING_MARGIN);
    return position;
}

static Square take_square(Bitboard *empty, Bitboard allowed, Random *random) {
    Bitboard choices = *empty & allowed;
    for (int skipped = random_below(random, bits_count(choices)); skipped > 0; skipped--) choices &= choices - 1;
    const Square square = bits_lowest(choices);
    *empty ^= square_set(square);
    return square;
}

static void put_chess960_army(Board *board, Color color, Random *random) {
    Bitboard empty = relative_rank_set(color, RANK_1);
    board_put(board, piece_of(color, BISHOP), take_square(&empty, DARK_SQUARES, random));
    board_put(board, piece_of(color, BISHOP), take_square(&empty, ~DARK_SQUARES, random));
    board_put(board, piece_of(color, QUEEN), take_square(&empty, empty, random));
    for (int i = 0; i < 2; i++) board_put(board, piece_of(color, KNIGHT), take_square(&empty, empty, random));

    // The king takes the middle one of the three squares that are left.
    const Bitboard rooks = square_set(bits_lowest(empty)) | square_set(bits_highest(empty));
    FOR_EACH_SQUARE (square, empty) board_put(board, piece_of(color, set_has(rooks, square) ? ROOK : KING), square);
    board->castling_rooks |= rooks;
    FOR_EACH_SQUARE (square, relative_rank_set(color, RANK_2)) board_put(board, piece_of(color, PAWN), square);
}

// Each side has its own back rank, as in Double Fischer Random.
static Position chess960_start(Searcher *searcher, const Tunables *tunables, Random *random) {
    Board board;
    board_clear(&board);
    for (Color color = WHITE; color <= BLACK; color++) put_chess960_army(&board, color, random);
    const Position start = position_of_board(&board);
    return opening_draw_from(&start, CHESS960_PLIES, searcher, tunables, random, MARGIN);
}

static Board random_ending(Random *random) {
    const Bitboard pawn_squares = ~(relative_rank_set(WHITE, RANK_1) | relative_rank_set(BLACK, RANK_1));
    const int pieces = random_below(random, MAX_ENDING_PIECES + 1);
    Bitboard empty = ~(Bitboard)0;
    Board board;
    board_clear(&board);
    for (Color color = WHITE; color <= BLACK; color++) {
        board_put(&board, piece_of(color, KING), take_square(&empty, empty, random));
        for (int i = 0; i < pieces; i++) {
            const PieceType type = (PieceType)(KNIGHT + random_below(random, QUEEN - KNIGHT + 1));
            board_put(&board, piece_of(color, type), take_square(&empty, empty, random));
        }
        for (int pawns = 1 + random_below(random, MAX_ENDING_PAWNS); pawns > 0; pawns--)
            board_put(&board, piece_of(color, PAWN), take_square(&empty, pawn_squares, random));
    }
    return board;
}

// Endings are not judged, since the clear ones end at once by adjudication.
static Position ending_start(Searcher *searcher, const Tunables *tunables, Random *random) {
    (void)searcher, (void)tunables;
    for (;;) {
        const Board board = random_ending(random);
        if (!board_validate(&board, &(Error){0}) || board_checkers(&board, WHITE)) continue;
        Game game;
        const Position position = position_of_board(&board);
        game_start(&game, &position);
        if (game_ending(&game) == GAME_GOES_ON) return position;
    }
}

typedef Position StartDrawer(Searcher *searcher, const Tunables *tunables, Random *random);

Position start_draw(Starts starts, Searcher *searcher, const Tunables *tunables, Random *random) {
    static StartDrawer *const MIX[] = {random_start, random_start, sound_start, chess960_start, ending_start};
    if (starts == STARTS_LEVEL) return sound_start(searcher, tunables, random);
    return MIX[starts == STARTS_WIDE ? random_index(random, COUNT_OF(MIX)) : 0](searcher, tunables, random);
}
