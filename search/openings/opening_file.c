#include "search/openings/opening_file.h"

#include <stdlib.h>

#include "base/key_set.h"
#include "base/memory.h"
#include "base/random.h"
#include "boards/chess/game.h"
#include "boards/chess/notation/epd.h"
#include "boards/chess/pgn/pgn.h"
#include "search/openings/polyglot.h"

typedef struct {
    Openings *openings;
    size_t most;
    Random random;
    KeySet seen; // Only the first `most`, so that it does not grow with the book.
    uint64_t offered;
    bool keeps_lines, file_is_playable;
} OpeningReader;

static bool make_room(Openings *openings) {
    const size_t needed = openings->count + 1;
    Position *positions = memory_grow(openings->positions, &openings->capacity, needed, sizeof(Position));
    if (positions) openings->positions = positions;
    BookLine **lines = memory_grow(openings->lines, &openings->line_capacity, needed, sizeof(BookLine *));
    if (lines) openings->lines = lines;
    return positions && lines;
}

static BookLine *copy_line(const PgnGame *pgn) {
    const size_t size = (size_t)pgn->move_count * sizeof(Move);
    BookLine *line = malloc(sizeof *line + size);
    if (!line) return NULL;
    line->start = pgn->start;
    line->length = pgn->move_count;
    memcpy(line->moves, pgn->moves, size);
    return line;
}

// Reservoir sampling. Each takes a random place among all so far, which also shuffles them.
static bool sample(OpeningReader *reader, const Position *position, const PgnGame *pgn) {
    Openings *openings = reader->openings;
    const uint64_t place = random_index(&reader->random, ++reader->offered);
    if (openings->count < reader->most) {
        if (!make_room(openings)) return false;
        if (place < openings->count) {
            openings->positions[openings->count] = openings->positions[place];
            openings->lines[openings->count] = openings->lines[place];
        }
        openings->count++;
    } else if (place < openings->count) {
        free(openings->lines[place]);
    } else {
        return true;
    }
    openings->positions[place] = *position;
    openings->lines[place] = pgn ? copy_line(pgn) : NULL;
    return !pgn || openings->lines[place];
}

// `pgn` is the game that led to it, if that is to be kept.
static bool add_opening(OpeningReader *reader, const Game *game, const PgnGame *pgn, Error *error) {
    Openings *openings = reader->openings;
    const Position *position = &game->position;
    if (!position_is_playable(position)) return true;
    const bool is_drawn = pgn && game_ending(game) == THREEFOLD;
    reader->file_is_playable |= !is_drawn;
    const bool is_full = openings->count == reader->most;
    if (is_full ? key_set_contains(&reader->seen, position->key) : !key_set_add(&reader->seen, position->key))
        return true;

    openings->fingerprint += position->key; // The same with and without the lines.
    if (is_drawn) return true;
    openings->has_chess960 |= !board_has_standard_castling(pgn ? &pgn->start.board : &position->board);
    return sample(reader, position, pgn) || FAIL(error, "out of memory");
}

static bool take_record(void *reader, const Epd *epd, Error *error) {
    Game game;
    game_start(&game, &epd->position);
    return add_opening(reader, &game, NULL, error);
}

static bool take_game(void *context, const PgnGame *pgn, Error *error) {
    OpeningReader *reader = context;
    Game game;
    game_start(&game, &pgn->start);
    for (int ply = 0; ply < pgn->move_count; ply++) game_play(&game, pgn->moves[ply]);
    return add_opening(reader, &game, reader->keeps_lines ? pgn : NULL, error);
}

// Text may have a stray control character, but about one in nine random bytes is one.
static bool check_text(Text start, const char *path, Error *error) {
    enum { BYTES_PER_STRAY_CONTROL = 40 };
    size_t controls = 0;
    for (size_t i = 0; i < start.length; i++)
        controls += start.start[i] && char_is_blank(start.start[i]) && !char_is_one_of(start.start[i], " \t\r\n\f\x1a");
    return controls * BYTES_PER_STRAY_CONTROL <= start.length ||
           FAIL(error, "%s: it is %s, and openings must be EPD or PGN", path,
                book_check(path, &(Error){0}) ? "a Polyglot book" : "a binary file");
}

static bool read_file(OpeningReader *reader, const char *path, Warnings warnings, Error *error) {
    LineReader lines;
    if (!lines_open(&lines, path, error)) return false;
    reader->file_is_playable = false;
    const Text start = lines_preview(&lines);
    const bool read = check_text(start, path, error) &&
                      (pgn_recognise(start) ? pgn_read(&lines, take_game, reader, warnings, &(int64_t){0}, error)
                                            : epd_read(&lines, take_record, reader, warnings, &(EpdCounts){0}, error));
    lines_close(&lines);
    return read && (reader->file_is_playable || FAIL(error, "%s: it has no position that can be played on", path));
}

bool openings_load(Openings *openings, OpeningFiles files, Warnings warnings, Error *error) {
    *openings = (Openings){0};
    OpeningReader reader = {.openings = openings,
                            .most = files.most ? files.most : SIZE_MAX,
                            .random = {files.seed},
                            .keeps_lines = files.keeps_lines};
    bool read = true;
    for (int i = 0; read && i < files.path_count; i++) read = read_file(&reader, files.paths[i], warnings, error);
    key_set_free(&reader.seen);
    return read;
}

void openings_free(Openings *openings) {
    for (size_t i = 0; i < openings->count; i++) free(openings->lines[i]);
    free(openings->lines);
    free(openings->positions);
}
