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

typedef struct {
    const char *puzzle_file; // Optional. The player's own mistakes are candidates anyway.
    int length;              // 0 for the profile's.
    Planner planner;
    Random *random;
    Warnings warnings;
} LessonRequest;

// Fills a zeroed plan. It fails if the lesson would be empty, and says when that will change.
bool lesson_plan_make(LessonPlan *plan, const Profile *profile, LessonRequest request, Error *error);

// Makes the plan the profile's new lesson, and the best of the other candidates its spares.
void lesson_assign(Profile *profile, const LessonPlan *plan);

// Both of those.
bool lesson_make(Profile *profile, LessonRequest request, Error *error);

// If nothing is left of the lesson, assigns one of the player's own mistakes and what is due.
// It is a ProfileChange, whose context is a Random.
bool lesson_renew(void *random, Profile *profile, Error *error);

// Plans what is left of the lesson again, for the needs as they now are.
bool lesson_replan(Profile *profile, Random *random, Error *error);

void lesson_write_pgn(Buffer *out, const PuzzleList *lesson);
