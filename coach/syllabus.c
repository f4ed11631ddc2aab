#include "coach/syllabus.h"

#include "base/hash.h"

enum { BAND_WIDTH = 80, NO_TACTIC = THEME_OPENING };
static const double RATING_TOLERANCE = 250, SEEDED_NOISE = 0.02;

typedef struct {
    int count;
    double merits[KEPT_IN_A_CELL]; // Falling.
    Puzzle puzzles[KEPT_IN_A_CELL];
} Cell;

typedef struct {
    const Aim *aim;
    const Profile *profile;
    uint64_t seed;
    Cell cells[NO_TACTIC + 1][RATING_BANDS];
} Sieve;

Aim aim_for(const Profile *profile, int length, int done) {
    Aim aim = {.rating = profile->level + profile->habits.values[HABIT_DIFFICULTY], .length = length, .done = done};
    profile_needs(profile, aim.needs);
    return aim;
}

// THEME_COUNT if there is none.
static Theme most_needed(const Aim *aim, Themes themes) {
    Theme most = THEME_COUNT;
    for (; themes; themes &= themes - 1)
        if (most == THEME_COUNT || aim->needs[bits_lowest(themes)] > aim->needs[most])
            most = (Theme)bits_lowest(themes);
    return most;
}

static double need_for(const Aim *aim, Themes themes) { return themes ? aim->needs[most_needed(aim, themes)] : 0; }

double aim_similarity(const Aim *aim, const Puzzle *puzzle) {
    const double gap = (puzzle->rating - aim->rating) / RATING_TOLERANCE;
    return (need_for(aim, puzzle->themes & TACTICS) + need_for(aim, puzzle->themes & ~(Themes)TACTICS) +
            1 / (1 + gap * gap) + (puzzle->popularity + BEST_POPULARITY) / (2.0 * BEST_POPULARITY)) /
           4;
}

void syllabus_add(Syllabus *syllabus, const Puzzle *puzzle) {
    for (int i = 0; i < syllabus->count; i++)
        if (puzzle_key(&syllabus->puzzles[i]) == puzzle_key(puzzle)) return;
    if (syllabus->count < MAX_CANDIDATES) syllabus->puzzles[syllabus->count++] = *puzzle;
}

static Cell *cell_for(Sieve *sieve, const Puzzle *puzzle) {
    const int band = (int)floor((puzzle->rating - sieve->aim->rating) / BAND_WIDTH + RATING_BANDS / 2.0);
    return &sieve->cells[min_int((int)most_needed(sieve->aim, puzzle->themes & TACTICS), NO_TACTIC)]
                        [clamp_int(band, 0, RATING_BANDS - 1)];
}

// A repeated row has the same merit, which spares reading its moves again.
static bool sift(void *context, PuzzleRow *row, Error *error) {
    Sieve *sieve = context;
    Cell *cell = cell_for(sieve, &row->puzzle);
    Random noise = {sieve->seed ^ hash_bytes(row->fen.start, row->fen.length)};
    const double merit = aim_similarity(sieve->aim, &row->puzzle) + SEEDED_NOISE * random_unit(&noise);
    int place = cell->count;
    while (place > 0 && cell->merits[place - 1] < merit) place--;
    if (place == KEPT_IN_A_CELL || (place > 0 && cell->merits[place - 1] == merit)) return true;
    if (!puzzle_row_complete(row, error)) return false;
    if (key_set_contains(&sieve->profile->assigned, puzzle_key(&row->puzzle))) return true;

    cell->count = min_int(cell->count + 1, KEPT_IN_A_CELL);
    for (int i = cell->count - 1; i > place; i--) {
        cell->merits[i] = cell->merits[i - 1];
        cell->puzzles[i] = cell->puzzles[i - 1];
    }
    cell->merits[place] = merit;
    cell->puzzles[place] = row->puzzle;
    return true;
}

bool syllabus_gather(Syllabus *syllabus, const char *path, const Profile *profile, uint64_t seed, Warnings warnings,
                     Error *error) {
    Sieve *sieve = calloc(1, sizeof *sieve);
    if (!sieve) return FAIL(error, "out of memory");
    sieve->aim = &syllabus->aim;
    sieve->profile = profile;
    sieve->seed = seed;
    const bool read = puzzle_file_read(path, sift, sieve, warnings, error);
    for (int theme = 0; theme <= NO_TACTIC; theme++)
        for (const Cell *cell = sieve->cells[theme]; cell < sieve->cells[theme] + RATING_BANDS; cell++)
            for (int i = 0; i < cell->count; i++) syllabus_add(syllabus, &cell->puzzles[i]);
    free(sieve);
    return read;
}
