#include "tune/data/bullet.h"

#include <inttypes.h>

#include "base/file.h"
#include "boards/chess/validate.h"
#include "tune/data/packed.h"

// A piece is its type, plus 8 for the opponent's.
enum { RECORD_SIZE = 32, OPPONENT_BIT = 8 };

typedef struct {
    Position position;
    Score score;
    Result result;
} Entry;

static bool decode(const char bytes[RECORD_SIZE], Entry *entry, Error *error) {
    BinaryReader in = {.rest = {bytes, RECORD_SIZE}};
    PackedPieces packed = {.occupied = binary_take(&in, 8)};
    for (size_t i = 0; i < sizeof packed.pieces; i++) packed.pieces[i] = (uint8_t)binary_take(&in, 1);
    entry->score = clamp_int(binary_take_int16(&in), -SCORE_SLOWEST_MATE, SCORE_SLOWEST_MATE);
    const uint64_t result = binary_take(&in, 1), king = binary_take(&in, 1);
    if (result > RESULT_WIN || bits_count(packed.occupied) > MAX_PACKED_PIECES) return FAIL(error, "it is no position");
    entry->result = (Result)result;

    Board board;
    board_clear(&board);
    int index = 0;
    FOR_EACH_SQUARE (square, packed.occupied) {
        const int code = packed_piece(&packed, index++);
        if (code % OPPONENT_BIT > KING) return FAIL(error, "it has something that is no piece");
        board_put(&board, piece_of(code & OPPONENT_BIT ? BLACK : WHITE, (PieceType)(code % OPPONENT_BIT)), square);
    }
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
