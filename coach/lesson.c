#include "coach/lesson.h"

#include <math.h>

enum { KEPT_SPARES = 80 };
static const double RATING_RISE = 300, PLACE_TOLERANCE = 120, LEFT_BY_AN_EXERCISE = 0.6;
// The player's own mistakes teach most, but a lesson needs new positions too.
static const double FIRST_OWN_MERIT = 1.2, LEFT_BY_AN_OWN = 0.85;
static const double COVERAGE_SHARE = 0.45, FIT_SHARE = 0.45, FLOW_SHARE = 0.1;
// A step between two exercises must be that much more exact than a place, and counts less without a shared theme.
static const double STEP_STRICTNESS = 4, UNPREPARED_STEP = 0.7;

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
    if (rise < 0) return 0;
    return nearness(STEP_STRICTNESS * (rise - RATING_RISE / syllabus->aim.length)) *
           (prepares_for(last, next) ? 1 : UNPREPARED_STEP);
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
    course->graph = (Graph){.node_count = syllabus->count,
                            .longest = aim->length - aim->done,
                            .similarities = course->similarities,
                            .context = course,
                            .arc = weigh_arc,
                            .quality = weigh_lesson};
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
    bool is_placed[MAX_CANDIDATES] = {false};
    // The player's own mistakes are kept nowhere else, so those that were not drilled go back.
    for (int i = 0; i < profile->lesson.count; i++)
        if (profile->lesson.puzzles[i].is_own) shelf_add(&profile->mistakes, &profile->lesson.puzzles[i]);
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

bool lesson_replan(Profile *profile, Random *random, Error *error) {
    Syllabus *syllabus = calloc(1, sizeof *syllabus);
    if (!syllabus) return FAIL(error, "out of memory");
    const int done = (int)fmin(profile->drill_tried, MAX_TOUR_LENGTH);
    syllabus->aim = aim_for(profile, done + min_int(profile->lesson.count, MAX_TOUR_LENGTH), done);
    for (int i = 0; i < profile->lesson.count; i++) syllabus_add(syllabus, &profile->lesson.puzzles[i]);
    for (int i = 0; i < profile->spares.count; i++) syllabus_add(syllabus, &profile->spares.puzzles[i]);
    Tour tour;
    const bool planned = lesson_plan(syllabus, PLANNER_ANTS, random, &tour, error);
    if (planned) shelve(profile, syllabus, &tour);
    free(syllabus);
    return planned;
}
