#include "tune/data/source.h"

#include <inttypes.h>

#include "base/files/file.h"
#include "base/files/journal.h"
#include "tune/data/formats/bullet.h"
#include "tune/data/formats/pgn_scores.h"
#include "tune/data/formats/plain.h"
#include "tune/data/formats/viriformat.h"
#include "tune/data/packed.h"
#include "tune/data/rows/rows.h"

// It holds two of the longest games of viriformat.
enum { BINARY_SAMPLE_SIZE = 1 << 17 };

_Static_assert((int)MAX_PGN_PLIES <= (int)MAX_RECORDED_PLIES, "a record must hold any game that is read");

bool sink_take_game(GameSink *sink, const GameRecord *game, Error *error) {
    sink->games++;
    return sink->visit(sink->context, game, error);
}

bool sink_take_position(GameSink *sink, const Position *position, Score for_side_to_move, Result result, Error *error) {
    GameRecord game;
    record_begin(&game, position, result, 1);
    game.moves[0] = (ScoredMove){NO_MOVE, (int16_t)for_side_to_move};
    return sink_take_game(sink, &game, error);
}

void sink_skip(GameSink *sink, const Error *problem) {
    if (sink->skipped++ < MAX_WARNINGS) warn(sink->warnings, problem);
}

bool position_check_storable(const Position *position, Error *error) {
    return bits_count(board_occupied(&position->board)) <= MAX_PACKED_PIECES ||
           FAIL(error, "the position has more than %d pieces", MAX_PACKED_PIECES);
}

static bool take_record(void *sink, Text bytes, Error *error) {
    GameRecord game;
    return record_decode(bytes, &game, error) && sink_take_game(sink, &game, error);
}

typedef struct {
    GameSink *sink;
    const LineReader *lines;
    int64_t doubted; // The games whose scores were left out.
} PgnContext;

static bool take_pgn_game(void *context, const PgnGame *pgn, Error *error) {
    PgnContext *source = context;
    if (!position_check_storable(&pgn->start, error)) {
        lines_locate(source->lines, error);
        sink_skip(source->sink, error);
        return true;
    }
    GameRecord game;
    record_begin(&game, &pgn->start, pgn->result, pgn->move_count);
    for (int ply = 0; ply < pgn->move_count; ply++) game.moves[ply] = (ScoredMove){pgn->moves[ply], SCORE_NONE};
    const LabelOptions *labels = &source->sink->labels;
    if (!labels->score_column.is_none && !pgn_scores_read(pgn, labels->score_view, game.moves) &&
        source->doubted++ < MAX_WARNINGS)
        warn_that(source->sink->warnings,
                  "%s, line %" PRId64
                  ": the game's scores are left out, because both engines claim the same advantage: "
                  "give --score-view white or mover",
                  source->lines->name, pgn->line_number);
    return sink_take_game(source->sink, &game, error);
}

static bool read_lines(LineReader *lines, GameSink *sink, Error *error) {
    const Text start = lines_preview(lines);
    if (plain_recognise(start)) return plain_read(lines, sink, error);
    if (!pgn_recognise(start)) return rows_read(lines, sink, error);

    int64_t skipped = 0;
    const bool read = pgn_read(lines, take_pgn_game, &(PgnContext){sink, lines, 0}, sink->warnings, &skipped, error);
    sink->skipped += skipped;
    return read;
}

// It closes the input.
static bool read_text(const Input *input, GameSink *sink, Error *error) {
    LineReader lines;
    if (!lines_open_input(&lines, input, error)) return false;
    const bool read = read_lines(&lines, sink, error);
    lines_close(&lines);
    return read;
}

static bool read_any(const char *path, GameSink *sink, Error *error) {
    if (binary_file_has_name(path, &GAMES_FORMAT))
        return journal_read(path, &GAMES_FORMAT, take_record, sink, sink->warnings, error);
    Input input;
    if (!input_open(&input, path, error)) return false;
    const Text start = input_peek(&input, BINARY_SAMPLE_SIZE);
    bool read = false;
    if (start.length >= FORMAT_NAME_SIZE && binary_has_name(start, &GAMES_FORMAT))
        error_set(error, "%s: a games file cannot %s", input.name,
                  input.zstd ? "be read compressed: unpack it first, with zstd -d" : "come through a pipe");
    else if (viriformat_recognise(start))
        read = viriformat_read(&input, sink, error);
    else if (bullet_recognise(start))
        read = bullet_read(&input, sink, error);
    else
        return read_text(&input, sink, error);
    input_close(&input);
    return read;
}

bool source_read(const char *path, GameSink *sink, Error *error) {
    GameSink own = *sink;
    own.games = own.skipped = 0;
    if (!read_any(path, &own, error)) return false;
    sink->games += own.games;
    sink->skipped += own.skipped;
    if (!own.games) return FAIL(error, "%s: no usable game or labelled position", path);
    warn_of_skipped(sink->warnings, path, own.skipped);
    return true;
}
