#include "tune/data/formats/viriformat.h"

#include <inttypes.h>

#include "boards/chess/notation/validate.h"
#include "tune/data/formats/trainer_board.h"

enum { START_SIZE = 32, MOVE_SIZE = 4, BLACK_TO_MOVE = 0x80, NO_EN_PASSANT = 64 };
// A move's squares are as ours. Above them are two bits for the promotion, then two for one of these.
enum { SQUARES_MASK = 0xfff, PROMOTION_SHIFT = 12, TYPE_SHIFT = 14 };
typedef enum { TYPE_PLAIN, TYPE_EN_PASSANT, TYPE_CASTLING, TYPE_PROMOTION } MoveType;

typedef enum { GAME_READ, GAME_BAD, GAME_CUT_SHORT, NO_MORE_GAMES } GameStatus;

static bool decode_start(Text bytes, GameRecord *game, Error *error) {
    BinaryReader in = {.rest = bytes};
    Board board;
    if (!trainer_board_take(&in, &board, error)) return false;
    const uint64_t turn = binary_take(&in, 1), en_passant = turn % BLACK_TO_MOVE;
    board.side = turn & BLACK_TO_MOVE ? BLACK : WHITE;
    board.en_passant = en_passant < NO_EN_PASSANT ? (Square)en_passant : NO_SQUARE;
    const int halfmove_clock = (int)binary_take(&in, 1), move_number = (int)binary_take(&in, 2);
    binary_take(&in, 2); // A score, which a game does not use.
    const uint64_t result = binary_take(&in, 1);
    if (result > RESULT_WIN) return FAIL(error, "it has no valid result");
    if (!board_repair(&board, error)) return false;
    Position start;
    position_set(&start, &board, halfmove_clock, max_int(move_number, 1));
    record_begin(game, &start, (Result)result, 0);
    return true;
}

static void add_move(GameRecord *game, BinaryReader in) {
    static const MoveKind KINDS[] = {MOVE_PLAIN, MOVE_EN_PASSANT, MOVE_CASTLING, MOVE_PROMOTE_KNIGHT};
    const Move written = (Move)binary_take(&in, 2);
    const MoveType type = (MoveType)(written >> TYPE_SHIFT);
    const MoveKind kind = KINDS[type] + (type == TYPE_PROMOTION ? written >> PROMOTION_SHIFT & 3 : 0);
    const Score for_white = clamp_int(binary_take_int16(&in), -SCORE_MATE, SCORE_MATE);
    const bool white_moves = (game->start.board.side == WHITE) == (game->move_count % 2 == 0);
    game->moves[game->move_count++] = (ScoredMove){move_of(move_from(written), move_to(written), kind),
                                                   (int16_t)(white_moves ? for_white : -for_white)};
}

static void ignore_position(void *context, const Position *position, ScoredMove scored) {
    (void)context, (void)position, (void)scored;
}

// A bad game is read to its end, where the next one starts.
static GameStatus read_game(Input *input, GameRecord *game, Error *error) {
    const Text start = input_take(input, START_SIZE);
    if (start.length < START_SIZE) return start.length ? GAME_CUT_SHORT : NO_MORE_GAMES;
    for (bool is_sound = decode_start(start, game, error);;) {
        const BinaryReader in = {.rest = input_take(input, MOVE_SIZE)};
        if (in.rest.length < MOVE_SIZE) return GAME_CUT_SHORT;
        if (binary_take(&(BinaryReader){.rest = in.rest}, MOVE_SIZE) == 0)
            return is_sound && record_replay(game, ignore_position, NULL, error) ? GAME_READ : GAME_BAD;
        is_sound = is_sound && (game->move_count < MAX_RECORDED_PLIES ||
                                FAIL(error, "it is longer than the limit of %d plies", MAX_RECORDED_PLIES));
        if (is_sound) add_move(game, in);
    }
}

// A record of bulletformat can pass for a start, but not for a start with legal moves.
bool viriformat_recognise(Text start) {
    Input input = {0};
    buffer_append(&input.bytes, start.start, start.length);
    GameRecord game;
    Error ignored;
    bool is_recognised = false;
    int lead = 0;
    for (GameStatus status; !is_recognised && (status = read_game(&input, &game, &ignored)) != NO_MORE_GAMES;) {
        if (status != GAME_READ)
            lead--;
        else if (game.move_count && game.moves[0].move != NO_MOVE)
            is_recognised = ++lead >= 0;
    }
    input_close(&input);
    return is_recognised;
}

bool viriformat_read(Input *input, GameSink *sink, Error *error) {
    GameRecord game;
    GameStatus status = GAME_READ;
    for (int64_t number = 1; (status = read_game(input, &game, error)) != NO_MORE_GAMES && !input->has_failed;
         number++) {
        if (status == GAME_READ) {
            if (game.move_count && !sink_take_game(sink, &game, error)) return false;
            continue;
        }
        if (status == GAME_CUT_SHORT) error_set(error, "it is cut short");
        error_add_context(error, "%s, game %" PRId64, input->name, number);
        sink_skip(sink, error);
    }
    return input_check(input, error);
}

void viriformat_write_start(Buffer *out, const Position *position, Result result) {
    const Board *board = &position->board;
    const int en_passant = board->en_passant == NO_SQUARE ? NO_EN_PASSANT : board->en_passant;
    trainer_board_put(out, board);
    binary_put(out, (uint64_t)(en_passant | (board->side == BLACK ? BLACK_TO_MOVE : 0)), 1);
    binary_put(out, (uint64_t)min_int(position->halfmove_clock, VIRIFORMAT_LAST_CLOCK), 1);
    binary_put(out, (uint64_t)min_int(position->move_number, UINT16_MAX), 2);
    binary_put(out, 0, 2);
    binary_put(out, result, 2);
}

void viriformat_write_move(Buffer *out, const Position *position, ScoredMove scored) {
    const Move move = scored.move;
    const MoveType type = move_promotes(move)                  ? TYPE_PROMOTION
                          : move_kind(move) == MOVE_CASTLING   ? TYPE_CASTLING
                          : move_kind(move) == MOVE_EN_PASSANT ? TYPE_EN_PASSANT
                                                               : TYPE_PLAIN;
    const unsigned promotion = move_promotes(move) ? move_kind(move) - MOVE_PROMOTE_KNIGHT : 0;
    binary_put(out, (move & SQUARES_MASK) | promotion << PROMOTION_SHIFT | type << TYPE_SHIFT, 2);
    binary_put(out, (uint64_t)(position->board.side == WHITE ? scored.score : -scored.score), 2);
}

void viriformat_write_end(Buffer *out) { binary_put(out, 0, MOVE_SIZE); }
