// Puts exercises in the order of a lesson.
#pragma once

#include "coach/syllabus.h"
#include "optim/colony.h"

typedef enum { PLANNER_ANTS, PLANNER_GREEDY, PLANNER_RANDOM } Planner;

// The syllabus as a graph. An arc leads to any exercise that is no easier, and best to a slightly harder one on a like
// theme. A lesson's quality is how it covers the needs, and how each exercise suits its place and its
// forerunner.
typedef struct {
    Graph graph;
    const Syllabus *syllabus;
    double similarities[MAX_CANDIDATES];
    double all_needs;
} Course;

void course_init(Course *course, const Syllabus *syllabus);

bool lesson_plan(const Syllabus *syllabus, Planner planner, Random *random, Tour *tour, Error *error);

// Makes the tour the profile's new lesson, and the best of the rest its spares.
void lesson_assign(Profile *profile, const Syllabus *syllabus, const Tour *tour);

// Plans what is left of the lesson again, for the needs as they now are.
bool lesson_replan(Profile *profile, Random *random, Error *error);

void lesson_write_pgn(Buffer *out, const Shelf *lesson);
