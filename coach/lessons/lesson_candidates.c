#include "coach/lessons/lesson_candidates.h"

#include "base/hash.h"

enum { BAND_WIDTH = 80, NO_TACTIC = THEME_OPENING };
static const double RATING_TOLERANCE = 250, SEEDED_NOISE = 0.02;

typedef struct {
    int count;
    double merits[KEPT_IN_A_CELL]; // In descending order.
    Puzzle puzzles[KEPT_IN_A_CELL];
} Cell;

typedef struct {
    const LessonGoal *goal;
    const Profile *profile;
    uint64_t seed;
    Cell cells[NO_TACTIC + 1][RATING_BANDS];
} PuzzleFilter;

LessonGoal lesson_goal_for(const Profile *profile, int length, int done) {
    LessonGoal goal = {
        .rating = profile->level + profile->settings.values[PRACTICE_DIFFICULTY], .length = length, .done = done};
    profile_needs(profile, goal.needs);
    return goal;
}

// THEME_COUNT if there is none.
static Theme most_needed(const LessonGoal *goal, Themes themes) {
    Theme most = THEME_COUNT;
    for (; themes; themes &= themes - 1)
        if (most == THEME_COUNT || goal->needs[bits_lowest(themes)] > goal->needs[most])
            most = (Theme)bits_lowest(themes);
    return most;
}

static double need_for(const LessonGoal *goal, Themes themes) {
    return themes ? goal->needs[most_needed(goal, themes)] : 0;
}

double lesson_goal_similarity(const LessonGoal *goal, const Puzzle *puzzle) {
    const double gap = (puzzle->rating - goal->rating) / RATING_TOLERANCE;
    return (need_for(goal, puzzle->themes & TACTICS) + need_for(goal, puzzle->themes & ~(Themes)TACTICS) +
            1 / (1 + gap * gap) + (puzzle->popularity + BEST_POPULARITY) / (2.0 * BEST_POPULARITY)) /
           4;
}

void lesson_candidates_add(LessonCandidates *candidates, const Puzzle *puzzle) {
    for (int i = 0; i < candidates->count; i++)
        if (puzzle_key(&candidates->puzzles[i]) == puzzle_key(puzzle)) return;
    if (candidates->count < MAX_CANDIDATES) candidates->puzzles[candidates->count++] = *puzzle;
}

static Cell *cell_for(PuzzleFilter *filter, const Puzzle *puzzle) {
    const int band = (int)floor((puzzle->rating - filter->goal->rating) / BAND_WIDTH + RATING_BANDS / 2.0);
    return &filter->cells[min_int((int)most_needed(filter->goal, puzzle->themes & TACTICS), NO_TACTIC)]
                         [clamp_int(band, 0, RATING_BANDS - 1)];
}

// A repeated row has the same merit, which spares reading its moves again.
static bool sift(void *context, PuzzleRow *row, Error *error) {
    PuzzleFilter *filter = context;
    Cell *cell = cell_for(filter, &row->puzzle);
    Random noise = {filter->seed ^ hash_bytes(row->fen.start, row->fen.length)};
    const double merit = lesson_goal_similarity(filter->goal, &row->puzzle) + SEEDED_NOISE * random_unit(&noise);
    int place = cell->count;
    while (place > 0 && cell->merits[place - 1] < merit) place--;
    if (place == KEPT_IN_A_CELL || (place > 0 && cell->merits[place - 1] == merit)) return true;
    if (!puzzle_row_complete(row, error)) return false;
    if (key_set_contains(&filter->profile->assigned, puzzle_key(&row->puzzle))) return true;

    cell->count = min_int(cell->count + 1, KEPT_IN_A_CELL);
    for (int i = cell->count - 1; i > place; i--) {
        cell->merits[i] = cell->merits[i - 1];
        cell->puzzles[i] = cell->puzzles[i - 1];
    }
    cell->merits[place] = merit;
    cell->puzzles[place] = row->puzzle;
    return true;
}

bool lesson_candidates_gather(LessonCandidates *candidates, const char *path, const Profile *profile, uint64_t seed,
                              Warnings warnings, Error *error) {
    PuzzleFilter *filter = calloc(1, sizeof *filter);
    if (!filter) return FAIL(error, "out of memory");
    filter->goal = &candidates->goal;
    filter->profile = profile;
    filter->seed = seed;
    const bool read = puzzle_file_read(path, sift, filter, warnings, error);
    for (int theme = 0; theme <= NO_TACTIC; theme++)
        for (const Cell *cell = filter->cells[theme]; cell < filter->cells[theme] + RATING_BANDS; cell++)
            for (int i = 0; i < cell->count; i++) lesson_candidates_add(candidates, &cell->puzzles[i]);
    free(filter);
    return read;
}
