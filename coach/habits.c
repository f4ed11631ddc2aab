#include "coach/habits.h"

#include <string.h>

const char *const ACTIVITY_NAMES[] = {"sparring", "drill", NULL};

static const Dimension DIMENSIONS[HABIT_COUNT] = {
    [HABIT_STRETCH] = {DIMENSION_INTEGER, -60, 60, 0, 25},
    [HABIT_OFFERS] = {DIMENSION_INTEGER, 10, 100, 60, 15},
    [HABIT_LENGTH] = {DIMENSION_INTEGER, 5, 20, 10, 2},
    [HABIT_DIFFICULTY] = {DIMENSION_INTEGER, -300, 300, 0, 60},
};
static const Problem PROBLEM = {.size = HABIT_COUNT, .dimensions = DIMENSIONS};
static const Activity SETS_HABIT[HABIT_COUNT] = {ACTIVITY_SPARRING, ACTIVITY_SPARRING, ACTIVITY_DRILL, ACTIVITY_DRILL};

// With these, an undecided move earns eight times what its longest thought costs, so no quick loss beats a close game.
static const double DEFAULT_PER_POINT = 0.1, DEFAULT_PER_SECOND = 0.02;

void habits_init(Habits *habits) {
    *habits = (Habits){.per_point = DEFAULT_PER_POINT,
                       .per_second = DEFAULT_PER_SECOND,
                       .culture = {.problem = &PROBLEM, .context_count = ACTIVITY_COUNT, .event_count = EVENT_COUNT}};
    for (Habit habit = 0; habit < HABIT_COUNT; habit++) habits->values[habit] = DIMENSIONS[habit].start;
}

// The rarest event; NAN means that one does not apply.
static Event wanted_event(const Practice *practice) {
    Event wanted = EVENT_CLOSE_GAME;
    for (Event event = 0; event < EVENT_COUNT; event++)
        if (isnan(practice->events[wanted]) || practice->events[event] < practice->events[wanted]) wanted = event;
    return wanted;
}

void habits_adapt(Habits *habits, const Practice *practice, Random *random) {
    culture_tell(&habits->culture, (int)practice->activity, practice->values,
                 habits_fitness(habits, practice->points, practice->seconds), practice->events);
    double next[HABIT_COUNT];
    memcpy(next, habits->values, sizeof next);
    culture_ask(&habits->culture, (int)practice->activity, (int)wanted_event(practice), random, next);
    for (Habit habit = 0; habit < HABIT_COUNT; habit++)
        if (SETS_HABIT[habit] == practice->activity) habits->values[habit] = next[habit];
}
