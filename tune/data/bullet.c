#include "tune/data/bullet.h"

#include <inttypes.h>

#include "base/file.h"
#include "boards/chess/validate.h"
#include "tune/data/trainer_board.h"

enum { RECORD_SIZE = 32, SPARE_BYTES = 3, FLIP_RANKS = 56 };

typedef struct {
    Position position;
    Score score;
    Result result;
} Entry;

static bool decode(const char bytes[RECORD_SIZE], Entry *entry, Error *error) {
    BinaryReader in = {.rest = {bytes, RECORD_SIZE}};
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

bool bullet_recognise(const char *path) {
    Error ignored;
    FILE *file = file_require_regular(path, &ignored) ? file_open(path, &ignored) : NULL;
    char bytes[RECORD_SIZE];
    Entry entry;
    const bool recognised = file && fread(bytes, RECORD_SIZE, 1, file) == 1 && decode(bytes, &entry, &ignored);
    file_close(file);
    return recognised;
}

bool bullet_read(const char *path, GameSink *sink, Error *error) {
    FILE *file = file_open(path, error);
    if (!file) return false;
    bool going = true;
    char bytes[RECORD_SIZE];
    size_t size = 0;
    for (int64_t number = 1; going && (size = fread(bytes, 1, RECORD_SIZE, file)) > 0; number++) {
        Entry entry;
        if ((size == RECORD_SIZE || FAIL(error, "it is cut short")) && decode(bytes, &entry, error)) {
            going = sink_take_position(sink, &entry.position, entry.score, entry.result, error);
        } else {
            error_add_context(error, "%s, record %" PRId64, path, number);
            sink_skip(sink, error);
        }
    }
    going = going && (!ferror(file) || FAIL(error, "%s: reading failed", path));
    file_close(file);
    return going;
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
