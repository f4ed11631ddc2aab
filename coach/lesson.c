#include "coach/lesson.h"

#include "boards/chess/notation.h"
#include "boards/chess/pgn_writer.h"
#include "coach/chances.h"

enum { KEPT_SPARES = 80 };
static const double RATING_RISE = 300, PLACE_TOLERANCE = 120, LEFT_BY_AN_EXERCISE = 0.6;
// The player's own mistakes teach most, but a lesson needs new positions too.
static const double FIRST_OWN_MERIT = 1.2, LEFT_BY_AN_OWN = 0.85;
static const double COVERAGE_SHARE = 0.45, FIT_SHARE = 0.45, FLOW_SHARE = 0.1;
static const double FIRST_LEVEL_STEP = 120, LAST_LEVEL_STEP = 30;

static double rating_at(const Aim *aim, int place) {
    return aim->rating + RATING_RISE * ((aim->done + place + 0.5) / aim->length - 0.5);
}

static double nearness(double gap) { return 1 / (1 + gap * gap / (PLACE_TOLERANCE * PLACE_TOLERANCE)); }
static bool prepares_for(const Puzzle *first, const Puzzle *second) {
    return (first->themes & second->themes & TACTICS) != 0;
}

static double weigh_arc(const void *context, int from, int to) {
    const Syllabus *syllabus = ((const Course *)context)->syllabus;
    const Puzzle *next = &syllabus->puzzles[to];
    if (from == NO_NODE) return nearness(next->rating - rating_at(&syllabus->aim, 0));
    const Puzzle *last = &syllabus->puzzles[from];
    const int rise = next->rating - last->rating;
    return rise < 0 ? 0
                    : nearness(4 * (rise - RATING_RISE / syllabus->aim.length)) * (prepares_for(last, next) ? 1 : 0.7);
}

static double weigh_lesson(const void *context, const int nodes[], int length) {
    const Course *course = context;
    const Aim *aim = &course->syllabus->aim;
    double unmet[THEME_COUNT], covered = 0, fit = 0, flow = 0, own_merit = FIRST_OWN_MERIT;
    memcpy(unmet, aim->needs, sizeof unmet);
    for (int place = 0; place < length; place++) {
        const Puzzle *puzzle = &course->syllabus->puzzles[nodes[place]];
        for (Themes themes = puzzle->themes; themes; themes &= themes - 1) {
            covered += unmet[bits_lowest(themes)] * (1 - LEFT_BY_AN_EXERCISE);
            unmet[bits_lowest(themes)] *= LEFT_BY_AN_EXERCISE;
        }
        fit += (puzzle->is_own ? own_merit : 1) * course->similarities[nodes[place]] *
               nearness(puzzle->rating - rating_at(aim, place));
        own_merit *= puzzle->is_own ? LEFT_BY_AN_OWN : 1;
        flow += place > 0 && prepares_for(&course->syllabus->puzzles[nodes[place - 1]], puzzle);
    }
    return COVERAGE_SHARE * covered / course->all_needs + (FIT_SHARE * fit + FLOW_SHARE * flow) / course->graph.longest;
}

void course_init(Course *course, const Syllabus *syllabus) {
    const Aim *aim = &syllabus->aim;
    course->graph =
        (Graph){syllabus->count, aim->length - aim->done, course->similarities, course, weigh_arc, weigh_lesson};
    course->syllabus = syllabus;
    course->all_needs = 0;
    for (Theme theme = 0; theme < THEME_COUNT; theme++) course->all_needs += aim->needs[theme];
    for (int i = 0; i < syllabus->count; i++) course->similarities[i] = aim_similarity(aim, &syllabus->puzzles[i]);
}

bool lesson_plan(const Syllabus *syllabus, Planner planner, Random *random, Tour *tour, Error *error) {
    Course course;
    course_init(&course, syllabus);
    if (planner == PLANNER_ANTS) return colony_plan(&course.graph, random, tour, error);
    *tour = planner == PLANNER_GREEDY ? tour_greedy(&course.graph) : tour_at_random(&course.graph, random);
    return true;
}

static void shelve(Profile *profile, const Syllabus *syllabus, const Tour *tour) {
    bool is_placed[MOST_CANDIDATES] = {false};
    profile->lesson.count = profile->spares.count = 0;
    for (int i = 0; i < tour->length; i++) {
        const Puzzle *puzzle = &syllabus->puzzles[tour->nodes[i]];
        is_placed[tour->nodes[i]] = true;
        shelf_add(&profile->lesson, puzzle);
        key_set_add(&profile->assigned, puzzle_key(puzzle));
        shelf_remove(&profile->mistakes, puzzle_key(puzzle));
    }
    while (profile->spares.count < KEPT_SPARES) {
        int best = -1;
        for (int i = 0; i < syllabus->count; i++)
            if (!is_placed[i] && (best < 0 || aim_similarity(&syllabus->aim, &syllabus->puzzles[i]) >
                                                  aim_similarity(&syllabus->aim, &syllabus->puzzles[best])))
                best = i;
        if (best < 0) break;
        is_placed[best] = true;
        shelf_add(&profile->spares, &syllabus->puzzles[best]);
    }
}

void lesson_assign(Profile *profile, const Syllabus *syllabus, const Tour *tour) {
    shelve(profile, syllabus, tour);
    profile->drill_tried = profile->drill_solved = 0;
    profile->drill = (Practice){0};
    memcpy(profile->drill.values, profile->habits.values, sizeof profile->drill.values);
    profile->drill.values[HABIT_LENGTH] = tour->length;
}

static bool replan(Profile *profile, Random *random, Error *error) {
    Syllabus *syllabus = calloc(1, sizeof *syllabus);
    if (!syllabus) return FAIL(error, "out of memory");
    const int done = (int)fmin(profile->drill_tried, LONGEST_TOUR);
    syllabus->aim = aim_for(profile, done + min_int(profile->lesson.count, LONGEST_TOUR), done);
    for (const Puzzle *puzzle = profile->lesson.puzzles; puzzle < profile->lesson.puzzles + profile->lesson.count;
         puzzle++) {
        syllabus_add(syllabus, puzzle);
        if (puzzle->is_own) shelf_add(&profile->mistakes, puzzle);
    }
    for (int i = 0; i < profile->spares.count; i++) syllabus_add(syllabus, &profile->spares.puzzles[i]);
    Tour tour;
    const bool planned = lesson_plan(syllabus, PLANNER_ANTS, random, &tour, error);
    if (planned) shelve(profile, syllabus, &tour);
    free(syllabus);
    return planned;
}

// An exercise is worth more the less likely its solving was, and the more it was needed.
static void score_attempt(Profile *profile, const Attempt *attempt, const double needs[THEME_COUNT]) {
    const Puzzle *puzzle = &attempt->puzzle;
    const double expected = expected_result(profile->level - puzzle->rating);
    double need = 0;
    for (Theme theme = 0; theme < THEME_COUNT; theme++)
        need = fmax(need, themes_have(puzzle->themes, theme) ? needs[theme] : 0);
    profile->drill.points += attempt->solved * POINTS_FOR_AN_EXERCISE * (1 - expected) * (1 + need);
    profile->drill.seconds += fmin(attempt->seconds, LONGEST_THOUGHT * (puzzle->solution.length + 1.0) / 2);
    profile->drill_tried++;
    profile->drill_solved += attempt->solved;

    // The rating of a player's own mistake is only a guess.
    const double step = puzzle->is_own ? LAST_LEVEL_STEP / 2
                                       : fmax(FIRST_LEVEL_STEP / (1 + profile->exercises_tried / 10), LAST_LEVEL_STEP);
    profile->level =
        round(fmin(fmax(profile->level + step * (attempt->solved - expected), LOWEST_RATING), HIGHEST_RATING));
    profile->exercises_tried++;
    profile->exercises_solved += attempt->solved;
    profile_note_attempt(profile, puzzle->themes, attempt->solved);
}

bool lesson_record(Profile *profile, const Attempt *attempt, Random *random, bool *replanned, Error *error) {
    *replanned = false;
    // Another process may have drilled it meanwhile.
    if (!shelf_remove(&profile->lesson, puzzle_key(&attempt->puzzle))) return true;
    if (attempt->puzzle.is_own && !attempt->solved) shelf_add(&profile->mistakes, &attempt->puzzle);
    double before[THEME_COUNT], after[THEME_COUNT];
    profile_needs(profile, before);
    score_attempt(profile, attempt, before);
    profile_needs(profile, after);
    if (profile->lesson.count) {
        *replanned = !attempt->solved || greatest_need(after) != greatest_need(before);
        return !*replanned || replan(profile, random, error);
    }
    Practice *drill = &profile->drill;
    drill->activity = ACTIVITY_DRILL;
    drill->events[EVENT_CLOSE_GAME] = drill->events[EVENT_FOUND_TACTIC] = NAN;
    drill->events[EVENT_SOLVED_EXERCISE] = profile->drill_solved / profile->drill_tried;
    habits_adapt(&profile->habits, drill, random);
    return true;
}

static void write_exercise(Buffer *out, const Puzzle *puzzle, int number) {
    buffer_print(out, "[Event \"Exercise %d\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"%d\"]\n", number, number);
    buffer_print(out, "[White \"?\"]\n[Black \"?\"]\n[Result \"*\"]\n");
    pgn_write_start(out, &puzzle->solution.start);
    if (!puzzle->is_own) pgn_write_tag(out, text_of("PuzzleId"), text_of(puzzle->id));
    buffer_print(out, "[PuzzleRating \"%d\"]\n", puzzle->rating);

    Buffer words = {0};
    buffer_print(&words, "{%s to move%s.} ", puzzle->solution.start.board.side == WHITE ? "White" : "Black",
                 puzzle->is_own ? ", in one of your games" : "");
    moves_write_san(&words, &puzzle->solution.start, puzzle->solution.moves, puzzle->solution.length);
    buffer_print(&words, " {");
    themes_write(&words, puzzle->themes, ", ");
    buffer_print(&words, "}");
    pgn_write_moves(out, buffer_text(&words), RESULT_UNKNOWN);
    buffer_free(&words);
}

void lesson_write_pgn(Buffer *out, const Shelf *lesson) {
    for (int i = 0; i < lesson->count; i++) write_exercise(out, &lesson->puzzles[i], i + 1);
}
