#include "tune/match/opening_file.h"

#include <stdlib.h>

#include "base/key_set.h"
#include "base/memory.h"
#include "base/random.h"
#include "boards/chess/epd.h"
#include "boards/chess/game.h"
#include "boards/chess/pgn.h"

typedef struct {
    Openings *openings;
    Random random;
    KeySet seen;
} OpeningReader;

// Each takes a random place, which shuffles them all.
static bool add_opening(OpeningReader *reader, const Position *position, Error *error) {
    Openings *openings = reader->openings;
    Game game;
    game_start(&game, position);
    if (game_ending(&game) != GAME_GOES_ON || !key_set_add(&reader->seen, position->key)) return true;
    Position *positions = memory_grow(openings->positions, &openings->capacity, openings->count + 1, sizeof *positions);
    if (!positions) return FAIL(error, "out of memory");
    const size_t place = random_index(&reader->random, openings->count + 1);
    if (place < openings->count) positions[openings->count] = positions[place];
    positions[place] = *position;
    openings->positions = positions;
    openings->count++;
    openings->has_chess960 |= !board_has_standard_castling(&position->board);
    openings->fingerprint += position->key;
    return true;
}

static bool take_record(void *reader, const Epd *epd, Error *error) {
    return add_opening(reader, &epd->position, error);
}

static bool take_game(void *reader, const PgnGame *pgn, Error *error) {
    Game game;
    game_start(&game, &pgn->start);
    for (int ply = 0; ply < pgn->move_count; ply++) game_play(&game, pgn->moves[ply]);
    return add_opening(reader, &game.position, error);
}

bool openings_load(Openings *openings, const char *path, uint64_t seed, Warnings warnings, Error *error) {
    *openings = (Openings){0};
    OpeningReader reader = {.openings = openings, .random = {seed}};
    LineReader lines;
    if (!lines_open(&lines, path, error)) return false;
    const bool read = pgn_recognise(lines_preview(&lines))
                          ? pgn_read(&lines, take_game, &reader, warnings, &(int64_t){0}, error)
                          : epd_read(&lines, take_record, &reader, warnings, &(EpdCounts){0}, error);
    lines_close(&lines);
    key_set_free(&reader.seen);
    return read && (openings->count > 0 || FAIL(error, "%s: it has no position that can be played on", path));
}

void openings_free(Openings *openings) { free(openings->positions); }
