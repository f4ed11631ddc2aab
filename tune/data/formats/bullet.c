#include "tune/data/formats/bullet.h"

#include <inttypes.h>

#include "boards/chess/notation/validate.h"
#include "tune/data/formats/trainer_board.h"

enum { RECORD_SIZE = 32, SPARE_BYTES = 3, FLIP_RANKS = 56 };

typedef struct {
    Position position;
    Score score;
    Result result;
} Entry;

static bool decode(Text bytes, Entry *entry, Error *error) {
    if (bytes.length < RECORD_SIZE) return FAIL(error, "it is cut short");
    BinaryReader in = {.rest = bytes};
    Board board;
    if (!trainer_board_take(&in, &board, error)) return false;
    entry->score = clamp_int(binary_take_int16(&in), -SCORE_MATE, SCORE_MATE);
    const uint64_t result = binary_take(&in, 1), king = binary_take(&in, 1);
    if (result > RESULT_WIN || board.castling_rooks) return FAIL(error, "it is no position");
    entry->result = (Result)result;
    if (!board_repair(&board, error)) return false;
    position_set(&entry->position, &board, 0, 1);
    return (Square)king == board_king(&board, WHITE) || FAIL(error, "its king is not where it says");
}

bool bullet_recognise(Text start) {
    for (int lead = 0; start.length >= RECORD_SIZE; start = text_after(start, RECORD_SIZE)) {
        Entry entry;
        Error ignored;
        lead += decode(start, &entry, &ignored) ? 1 : -1;
        if (lead >= 0) return true;
    }
    return false;
}

bool bullet_read(Input *input, GameSink *sink, Error *error) {
    Text bytes;
    for (int64_t number = 1; (bytes = input_take(input, RECORD_SIZE)).length && !input->has_failed; number++) {
        Entry entry;
        if (!decode(bytes, &entry, error)) {
            error_add_context(error, "%s, record %" PRId64, input->name, number);
            sink_skip(sink, error);
        } else if (!sink_take_position(sink, &entry.position, entry.score, entry.result, error)) {
            return false;
        }
    }
    return input_check(input, error);
}

void bullet_write(Buffer *out, const Position *position, Score score, Result result) {
    const Color mover = position->board.side;
    Board board;
    board_clear(&board);
    FOR_EACH_SQUARE (square, board_occupied(&position->board)) {
        const Piece piece = position->board.squares[square];
        board_put(&board, piece_of(piece_color(piece) == mover ? WHITE : BLACK, piece_type(piece)),
                  mover == WHITE ? square : square ^ FLIP_RANKS);
    }
    trainer_board_put(out, &board);
    binary_put(out, (uint64_t)score, 2);
    binary_put(out, mover == WHITE ? result : RESULT_WIN - result, 1);
    binary_put(out, (uint64_t)board_king(&board, WHITE), 1);
    binary_put(out, (uint64_t)(board_king(&board, BLACK) ^ FLIP_RANKS), 1);
    binary_put(out, 0, SPARE_BYTES);
}
