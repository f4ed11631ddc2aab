// What a lesson should do for a player, and the exercises that it may be made of.
#pragma once

#include "coach/lessons/puzzle_file.h"
#include "coach/profile/profile.h"

typedef struct {
    double needs[THEME_COUNT];
    double rating;    // The rating at the middle of the lesson.
    int length, done; // The whole lesson's exercises, and those already drilled.
} LessonGoal;

LessonGoal lesson_goal_for(const Profile *profile, int length, int done);

// The mean of how well the exercise's tactics, stage, rating and popularity match: above 0 and up to 1.
double lesson_goal_similarity(const LessonGoal *goal, const Puzzle *puzzle);

// The few best exercises are kept for each of the most needed themes and each band of ratings.
enum {
    RATING_BANDS = 5,
    KEPT_IN_A_CELL = 8,
    MAX_CANDIDATES = (THEME_OPENING + 1) * RATING_BANDS * KEPT_IN_A_CELL + MAX_LISTED_PUZZLES
};

typedef struct {
    LessonGoal goal;
    int count;
    Puzzle puzzles[MAX_CANDIDATES];
} LessonCandidates;

// Adds the puzzle unless its position is there already.
void lesson_candidates_add(LessonCandidates *candidates, const Puzzle *puzzle);

// Adds the file's best exercises that the profile has not been given. The seed decides among equals.
bool lesson_candidates_gather(LessonCandidates *candidates, const char *path, const Profile *profile, uint64_t seed,
                              Warnings warnings, Error *error);
