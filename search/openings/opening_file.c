#include "search/openings/opening_file.h"

#include <stdlib.h>

#include "base/key_set.h"
#include "base/memory.h"
#include "base/random.h"
#include "boards/chess/game.h"
#include "boards/chess/notation/epd.h"
#include "boards/chess/pgn/pgn.h"

typedef struct {
    Openings *openings;
    size_t most;
    Random random;
    KeySet seen; // Only the first `most`, so that it does not grow with the book.
    uint64_t offered;
    bool file_is_playable;
} OpeningReader;

// Reservoir sampling. Each takes a random place among all so far, which also shuffles them.
static bool add_opening(OpeningReader *reader, const Position *position, Error *error) {
    Openings *openings = reader->openings;
    const bool is_full = openings->count == reader->most;
    if (!position_is_playable(position)) return true;
    reader->file_is_playable = true;
    if (is_full ? key_set_contains(&reader->seen, position->key) : !key_set_add(&reader->seen, position->key))
        return true;

    const uint64_t place = random_index(&reader->random, ++reader->offered);
    if (!is_full) {
        Position *positions =
            memory_grow(openings->positions, &openings->capacity, openings->count + 1, sizeof *positions);
        if (!positions) return FAIL(error, "out of memory");
        if (place < openings->count) positions[openings->count] = positions[place];
        openings->positions = positions;
        openings->count++;
    }
    if (place < openings->count) openings->positions[place] = *position;
    openings->has_chess960 |= !board_has_standard_castling(&position->board);
    openings->fingerprint += position->key;
    return true;
}

static bool take_record(void *reader, const Epd *epd, Error *error) {
    return add_opening(reader, &epd->position, error);
}

static bool take_game(void *reader, const PgnGame *pgn, Error *error) {
    Position position = pgn->start;
    for (int ply = 0; ply < pgn->move_count; ply++) position = position_after(&position, pgn->moves[ply]);
    return add_opening(reader, &position, error);
}

static bool read_file(OpeningReader *reader, const char *path, Warnings warnings, Error *error) {
    LineReader lines;
    if (!lines_open(&lines, path, error)) return false;
    reader->file_is_playable = false;
    const bool read = pgn_recognise(lines_preview(&lines))
                          ? pgn_read(&lines, take_game, reader, warnings, &(int64_t){0}, error)
                          : epd_read(&lines, take_record, reader, warnings, &(EpdCounts){0}, error);
    lines_close(&lines);
    return read && (reader->file_is_playable || FAIL(error, "%s: it has no position that can be played on", path));
}

bool openings_load(Openings *openings, OpeningFiles files, Warnings warnings, Error *error) {
    *openings = (Openings){0};
    OpeningReader reader = {.openings = openings, .most = files.most ? files.most : SIZE_MAX, .random = {files.seed}};
    bool read = true;
    for (int i = 0; read && i < files.path_count; i++) read = read_file(&reader, files.paths[i], warnings, error);
    key_set_free(&reader.seen);
    return read;
}

void openings_free(Openings *openings) { free(openings->positions); }
