#include "coach/lessons/lesson.h"

#include <math.h>

#include "coach/lessons/spaced_repetition.h"

enum { KEPT_SPARES = 80 };
static const double RATING_RISE = 300, PLACE_TOLERANCE = 120, LEFT_BY_AN_EXERCISE = 0.6;
// The player's own mistakes teach most, but a lesson needs new positions too.
static const double FIRST_OWN_MERIT = 1.2, LEFT_BY_AN_OWN = 0.85;
static const double COVERAGE_SHARE = 0.45, FIT_SHARE = 0.45, FLOW_SHARE = 0.1;
// The rating step between successive exercises has a tighter tolerance than their places, and counts for less
// without a shared theme.
static const double STEP_STRICTNESS = 4, UNPREPARED_STEP = 0.7;

static double rating_at(const LessonGoal *goal, int place) {
    return goal->rating + RATING_RISE * ((goal->done + place + 0.5) / goal->length - 0.5);
}

static double nearness(double gap) { return 1 / (1 + gap * gap / (PLACE_TOLERANCE * PLACE_TOLERANCE)); }
static bool prepares_for(const Puzzle *first, const Puzzle *second) {
    return (first->themes & second->themes & TACTICS) != 0;
}

static double weigh_arc(const void *context, int from, int to) {
    const LessonCandidates *candidates = ((const LessonGraph *)context)->candidates;
    const Puzzle *next = &candidates->puzzles[to];
    if (from == NO_NODE) return nearness(next->rating - rating_at(&candidates->goal, 0));
    const Puzzle *last = &candidates->puzzles[from];
    const int rise = next->rating - last->rating;
    if (rise < 0) return 0;
    return nearness(STEP_STRICTNESS * (rise - RATING_RISE / candidates->goal.length)) *
           (prepares_for(last, next) ? 1 : UNPREPARED_STEP);
}

static double weigh_lesson(const void *context, const int nodes[], int length) {
    const LessonGraph *graph = context;
    const LessonGoal *goal = &graph->candidates->goal;
    double unmet[THEME_COUNT], covered = 0, fit = 0, flow = 0, own_merit = FIRST_OWN_MERIT;
    memcpy(unmet, goal->needs, sizeof unmet);
    for (int place = 0; place < length; place++) {
        const Puzzle *puzzle = &graph->candidates->puzzles[nodes[place]];
        for (Themes themes = puzzle->themes; themes; themes &= themes - 1) {
            covered += unmet[bits_lowest(themes)] * (1 - LEFT_BY_AN_EXERCISE);
            unmet[bits_lowest(themes)] *= LEFT_BY_AN_EXERCISE;
        }
        fit += (puzzle->is_own ? own_merit : 1) * graph->similarities[nodes[place]] *
               nearness(puzzle->rating - rating_at(goal, place));
        own_merit *= puzzle->is_own ? LEFT_BY_AN_OWN : 1;
        flow += place > 0 && prepares_for(&graph->candidates->puzzles[nodes[place - 1]], puzzle);
    }
    return COVERAGE_SHARE * covered / graph->all_needs + (FIT_SHARE * fit + FLOW_SHARE * flow) / graph->graph.longest;
}

void lesson_graph_init(LessonGraph *graph, const LessonCandidates *candidates) {
    const LessonGoal *goal = &candidates->goal;
    graph->graph = (Graph){.node_count = candidates->count,
                           .longest = goal->length - goal->done,
                           .similarities = graph->similarities,
                           .context = graph,
                           .arc = weigh_arc,
                           .quality = weigh_lesson};
    graph->candidates = candidates;
    graph->all_needs = 0;
    for (Theme theme = 0; theme < THEME_COUNT; theme++) graph->all_needs += goal->needs[theme];
    for (int i = 0; i < candidates->count; i++)
        graph->similarities[i] = lesson_goal_similarity(goal, &candidates->puzzles[i]);
}

bool lesson_plan(const LessonCandidates *candidates, Planner planner, Random *random, Tour *tour, Error *error) {
    LessonGraph graph;
    lesson_graph_init(&graph, candidates);
    *tour = (Tour){0};
    if (!graph.graph.node_count || !graph.graph.longest) return true;
    if (planner == PLANNER_ANTS) return colony_plan(&graph.graph, random, tour, error);
    *tour = planner == PLANNER_GREEDY ? tour_greedy(&graph.graph) : tour_at_random(&graph.graph, random);
    return true;
}

static void plan_begin(LessonPlan *plan, const Profile *profile, int length, Day today) {
    spaced_repetition_add_due(profile, today, length, &plan->due);
    plan->candidates.goal = lesson_goal_for(profile, length, plan->due.count);
    for (int i = 0; i < profile->mistakes.count; i++)
        lesson_candidates_add(&plan->candidates, &profile->mistakes.puzzles[i]);
    for (const Puzzle *left = profile->lesson.puzzles; left < profile->lesson.puzzles + profile->lesson.count; left++)
        if (left->is_own && !left->showings) lesson_candidates_add(&plan->candidates, left);
}

static bool plan_finish(LessonPlan *plan, const Profile *profile, Planner planner, Day today, Random *random,
                        Error *error) {
    if (!lesson_plan(&plan->candidates, planner, random, &plan->tour, error)) return false;
    if (plan->due.count + plan->tour.length > 0) return true;
    const int days = spaced_repetition_days_to_wait(profile, today);
    if (days < 0)
        return FAIL(error, "no mistake of yours is waiting: review more games, or make a lesson from new puzzles");
    return FAIL(error, "no mistake of yours is waiting, and the next failed exercise returns in %d day%s", days,
                days == 1 ? "" : "s");
}

static void store_lesson(Profile *profile, const LessonPlan *plan) {
    const LessonCandidates *candidates = &plan->candidates;
    const Tour *tour = &plan->tour;
    bool is_placed[MAX_CANDIDATES] = {false};
    // The player's own mistakes are kept nowhere else, so those that were not drilled go back.
    for (const Puzzle *left = profile->lesson.puzzles; left < profile->lesson.puzzles + profile->lesson.count; left++)
        if (left->is_own && !left->showings) puzzle_list_add(&profile->mistakes, left);
    profile->lesson = plan->due;
    profile->spares.count = 0;
    for (int i = 0; i < tour->length; i++) {
        const Puzzle *puzzle = &candidates->puzzles[tour->nodes[i]];
        is_placed[tour->nodes[i]] = true;
        puzzle_list_add(&profile->lesson, puzzle);
        key_set_add(&profile->assigned, puzzle_key(puzzle));
        puzzle_list_remove(&profile->mistakes, puzzle_key(puzzle));
    }
    while (profile->spares.count < KEPT_SPARES) {
        int best = -1;
        for (int i = 0; i < candidates->count; i++)
            if (!is_placed[i] &&
                (best < 0 || lesson_goal_similarity(&candidates->goal, &candidates->puzzles[i]) >
                                 lesson_goal_similarity(&candidates->goal, &candidates->puzzles[best])))
                best = i;
        if (best < 0) break;
        is_placed[best] = true;
        puzzle_list_add(&profile->spares, &candidates->puzzles[best]);
    }
}

void lesson_assign(Profile *profile, const LessonPlan *plan) {
    store_lesson(profile, plan);
    profile->drill_tried = profile->drill_solved = 0;
    profile->drill = (Practice){0};
    memcpy(profile->drill.values, profile->settings.values, sizeof profile->drill.values);
    profile->drill.values[PRACTICE_LENGTH] = profile->lesson.count;
}

bool lesson_replan(Profile *profile, Random *random, Error *error) {
    LessonPlan *plan = calloc(1, sizeof *plan);
    if (!plan) return FAIL(error, "out of memory");
    LessonCandidates *candidates = &plan->candidates;
    for (const Puzzle *left = profile->lesson.puzzles; left < profile->lesson.puzzles + profile->lesson.count; left++)
        if (left->showings)
            puzzle_list_add(&plan->due, left);
        else
            lesson_candidates_add(candidates, left);
    const int done = (int)fmin(profile->drill_tried + plan->due.count, MAX_TOUR_LENGTH);
    candidates->goal = lesson_goal_for(profile, done + min_int(candidates->count, MAX_TOUR_LENGTH), done);
    for (int i = 0; i < profile->spares.count; i++) lesson_candidates_add(candidates, &profile->spares.puzzles[i]);
    const bool planned = lesson_plan(candidates, PLANNER_ANTS, random, &plan->tour, error);
    if (planned) store_lesson(profile, plan);
    free(plan);
    return planned;
}

bool lesson_plan_make(LessonPlan *plan, const Profile *profile, LessonRequest request, Error *error) {
    const Day today = day_today();
    plan_begin(plan, profile, request.length ? request.length : (int)profile->settings.values[PRACTICE_LENGTH], today);
    if (request.puzzle_file) {
        if (!lesson_candidates_gather(&plan->candidates, request.puzzle_file, profile, random_next(request.random),
                                      request.warnings, error))
            return false;
        if (!plan->candidates.count && !plan->due.count)
            return FAIL(error, "every puzzle of the file has been in a lesson already");
    }
    return plan_finish(plan, profile, request.planner, today, request.random, error);
}

bool lesson_make(Profile *profile, LessonRequest request, Error *error) {
    LessonPlan *plan = calloc(1, sizeof *plan);
    if (!plan) return FAIL(error, "out of memory");
    const bool planned = lesson_plan_make(plan, profile, request, error);
    if (planned) lesson_assign(profile, plan);
    free(plan);
    return planned;
}

bool lesson_renew(void *random, Profile *profile, Error *error) {
    return profile->lesson.count || lesson_make(profile, (LessonRequest){.random = random}, error) ||
           FAIL_IN(error, "the profile has no lesson left");
}
