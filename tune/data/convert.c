#include "tune/data/convert.h"

#include <errno.h>
#include <inttypes.h>

#include "base/files/compression.h"
#include "base/files/file.h"
#include "base/files/journal_scan.h"
#include "base/key_set.h"
#include "boards/chess/movegen.h"
#include "boards/chess/notation/fen.h"
#include "tune/data/dataset.h"
#include "tune/data/formats/bullet.h"
#include "tune/data/formats/plain.h"
#include "tune/data/formats/viriformat.h"
#include "tune/data/repeats.h"

typedef struct {
    const Conversion *conversion;
    const WorkContext *work_context;
    ConversionSummary *summary;
    Repeats repeats;
    KeySet seen;
    GameRecord game;           // A copy, in which positions are dropped.
    int ply, last_written_ply; // The second is -1 if there is none.
    Buffer record, out;
} Converter;

// As `write_row` writes it. Other tables are a user's own.
static bool starts_with_row(const FileStart *start) {
    Text lines = start->lines, row = text_next_field(&lines, '\n');
    const Text fen = text_next_field(&row, '|'), score = text_next_field(&row, '|');
    return score.length && row.length && !text_contains(row, '|') &&
           fen_parse(text_trim(fen), CASTLING_UNKNOWN, &(Position){0}, &(Error){0});
}

static bool is_bullet(const FileStart *start) {
    return bullet_recognise(start->bytes) && !viriformat_recognise(start->bytes);
}

static bool is_viri(const FileStart *start) { return viriformat_recognise(start->bytes); }
static bool is_plain(const FileStart *start) { return plain_recognise(start->lines); }

const FileFormat *const DATA_FILE_FORMATS[] = {
    &(const FileFormat){.description = "text of labelled positions", .matches = starts_with_row},
    &GAMES_FORMAT,
    &(const FileFormat){.description = "bulletformat file", .matches = is_bullet},
    &(const FileFormat){.description = "viriformat file", .matches = is_viri},
    &(const FileFormat){.description = ".plain file", .matches = is_plain},
};

static void write_row(Buffer *out, const Position *position, Score score, Result result) {
    static const char *const RESULTS[] = {"0.0", "0.5", "1.0", "-"};
    // Rights by file cannot be mistaken, but not every reader knows them.
    const Bitboard rooks = position->board.castling_rooks;
    const bool in_corners = !(rooks & ~file_set(FILE_A) & ~file_set(FILE_H));
    buffer_print(out, "%s | ", fen_format(position, in_corners ? FEN_X : FEN_SHREDDER).text);
    if (score == SCORE_NONE)
        buffer_print(out, "- | %s\n", RESULTS[result]);
    else
        buffer_print(out, "%d | %s\n", position->board.side == WHITE ? score : -score, RESULTS[result]);
}

static bool has_needed_labels(const Conversion *conversion, Score score, Result result) {
    const bool has_score = score != SCORE_NONE, has_result = result != RESULT_UNKNOWN;
    if (conversion->format == FORMAT_GAMES || (has_score && has_result)) return true;
    return (has_score || has_result) && (conversion->format == FORMAT_TEXT || conversion->fills_labels);
}

// Trainers skip a position whose move is a capture, so a quiet one is preferred. NO_MOVE if the game is over.
static Move stand_in_move(const Board *board) {
    MoveList list;
    movegen_legal(board, &list);
    for (int i = 0; i < list.count; i++)
        if (!board_is_noisy(board, list.moves[i])) return list.moves[i];
    return list.count ? list.moves[0] : NO_MOVE;
}

// A game of viriformat cannot skip a position, so each gap starts another. So does a clock that is too high.
static void write_in_game(Converter *converter, const Position *position, ScoredMove scored, Result result) {
    const bool has_begun = converter->last_written_ply >= 0;
    const bool has_gap =
        converter->last_written_ply + 1 < converter->ply || position->halfmove_clock > VIRIFORMAT_LAST_CLOCK;
    if (has_begun && has_gap) viriformat_write_end(&converter->out);
    if (!has_begun || has_gap) {
        // Move 1 is what a lone position has when its source gave no number.
        const bool lacks_number = converter->game.move_count == 1 && position->move_number == 1;
        Position start = *position;
        if (lacks_number) start.move_number = VIRIFORMAT_FIRST_KEPT_MOVE;
        converter->summary->renumbered += lacks_number;
        viriformat_write_start(&converter->out, &start, result);
    }
    viriformat_write_move(&converter->out, position, scored);
    converter->last_written_ply = converter->ply;
}

// What each format's own readers refuse.
static const char *const UNFIT_POSITIONS[] = {
    [FORMAT_BULLET] = "they have only the kings, which bullet takes for invalid",
    [FORMAT_PLAIN] = "they have the castling rights of Chess960, which Stockfish's tools cannot read",
};

static bool is_unfit(DataFormat format, const Board *board) {
    if (format == FORMAT_BULLET) return board_occupied(board) == board->by_type[KING];
    return format == FORMAT_PLAIN && !board_has_standard_castling(board);
}

// False if the format cannot hold the position.
static bool write_position(Converter *converter, const Position *position, ScoredMove scored) {
    const DataFormat format = converter->conversion->format;
    if (is_unfit(format, &position->board)) {
        converter->summary->unfit++;
        return false;
    }
    const Result given = converter->game.result, result = given == RESULT_UNKNOWN ? RESULT_DRAW : given;
    if (format == FORMAT_TEXT) write_row(&converter->out, position, scored.score, given);
    if (scored.score == SCORE_NONE) scored.score = 0;
    if (format == FORMAT_BULLET) bullet_write(&converter->out, position, scored.score, result);
    if (format != FORMAT_VIRI && format != FORMAT_PLAIN) return true;

    if (scored.move == NO_MOVE) {
        if ((scored.move = stand_in_move(&position->board)) == NO_MOVE) return false;
        converter->summary->moveless++;
    }
    if (format == FORMAT_PLAIN)
        plain_write(&converter->out, position, scored, result);
    else
        write_in_game(converter, position, scored, result);
    return true;
}

static void convert_position(void *context, const Position *position, ScoredMove scored) {
    Converter *converter = context;
    const Conversion *conversion = converter->conversion;
    GameRecord *game = &converter->game;
    while (game->moves[converter->ply].score == SCORE_DROPPED) converter->ply++;

    const bool is_labelled = has_needed_labels(conversion, scored.score, game->result);
    const bool kept = is_labelled && (!conversion->drops_unquiet || scored_move_is_quiet(position, scored)) &&
                      (!conversion->drops_duplicates || key_set_add(&converter->seen, position->key)) &&
                      write_position(converter, position, scored);
    converter->summary->positions += kept;
    converter->summary->dropped += !kept;
    converter->summary->unlabelled += !is_labelled;
    if (!kept) game->moves[converter->ply].score = SCORE_DROPPED;
    converter->ply++;
}

static bool flush(Converter *converter, Error *error) {
    Buffer *out = &converter->out;
    if (out->failed || converter->record.failed || converter->seen.failed) return FAIL(error, "out of memory");
    const Conversion *conversion = converter->conversion;
    const bool written = fwrite(buffer_text(out).start, 1, out->size, conversion->out) == out->size;
    buffer_clear(out);
    if (!written && conversion->out_path) return file_fail_to_write(conversion->out_path, error);
    return written || FAIL(error, "cannot write the output: %s", strerror(errno));
}

static bool convert_game(void *context, const GameRecord *game, Error *error) {
    Converter *converter = context;
    if (work_interrupted(converter->work_context)) return FAIL(error, "interrupted");
    if (repeats_note(&converter->repeats, game)) return true;
    memcpy(&converter->game, game, offsetof(GameRecord, moves) + (size_t)game->move_count * sizeof(ScoredMove));
    converter->ply = 0;
    converter->last_written_ply = -1;
    const uint64_t before = converter->summary->positions;
    if (!record_replay(game, convert_position, converter, error)) return false;
    if (converter->summary->positions == before) return true;

    converter->summary->games++;
    if (converter->last_written_ply >= 0) viriformat_write_end(&converter->out);
    if (converter->conversion->format == FORMAT_GAMES) {
        buffer_clear(&converter->record);
        record_encode(&converter->game, &converter->record);
        journal_frame(&converter->out, buffer_text(&converter->record));
    }
    return flush(converter, error);
}

static bool convert_record(void *converter, Text bytes, Error *error) {
    GameRecord game;
    return record_decode(bytes, &game, error) && convert_game(converter, &game, error);
}

// One whose heading is lost looks like any binary file.
static bool may_be_games_file(const char *path) {
    const FileMatch match = file_match(path, &GAMES_FORMAT, &(Error){0});
    return match == FILE_OF_FORMAT || match == FILE_UNKNOWN_BINARY;
}

static bool salvage(const char *path, GameSink *sink, Error *error) {
    JournalScan scan = {&GAMES_FORMAT, convert_record, sink->context, sink->warnings, .skips_damage = true};
    if (!compression_check_file(path, error) || !journal_scan(path, &scan, error)) return false;
    sink->skipped += scan.gaps;
    return scan.whole_size > 0 || FAIL(error, "%s: --salvage finds no part of a games file in it", path);
}

static void note_changes(const Conversion *conversion, const ConversionSummary *summary, const WorkContext *context) {
    if (summary->unlabelled && conversion->format != FORMAT_TEXT && !conversion->fills_labels)
        work_note(context,
                  "%" PRIu64
                  " positions lack a score or a result, and the format needs both: --fill-labels writes 0 or "
                  "a draw in its place",
                  summary->unlabelled);
    if (summary->unfit)
        work_note(context, "%" PRIu64 " positions are left out: %s", summary->unfit,
                  UNFIT_POSITIONS[conversion->format]);
    if (summary->moveless)
        work_note(context, "%" PRIu64 " positions have no move, and the format needs one: a legal move stands in",
                  summary->moveless);
    if (summary->renumbered)
        work_note(context,
                  "%" PRIu64 " positions have no move number above 1: they are written as move %d, since bullet's "
                  "default filter (min_ply 16) drops earlier ones",
                  summary->renumbered, VIRIFORMAT_FIRST_KEPT_MOVE);
}

bool convert_run(const Conversion *conversion, const WorkContext *work_context, ConversionSummary *summary,
                 Error *error) {
    *summary = (ConversionSummary){0};
    Converter converter = {.conversion = conversion, .work_context = work_context, .summary = summary};
    if (conversion->format == FORMAT_GAMES) binary_put_heading(&converter.out, &GAMES_FORMAT);
    GameSink sink = {
        .visit = convert_game, .context = &converter, .warnings = work_context->warnings, .labels = conversion->labels};
    bool converted = true;
    for (int i = 0; converted && i < conversion->path_count; i++) {
        const char *path = conversion->paths[i];
        converted = conversion->salvages && may_be_games_file(path) ? salvage(path, &sink, error)
                                                                    : source_read(path, &sink, error);
    }
    summary->skipped = sink.skipped;
    repeats_finish(&converter.repeats, work_context->warnings);
    key_set_free(&converter.seen);
    buffer_free(&converter.record);
    buffer_free(&converter.out);
    if (converted) note_changes(conversion, summary, work_context);
    return converted && (summary->positions > 0 || FAIL(error, "no position is left to write"));
}
