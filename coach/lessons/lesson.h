// Puts exercises in the order of a lesson.
#pragma once

#include "coach/lessons/lesson_candidates.h"
#include "optim/colony.h"

typedef enum { PLANNER_ANTS, PLANNER_GREEDY, PLANNER_RANDOM } Planner;

// The lesson candidates as a graph. An arc leads to any exercise that is no easier, and is best to a slightly harder
// one on a similar theme. A lesson's quality is how well it covers the needs, and how well each exercise suits its
// place and its predecessor.
typedef struct {
    Graph graph;
    const LessonCandidates *candidates;
    double similarities[MAX_CANDIDATES];
    double all_needs;
} LessonGraph;

void lesson_graph_init(LessonGraph *graph, const LessonCandidates *candidates);

bool lesson_plan(const LessonCandidates *candidates, Planner planner, Random *random, Tour *tour, Error *error);

// A new lesson: the failed exercises that are due, and then a tour of the candidates.
typedef struct {
    PuzzleList due;
    LessonCandidates candidates;
    Tour tour;
} LessonPlan;

// Fills a zeroed plan with what is due, and with the player's own mistakes as candidates.
void lesson_plan_begin(LessonPlan *plan, const Profile *profile, int length, Day today);

// Finds the tour. It fails if the lesson would be empty, and says when that will change.
bool lesson_plan_finish(LessonPlan *plan, const Profile *profile, Planner planner, Day today, Random *random,
                        Error *error);

// Makes the plan the profile's new lesson, and the best of the other candidates its spares.
void lesson_assign(Profile *profile, const LessonPlan *plan);

// Plans what is left of the lesson again, for the needs as they now are.
bool lesson_replan(Profile *profile, Random *random, Error *error);

void lesson_write_pgn(Buffer *out, const PuzzleList *lesson);
