#include "tune/data/formats/plain.h"

#include "boards/chess/notation/fen.h"
#include "boards/chess/notation/notation.h"

// Binpack has 14 bits for the ply. A higher one would change the result beside it.
enum { MAX_MOVE_NUMBER = 1 << 13 };

typedef enum { KEY_FEN, KEY_MOVE, KEY_SCORE, KEY_PLY, KEY_RESULT, KEY_END } PlainKey;
static const char *const KEYS[] = {"fen", "move", "score", "ply", "result", "e", NULL};

typedef struct {
    bool is_open, is_bad;
    Position position;
    ScoredMove scored;
    Result result;
} Entry;

typedef struct {
    LineReader *lines;
    GameSink *sink;
    Entry entry;
    Position next; // After the game's last move.
    GameRecord game;
} PlainReader;

bool plain_recognise(Text start) {
    if (!text_is(text_next_word(&start), KEYS[KEY_FEN]) || !text_contains(text_next_word(&start), '/')) return false;
    for (Text word; (word = text_next_word(&start)).length;)
        if (text_index(word, KEYS) > KEY_FEN) return true;
    return false;
}

static bool read_value(Entry *entry, PlainKey key, Text value, Error *error) {
    if (key == KEY_FEN)
        return fen_parse(value, CASTLING_UNKNOWN, &entry->position, error) &&
               position_check_storable(&entry->position, error);
    if (key == KEY_MOVE) return move_from_uci(&entry->position.board, value, &entry->scored.move, error);
    int64_t number = 0;
    if (!text_to_integer(value, &number) || (key == KEY_RESULT && (number < -1 || number > 1)))
        return FAIL(error, "the %s is %s, not \"%.*s\"", KEYS[key], key == KEY_RESULT ? "1, 0 or -1" : "a whole number",
                    TEXT_QUOTED(value));
    // Stockfish marks a missing score by the same number as we do.
    if (key == KEY_SCORE && number != SCORE_NONE)
        entry->scored.score = (int16_t)clamp_int64(number, -SCORE_MATE, SCORE_MATE);
    // Its FENs count one move too few when White is to move. Some other tools write every ply as 0.
    if (key == KEY_PLY && number > 0 && number <= UINT16_MAX) entry->position.move_number = (int32_t)(number / 2 + 1);
    if (key == KEY_RESULT)
        entry->result = (Result)(RESULT_DRAW + (entry->position.board.side == WHITE ? number : -number));
    return true;
}

static bool end_game(PlainReader *reader, Error *error) {
    const bool taken = !reader->game.move_count || sink_take_game(reader->sink, &reader->game, error);
    reader->game.move_count = 0;
    return taken;
}

static bool continues_game(const PlainReader *reader) {
    const GameRecord *game = &reader->game;
    const Position *position = &reader->entry.position, *next = &reader->next;
    return game->move_count && game->move_count < MAX_RECORDED_PLIES && game->result == reader->entry.result &&
           position->key == next->key && position->halfmove_clock == next->halfmove_clock &&
           position->move_number == next->move_number;
}

static bool take_entry(PlainReader *reader, Error *error) {
    const Entry *entry = &reader->entry;
    if (!continues_game(reader)) {
        if (!end_game(reader, error)) return false;
        record_begin(&reader->game, &entry->position, entry->result, 0);
    }
    reader->game.moves[reader->game.move_count++] = entry->scored;
    if (entry->scored.move == NO_MOVE) return end_game(reader, error);
    position_play(&reader->next, &entry->position, entry->scored.move);
    return true;
}

static void reject_entry(PlainReader *reader, Error *problem) {
    if (reader->entry.is_bad) return;
    reader->entry.is_bad = true;
    lines_locate(reader->lines, problem);
    sink_skip(reader->sink, problem);
}

static void reject_unended_entry(PlainReader *reader) {
    if (reader->entry.is_open) reject_entry(reader, &(Error){"a position lacks its closing \"e\""});
}

static bool read_line(PlainReader *reader, Text line, Error *error) {
    Entry *entry = &reader->entry;
    const Text word = text_next_word(&line);
    const int key = text_index(word, KEYS);
    if (!word.length) return true;
    if (key == KEY_FEN) {
        reject_unended_entry(reader);
        *entry = (Entry){.is_open = true, .scored = {NO_MOVE, SCORE_NONE}, .result = RESULT_UNKNOWN};
    }
    if (entry->is_bad) return true;
    if (key < 0 || !entry->is_open) {
        error_set(error, "unexpected \"%.*s\"", TEXT_QUOTED(word));
    } else if (key == KEY_END) {
        entry->is_open = false;
        return take_entry(reader, error);
    } else if (read_value(entry, (PlainKey)key, text_trim(line), error)) {
        return true;
    }
    reject_entry(reader, error);
    return true;
}

bool plain_read(LineReader *lines, GameSink *sink, Error *error) {
    PlainReader reader = {.lines = lines, .sink = sink};
    Text line;
    for (LineStatus status; (status = lines_next(lines, &line, error)) != LINE_END;) {
        if (status == LINE_FAILED || (status == LINE_READ && !read_line(&reader, line, error))) return false;
        if (status != LINE_TOO_LONG) continue;
        reader.entry.is_bad = true;
        sink_skip(sink, error);
    }
    reject_unended_entry(&reader);
    return end_game(&reader, error);
}

void plain_write(Buffer *out, const Position *position, ScoredMove scored, Result result) {
    const Board *board = &position->board;
    const int for_white = (int)result - RESULT_DRAW;
    const int ply = 2 * (min_int(position->move_number, MAX_MOVE_NUMBER) - 1) + (board->side == BLACK);
    buffer_print(out, "fen %s\nmove %s\nscore %d\nply %d\nresult %d\ne\n", fen_format(position, FEN_X).text,
                 move_to_uci(scored.move, false).text, scored.score, ply,
                 board->side == WHITE ? for_white : -for_white);
}
