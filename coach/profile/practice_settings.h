// The settings under which a player practises, and their adaptation by the cultural algorithm.
#pragma once

#include "optim/culture.h"

typedef enum {
    PRACTICE_STRETCH,    // Added to the sparring partner's strength.
    PRACTICE_OFFERS,     // The percentage of turns on which a tactic is offered when the rules call for one.
    PRACTICE_LENGTH,     // Of a lesson.
    PRACTICE_DIFFICULTY, // Of a lesson, above the player's level.
    PRACTICE_SETTING_COUNT,
} PracticeSetting;

typedef enum { ACTIVITY_SPARRING, ACTIVITY_DRILL, ACTIVITY_COUNT } Activity;
typedef enum { EVENT_CLOSE_GAME, EVENT_FOUND_TACTIC, EVENT_SOLVED_EXERCISE, EVENT_COUNT } Event;

// Ended by NULL.
extern const char *const ACTIVITY_NAMES[];

// Points, and the most seconds that count for one move, so that a break costs little.
enum { POINTS_FOR_A_MOVE = 100, POINTS_FOR_A_TACTIC = 300, POINTS_FOR_AN_EXERCISE = 200, MAX_THINKING_TIME = 60 };

typedef struct {
    double values[PRACTICE_SETTING_COUNT];
    double per_point, per_second;
    Culture culture;
} PracticeSettings;

// One game or drill.
typedef struct {
    Activity activity;
    double values[PRACTICE_SETTING_COUNT]; // The settings that it was played under.
    double points, seconds;
    double events[EVENT_COUNT]; // As `culture_tell` takes them.
} Practice;

void practice_settings_init(PracticeSettings *settings);

static inline double practice_settings_fitness(const PracticeSettings *settings, double points, double seconds) {
    return settings->per_point * points - settings->per_second * seconds;
}

// Learns from the practice, and chooses that activity's next settings.
void practice_settings_adapt(PracticeSettings *settings, const Practice *practice, Random *random);
