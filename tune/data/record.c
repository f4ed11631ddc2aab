#include "tune/data/record.h"

#include "boards/chess/movegen.h"
#include "boards/chess/notation/validate.h"
#include "tune/data/packed.h"

const FileFormat GAMES_FORMAT = {"enroque-games", 1, .description = "games file",
                                 .repair = "; \"data convert --salvage\" copies its whole games"};

enum { TURN_SIZE = 4, BLACK_BACK_RANK_SHIFT = 56 };

void record_begin(GameRecord *record, const Position *start, Result result, int move_count) {
    record->source = (DatagenSource){0};
    record->start = *start;
    record->result = result;
    record->move_count = move_count;
}

int record_position_count(const GameRecord *record) {
    int count = 0;
    for (int ply = 0; ply < record->move_count; ply++) count += record->moves[ply].score != SCORE_DROPPED;
    return count;
}

static void put_position(Buffer *out, const Position *position) {
    const Board *board = &position->board;
    const PackedPieces packed = pack_pieces(board);
    binary_put(out, packed.occupied, 8);
    buffer_append(out, packed.pieces, sizeof packed.pieces);
    binary_put(out, board->side, 1);
    binary_put(out, board->castling_rooks, 1);
    binary_put(out, board->castling_rooks >> BLACK_BACK_RANK_SHIFT, 1);
    binary_put(out, (uint64_t)board->en_passant, 1);
    binary_put(out, (uint64_t)min_int(position->halfmove_clock, UINT16_MAX), 2);
    binary_put(out, (uint64_t)min_int(position->move_number, UINT16_MAX), 2);
}

void record_encode(const GameRecord *record, Buffer *out) {
    binary_put(out, record->source.seed, 8);
    binary_put(out, record->source.number, 4);
    binary_put(out, record->source.teacher, 4);
    binary_put(out, record->source.nodes, 4);
    put_position(out, &record->start);
    binary_put(out, record->result, 1);
    for (const ScoredMove *scored = record->moves; scored < record->moves + record->move_count; scored++)
        binary_put(out, scored->move | (uint64_t)(uint16_t)scored->score << 16, TURN_SIZE);
}

static bool take_position(BinaryReader *in, Position *position, Error *error) {
    PackedPieces packed = {.occupied = binary_take(in, 8)};
    for (size_t i = 0; i < sizeof packed.pieces; i++) packed.pieces[i] = (uint8_t)binary_take(in, 1);
    Board board;
    if (!unpack_pieces(&packed, &board)) return FAIL(error, "a game starts with something that is no piece");
    board.side = binary_take(in, 1) ? BLACK : WHITE;
    board.castling_rooks = binary_take(in, 1);
    board.castling_rooks |= binary_take(in, 1) << BLACK_BACK_RANK_SHIFT;
    board.en_passant = (Square)binary_take(in, 1);
    if (!board_repair(&board, error)) return false;

    const int halfmove_clock = (int)binary_take(in, 2);
    position_set(position, &board, halfmove_clock, max_int((int)binary_take(in, 2), 1));
    return true;
}

bool record_decode(Text bytes, GameRecord *record, Error *error) {
    BinaryReader in = {.rest = bytes};
    record->source.seed = binary_take(&in, 8);
    record->source.number = (uint32_t)binary_take(&in, 4);
    record->source.teacher = (uint32_t)binary_take(&in, 4);
    record->source.nodes = (uint32_t)binary_take(&in, 4);
    if (!take_position(&in, &record->start, error)) return false;
    const uint64_t result = binary_take(&in, 1);
    if (result > RESULT_UNKNOWN) return FAIL(error, "a game has no valid result");
    record->result = (Result)result;

    record->move_count = (int)min_size(in.rest.length / TURN_SIZE, MAX_RECORDED_PLIES);
    for (ScoredMove *scored = record->moves; scored < record->moves + record->move_count; scored++) {
        scored->move = (Move)binary_take(&in, 2);
        scored->score = binary_take_int16(&in);
    }
    return binary_is_spent(&in) || FAIL(error, "a game has an impossible size");
}

bool record_replay(const GameRecord *record, ScoredMoveVisitor *visit, void *context, Error *error) {
    Position positions[2] = {record->start};
    for (int ply = 0; ply < record->move_count; ply++) {
        const Position *position = &positions[ply % 2];
        const ScoredMove scored = record->moves[ply];
        const bool ends_here = scored.move == NO_MOVE && ply == record->move_count - 1;
        const Threats threats = threats_find(&position->board);
        if (!ends_here && !move_is_legal(&position->board, &threats, scored.move))
            return FAIL(error, "a game has an illegal move at ply %d", ply + 1);
        if (scored.score != SCORE_DROPPED) visit(context, position, scored);
        if (!ends_here) position_play(&positions[(ply + 1) % 2], position, scored.move);
    }
    return true;
}
